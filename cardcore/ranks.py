"""Ranks and suits, of which cards and their notation are both made."""

from enum import Enum
from typing import NoReturn


class Rank(Enum):
    """A card's rank. Its value runs from 1 for the ace to 13 for the king."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def code(self) -> str:
        """One of ``A 2 3 4 5 6 7 8 9 T J Q K``."""
        return "A23456789TJQK"[self.value - 1]

    def __lt__(self, other: NoReturn) -> NoReturn:
        raise TypeError(
            "Ranks have no order of their own, since an ace is high in some games and low in "
            "others. Compare view.strength(card), or card.value (1 for an ace to 13)."
        )

    __le__ = __gt__ = __ge__ = __lt__


def plural(rank: Rank) -> str:
    """A rank as it is asked for: ``kings``, ``sixes``."""
    return "sixes" if rank is Rank.SIX else f"{rank.name.lower()}s"


class Suit(Enum):
    """A card's suit, in the order of an unshuffled deck."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def code(self) -> str:
        """One of ``C D H S``."""
        return self.value
