"""Which parts make up each face, and where they go.

Positions are measured from the card's centre, so ``rotate(180)`` makes the other half of anything.
"""

from xml.etree.ElementTree import Element

from cardcore.cards import Card, Rank, Suit
from cardcore.packs import BLACK_JOKER, RED_JOKER, Face, Joker

WIDTH, HEIGHT = 250, 350

_Spots = tuple[tuple[int, int], ...]

_COLUMN = 35
_ENDS: _Spots = ((0, -92), (0, 92))
_CENTRE: _Spots = ((0, 0),)


def _rows(*heights: int) -> _Spots:
    return tuple((x, y) for y in heights for x in (-_COLUMN, _COLUMN))


# The scale of each rank's pips, as large as their neighbours allow, and where they go.
_PIPS: dict[Rank, tuple[float, _Spots]] = {
    Rank.ACE: (1.25, _CENTRE),
    Rank.TWO: (0.76, _ENDS),
    Rank.THREE: (0.76, _ENDS + _CENTRE),
    Rank.FOUR: (0.6, _rows(-92, 92)),
    Rank.FIVE: (0.6, _rows(-92, 92) + _CENTRE),
    Rank.SIX: (0.6, _rows(-104, 0, 104)),
    Rank.SEVEN: (0.55, (*_rows(-114, 0, 114), (0, -57))),
    Rank.EIGHT: (0.55, (*_rows(-114, 0, 114), (0, -57), (0, 57))),
    Rank.NINE: (0.48, _rows(-123, -43, 43, 123) + _CENTRE),
    Rank.TEN: (0.48, (*_rows(-123, -39, 39, 123), (0, -81), (0, 81))),
}

# The corner's sign is much smaller than a pip, and outside the pips' panel, so nobody counts it.
_CORNER_RANK = "translate(-95 -160) scale(.9)"
_CORNER_SIGN = "translate(-95 -83) scale(.34)"

_BOLD_FIGURE = "translate(0 138) scale(1.12 1.2)"

_JOKER_SIGNS = {BLACK_JOKER: "moon", RED_JOKER: "star"}


def face(card: Face, colour: str) -> Element:
    """The whole face of the card, with its suit in the given colour."""
    drawing = _on_paper(color=colour, fill="currentColor")
    drawing.extend(_picture(card))
    mark = _JOKER_SIGNS[card] if isinstance(card, Joker) else sign(card.suit)
    for turn in ("", "rotate(180) "):
        drawing.append(use(f"rank-{card.code[0]}", turn + _CORNER_RANK))
        drawing.append(use(mark, turn + _CORNER_SIGN))
    return drawing


def bold_face(card: Card, colour: str) -> Element:
    """A face that is read from its top edge alone, however small: for the columns of a patience."""
    drawing, mark = _on_paper(color=colour, fill="currentColor"), sign(card.suit)
    if card.rank in _PIPS:
        picture = "ace-of-spades" if card.code == "AS" else mark
        scale = 1.05 if card.code == "AS" else 1.6
        drawing.append(use(picture, f"translate(0 48) scale({scale})"))
    else:
        drawing.extend(use(part, _BOLD_FIGURE) for part in (figure(card), "belt"))
        drawing.append(use(mark, "translate(-90 -48) scale(.4)"))  # for where cards lie in a row
    drawing.append(use(f"rank-{card.code[0]}", "translate(-76 -162) scale(1.3 1.2)"))
    drawing.append(use(mark, "translate(76 -125) scale(.72)"))
    return drawing


def back() -> Element:
    """The whole back of a card."""
    drawing = _on_paper()
    drawing.append(use("back-design"))
    return drawing


def sign(suit: Suit) -> str:
    """The name of the part that draws the suit's sign."""
    return suit.name.lower().removesuffix("s")


def figure(card: Face) -> str:
    """The name of the part that draws the upper half of a court card or a joker."""
    return card.name.replace(" ", "-")


def use(part: str, transform: str = "") -> Element:
    """A reference to the named part."""
    element = Element("use", href=f"#{part}")
    if transform:
        element.set("transform", transform)
    return element


def _on_paper(**paint: str) -> Element:
    drawing = Element("g", paint, transform=f"translate({WIDTH // 2} {HEIGHT // 2})")
    drawing.append(use("paper"))
    return drawing


def _picture(card: Face) -> list[Element]:
    """What lies between the indices: a figure, the ornate ace, or pips."""
    if isinstance(card, Joker):
        return [*_both_halves(card), use("sash")]
    if card.rank not in _PIPS:
        return [*_both_halves(card), use("belt")]
    if card.code == "AS":
        return [use("ace-of-spades")]
    scale, spots = _PIPS[card.rank]
    pips = [
        use(sign(card.suit), f"translate({x} {y}) scale({-scale if y > 0 else scale})")
        for x, y in spots
    ]
    return pips if card.rank is Rank.ACE else [use("panel"), *pips]


def _both_halves(card: Face) -> list[Element]:
    return [use(figure(card)), use(figure(card), "rotate(180)")]
