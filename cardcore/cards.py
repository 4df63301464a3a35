"""The 52 playing cards, as values."""

from __future__ import annotations

from typing import Any, NoReturn

from cardcore.notation import read_card
from cardcore.ranks import Rank, Suit

__all__ = ["ALL_CARDS", "BY_CODE", "Card", "Rank", "Suit"]

_NOT_GIVEN: Any = None


class Card:
    """An immutable, hashable card. It has no ``<``, because order belongs to a game.

    There is one object for each of the 52 cards, so equal cards are the same card, and
    ``==`` and hashing run no Python code.
    """

    __slots__ = ("code", "name", "rank", "suit", "value")
    __match_args__ = ("rank", "suit")

    rank: Rank
    suit: Suit
    value: int  # 1 to 13
    code: str  # "TC"
    name: str  # "ten of clubs"

    def __new__(cls, rank: Rank, suit: Suit = _NOT_GIVEN) -> Card:
        """Raises TypeError unless given a Rank and a Suit."""
        if not (isinstance(rank, Rank) and isinstance(suit, Suit)):
            raise TypeError(
                f"A card is a Rank and a Suit, not {rank!r} and {suit!r}. "
                'Write Card(Rank.QUEEN, Suit.SPADES), or Card.parse("QS").'
            )
        return BY_CODE[rank.code + suit.code]

    @staticmethod
    def parse(text: str) -> Card:
        """Read one card as people write it: ``QS``, ``10h``, ``♠Q``, ``queen of spades``.

        Raises NotationError, which quotes the text and shows a valid form.
        """
        if not isinstance(text, str):
            raise TypeError(f"A card is read from text, not from {text!r}")
        return BY_CODE.get(text) or BY_CODE[read_card(text)]

    def __lt__(self, other: NoReturn) -> NoReturn:
        raise TypeError(
            "Cards have no order of their own, since each game ranks them differently. Use "
            "sorted(cards, key=view.strength), or view.strength(a) < view.strength(b). Without a "
            'game, use key=ORDERINGS["spades"].key, or card.value (1 for an ace to 13).'
        )

    __le__ = __gt__ = __ge__ = __lt__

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
