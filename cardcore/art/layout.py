"""Which parts make up each face, and where they go.

Positions are measured from the card's centre, so ``rotate(180)`` makes the other half of anything.
"""

from xml.etree.ElementTree import Element

from cardcore.cards import Card, Rank, Suit

WIDTH, HEIGHT = 250, 350

_Spots = tuple[tuple[int, int], ...]

_COLUMN = 30
_TOP = 100
_ENDS: _Spots = ((0, -88), (0, 88))
_CENTRE: _Spots = ((0, 0),)


def _rows(*heights: int) -> _Spots:
    return tuple((x, y) for y in heights for x in (-_COLUMN, _COLUMN))


_PIPS: dict[Rank, _Spots] = {
    Rank.ACE: _CENTRE,
    Rank.TWO: _ENDS,
    Rank.THREE: _ENDS + _CENTRE,
    Rank.FOUR: _rows(-_TOP, _TOP),
    Rank.FIVE: _rows(-_TOP, _TOP) + _CENTRE,
    Rank.SIX: _rows(-_TOP, 0, _TOP),
    Rank.SEVEN: (*_rows(-_TOP, 0, _TOP), (0, -50)),
    Rank.EIGHT: (*_rows(-_TOP, 0, _TOP), (0, -50), (0, 50)),
    Rank.NINE: _rows(-114, -38, 38, 114) + _CENTRE,
    Rank.TEN: (*_rows(-114, -38, 38, 114), (0, -76), (0, 76)),
}

# The indices leave a narrow field, so a pip is as large as its neighbours allow.
_PIP_SCALES = {Rank.ACE: 1.25, Rank.TWO: 0.66, Rank.THREE: 0.66, Rank.NINE: 0.42, Rank.TEN: 0.42}
_USUAL_PIP_SCALE = 0.47


def face(card: Card, colour: str) -> Element:
    """The whole face of the card, with its suit in the given colour."""
    drawing = _on_paper(color=colour, fill="currentColor")
    drawing.extend(_picture(card))
    for turn in ("", "rotate(180) "):
        drawing.append(use(f"rank-{card.rank.code}", f"{turn}translate(-89 -158)"))
        drawing.append(use(sign(card.suit), f"{turn}translate(-89 -66) scale(.44)"))
    return drawing


def back() -> Element:
    """The whole back of a card."""
    drawing = _on_paper()
    drawing.append(use("back-design"))
    return drawing


def sign(suit: Suit) -> str:
    """The name of the part that draws the suit's sign."""
    return suit.name.lower().removesuffix("s")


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


def _picture(card: Card) -> list[Element]:
    """What lies between the indices: a court figure, the ornate ace, or pips."""
    if card.rank not in _PIPS:
        figure = card.name.replace(" ", "-")
        return [use(figure), use(figure, "rotate(180)"), use("belt")]
    if card.code == "AS":
        return [use("ace-of-spades")]
    scale = _PIP_SCALES.get(card.rank, _USUAL_PIP_SCALE)
    return [
        use(sign(card.suit), f"translate({x} {y}) scale({-scale if y > 0 else scale})")
        for x, y in _PIPS[card.rank]
    ]
