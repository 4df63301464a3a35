"""The two kinds of SVG document that the drawings are published in."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from xml.etree.ElementTree import Element, SubElement, tostring

from cardcore.art import layout
from cardcore.art.library import parts
from cardcore.art.palette import FOUR_COLOURS, JOKER_COLOURS, TWO_COLOURS
from cardcore.cards import ALL_CARDS, Suit
from cardcore.packs import ALL_FACES, Face, Joker

_NAMESPACE = "http://www.w3.org/2000/svg"
_CARD_BOX = f"0 0 {layout.WIDTH} {layout.HEIGHT}"
_SIGN_BOX = "-52 -52 104 104"
_SETTABLE = {suit: f"var(--{suit.name.lower()}, {TWO_COLOURS[suit]})" for suit in Suit}


@cache
def sprite() -> str:
    """The whole deck as one document of symbols, for pages to ``<use>``.

    The symbols are each card's and joker's code, ``back``, and ``suit-C`` to ``suit-S`` (bare
    signs in ``currentColor``). A page recolours the suits by setting the CSS properties
    ``--clubs``, ``--diamonds``, ``--hearts`` and ``--spades``.
    """
    symbols = []
    for card in ALL_FACES:
        symbols.append(symbol(card.code, _CARD_BOX, layout.face(card, colour_of(card, _SETTABLE))))
    symbols.append(symbol("back", _CARD_BOX, layout.back()))
    for suit in Suit:
        sign = layout.use(layout.sign(suit))
        symbols.append(symbol(f"suit-{suit.code}", _SIGN_BOX, sign, fill="currentColor"))
    return sprite_of(symbols)


@cache
def bold_sprite() -> str:
    """As ``sprite``, with only the 52 bold faces and the back."""
    faces = {card.code: layout.bold_face(card, _SETTABLE[card.suit]) for card in ALL_CARDS}
    drawings = {**faces, "back": layout.back()}
    return sprite_of([symbol(name, _CARD_BOX, drawing) for name, drawing in drawings.items()])


def symbol(name: str, box: str, *drawings: Element, **paint: str) -> Element:
    """A picture that a page can ``<use>`` by that name."""
    element = Element("symbol", {"id": name, "viewBox": box, **paint})
    element.extend(drawings)
    return element


def sprite_of(symbols: Sequence[Element]) -> str:
    """A document of the symbols, with only those parts that they are built from."""
    needed = {name for each in symbols for name in _parts_in(each)}
    root = Element("svg", xmlns=_NAMESPACE)
    SubElement(root, "defs").extend([part for name, part in parts().items() if name in needed])
    root.extend(symbols)
    return tostring(root, encoding="unicode")


def standalone(card: Face | None, *, width: float = 250, four_colour: bool = False) -> str:
    """A self-contained SVG file of the card's face, or of the back if the card is None.

    It has no ids, references or CSS, so any SVG reader can draw it and any number of them can
    be inlined in one page. Raises ValueError unless the width is positive and finite.
    """
    if not 0 < width < math.inf:
        raise ValueError(f"A card's width is a positive number, not {width!r}")
    if card is None:
        title, drawing = "card back", _expanded(layout.back(), "")
    else:
        colour = colour_of(card, FOUR_COLOURS if four_colour else TWO_COLOURS)
        title, drawing = card.name, _expanded(layout.face(card, colour), colour)
    height = width * layout.HEIGHT / layout.WIDTH
    root = Element("svg", xmlns=_NAMESPACE, width=f"{width:g}", height=f"{height:g}")
    root.attrib.update(viewBox=_CARD_BOX, role="img")
    SubElement(root, "title").text = title
    root.append(drawing)
    return tostring(root, encoding="unicode")


def colour_of(card: Face, suits: Mapping[Suit, str]) -> str:
    """That of the card's suit, or a joker's own."""
    return JOKER_COLOURS[card] if isinstance(card, Joker) else suits[card.suit]


def _parts_in(element: Element) -> Iterator[str]:
    for reference in element.iter("use"):
        name = reference.attrib["href"].removeprefix("#")
        yield name
        yield from _parts_in(parts()[name])


def _expanded(element: Element, colour: str) -> Element:
    """A copy with each ``<use>`` replaced by its part, and ``currentColor`` by the colour."""
    attributes = {
        name: colour if value == "currentColor" else value
        for name, value in element.items()
        if name not in {"id", "href", "color"}
    }
    if element.tag == "use":
        tag, children = "g", [parts()[element.attrib["href"].removeprefix("#")]]
        if attributes.keys() & {"x", "y"}:  # a <g> has no x or y, so they join its transform
            shift = f"translate({attributes.pop('x', 0)} {attributes.pop('y', 0)})"
            attributes["transform"] = f"{attributes.get('transform', '')} {shift}".lstrip()
    else:
        tag, children = element.tag, list(element)
    copy = Element(tag, attributes)
    copy.extend([_expanded(child, colour) for child in children])
    return copy
