"""The players' faces: the heads of the court cards, and the computer's clockwork animals."""

from functools import cache
from xml.etree.ElementTree import Element

from cardcore.art.documents import colour_of, sprite_of, symbol
from cardcore.art.layout import figure, use
from cardcore.art.palette import FOUR_COLOURS, PAINTS, PAPER, TWO_COLOURS
from cardcore.cards import Rank, Suit
from cardcore.packs import ALL_FACES, Joker

_FIGURES = {
    figure(card): colour_of(card, TWO_COLOURS)
    for card in ALL_FACES
    if isinstance(card, Joker) or card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING)
}
PEOPLE = tuple(_FIGURES)
# For a crowd, those with large hats come again in a blue one, and look the other way.
TWINS = {
    f"twin-{name}": name
    for name in PEOPLE
    if name.startswith("jack") or name in ("king-of-hearts", "queen-of-clubs")
}
ANIMALS = ("ant", "fox", "owl", "yak", "elk", "cat", "emu", "bee")

_SIDE = 90
_TO_FIGURE = "translate(44 154)"  # from the corner of a face, to the centre of its card
_TO_TWIN = "translate(46 154) scale(-1 1)"
_TO_ANIMAL = "translate(45 49)"


@cache
def sprite() -> str:
    """A square symbol for each of ``PEOPLE``, ``TWINS`` and ``ANIMALS``, as in ``face-owl``."""
    people = [
        _symbol(name, PAPER, use(name, _TO_FIGURE), colour) for name, colour in _FIGURES.items()
    ]
    twins = [
        _symbol(name, PAPER, use(original, _TO_TWIN), FOUR_COLOURS[Suit.DIAMONDS])
        for name, original in TWINS.items()
    ]
    animals = [
        _symbol(name, PAINTS["steel"], use(f"tin-{name}", _TO_ANIMAL), PAINTS["slate"])
        for name in ANIMALS
    ]
    return sprite_of([*people, *twins, *animals])


def _symbol(name: str, ground: str, drawing: Element, colour: str) -> Element:
    square = Element("rect", width=f"{_SIDE}", height=f"{_SIDE}", fill=ground)
    return symbol(f"face-{name}", f"0 0 {_SIDE} {_SIDE}", square, drawing, color=colour)
