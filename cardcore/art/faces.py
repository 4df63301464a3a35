"""The players' faces: the heads of the court cards, and the computer's clockwork animals."""

from functools import cache
from xml.etree.ElementTree import Element

from cardcore.art.documents import colour_of, sprite_of, symbol
from cardcore.art.layout import figure, use
from cardcore.art.palette import FOUR_COLOURS, PAINTS, PAPER, TWO_COLOURS
from cardcore.cards import Rank, Suit
from cardcore.packs import ALL_FACES, Joker

# A face goes by its card's code in small letters, so that no page seems to name a card by it.
_CARDS = {
    card.code.lower(): card
    for card in ALL_FACES
    if isinstance(card, Joker) or card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING)
}
PEOPLE = tuple(_CARDS)
# For a crowd, those with large hats come again in a blue one, and look the other way.
TWINS = {f"{name}-twin": _CARDS[name] for name in ("jc", "jd", "jh", "js", "qc", "kh")}
ANIMALS = ("ant", "fox", "owl", "yak", "elk", "cat", "emu", "bee")

_SIDE = 90
_TO_FIGURE = "translate(44 154)"  # from the corner of a face, to the centre of its card
_TO_TWIN = "translate(46 154) scale(-1 1)"
_TO_ANIMAL = "translate(45 49)"


@cache
def sprite() -> str:
    """A square symbol by the name of each of ``PEOPLE``, ``TWINS`` and ``ANIMALS``."""
    people = [
        _symbol(name, PAPER, use(figure(card), _TO_FIGURE), colour_of(card, TWO_COLOURS))
        for name, card in _CARDS.items()
    ]
    twins = [
        _symbol(name, PAPER, use(figure(card), _TO_TWIN), FOUR_COLOURS[Suit.DIAMONDS])
        for name, card in TWINS.items()
    ]
    animals = [
        _symbol(name, PAINTS["steel"], use(f"tin-{name}", _TO_ANIMAL), PAINTS["slate"])
        for name in ANIMALS
    ]
    return sprite_of([*people, *twins, *animals])


def _symbol(name: str, ground: str, drawing: Element, colour: str) -> Element:
    square = Element("rect", width=f"{_SIDE}", height=f"{_SIDE}", fill=ground)
    return symbol(name, f"0 0 {_SIDE} {_SIDE}", square, drawing, color=colour)
