"""The 52 playing cards, as values."""

from __future__ import annotations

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


class Card:
    """An immutable, hashable card. It has no ``<``, because order belongs to a game.

    There is one object for each of the 52 cards, so equal cards are the same card, and
    comparing or hashing one costs no Python call.
    """

    __slots__ = ("code", "name", "rank", "suit", "value")
    __match_args__ = ("rank", "suit")

    rank: Rank
    suit: Suit
    value: int  # 1 to 13
    code: str  # "TC"
    name: str  # "ten of clubs"

    def __new__(cls, rank: Rank, suit: Suit) -> Card:
        """Raises TypeError unless given a Rank and a Suit."""
        if not (isinstance(rank, Rank) and isinstance(suit, Suit)):
            raise TypeError(f"A card is a Rank and a Suit, not {rank!r} and {suit!r}")
        return BY_CODE[rank.code + suit.code]

    @staticmethod
    def parse(text: str) -> Card:
        """Read one card as people write it: ``QS``, ``10h``, ``♠Q``, ``queen of spades``.

        Raises NotationError, which quotes the text and shows a valid form.
        """
        from cardcore.notation import read_card  # noqa: PLC0415 (notation is built on this module)

        return read_card(text)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit]]:
        return Card, (self.rank, self.suit)

    def __repr__(self) -> str:
        return f"Card(Rank.{self.rank.name}, Suit.{self.suit.name})"

    def __str__(self) -> str:
        return f"{self.suit.name.title()} {self.value}"


def _make_card(rank: Rank, suit: Suit) -> Card:
    card = object.__new__(Card)
    fields = {
        "rank": rank,
        "suit": suit,
        "value": rank.value,
        "code": rank.code + suit.code,
        "name": f"{rank.name} of {suit.name}".lower(),
    }
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


ALL_CARDS = tuple(_make_card(rank, suit) for suit in Suit for rank in Rank)
BY_CODE = {card.code: card for card in ALL_CARDS}
