"""Playing cards, hands and decks.

The names below, and those that ``cardcore.games`` and ``cardcore.bots`` export, are public
and keep working in every release. All other modules serve the web table and may change.
"""

from cardcore.arraylist import ULArrayList
from cardcore.cards import Card, Rank, Suit
from cardcore.console import ConsoleInterface
from cardcore.deck import Deck, EmptyDeckError
from cardcore.hand import Hand
from cardcore.notation import NotationError
from cardcore.orderings import ORDERINGS, GoFishOrdering, HeartsOrdering, Ordering, SpadesOrdering
from cardcore.tablecard import Orientation, TableCard

__version__ = "1.0.0"

__all__ = [
    "ORDERINGS",
    "Card",
    "ConsoleInterface",
    "Deck",
    "EmptyDeckError",
    "GoFishOrdering",
    "Hand",
    "HeartsOrdering",
    "NotationError",
    "Ordering",
    "Orientation",
    "Rank",
    "SpadesOrdering",
    "Suit",
    "TableCard",
    "ULArrayList",
]
