"""Every colour in the deck. A drawing asks for one by name: ``fill="var(--gold)"``."""

from collections.abc import Mapping

from cardcore.cards import Suit
from cardcore.packs import BLACK_JOKER, RED_JOKER, Joker

PAPER = "#fffdf8"
_BLACK = "#191c28"
_RED = "#c81e2b"

TWO_COLOURS: Mapping[Suit, str] = {
    Suit.CLUBS: _BLACK,
    Suit.DIAMONDS: _RED,
    Suit.HEARTS: _RED,
    Suit.SPADES: _BLACK,
}

# The green leans to blue so that it parts from the red without red-green vision, and the blue
# is darker than the green so that those two part without blue-yellow vision.
FOUR_COLOURS: Mapping[Suit, str] = {
    Suit.CLUBS: "#00846c",
    Suit.DIAMONDS: "#1f2fbf",
    Suit.HEARTS: "#c40010",
    Suit.SPADES: _BLACK,
}

JOKER_COLOURS: Mapping[Joker, str] = {BLACK_JOKER: _BLACK, RED_JOKER: _RED}

PAINTS: Mapping[str, str] = {
    "paper": PAPER,
    "edge": "#b9b3a5",
    "ink": _BLACK,
    "gold": "#e9b64c",
    "bronze": "#b9812a",
    "ivory": "#fbf0d9",
    "steel": "#c9d0dc",
    "leaf": "#3c7a5a",
    # The back.
    "claret": "#9c1f35",
    "wine": "#671026",
    # Each suit's second cloth, which suits its colour in both palettes.
    "sage": "#74b296",
    "amber": "#ee8f3a",
    "rose": "#f0958f",
    "slate": "#6c7396",
    # Faces.
    "skin-fair": "#f6c9a6",
    "skin-tan": "#e3a877",
    "skin-brown": "#c08254",
    "skin-deep": "#9a6342",
    "blush": "#e2483f",
    "lips": "#a81f30",
    # Hair.
    "raven": "#2b2430",
    "chestnut": "#6b3a26",
    "copper": "#b9552a",
    "silver": "#a9adbd",
    "snow": "#eceef3",
}
