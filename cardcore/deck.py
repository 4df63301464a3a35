"""A deck to deal from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardcore.cards import ALL_CARDS, Card
from cardcore.shuffle import Seed, nth_seed, random_seed, shuffle
from cardcore.sizes import DEFAULT_SIZE, card_width

_EVERY_CARD = frozenset(ALL_CARDS)


class EmptyDeckError(Exception):
    """More cards were asked for than the deck holds."""


class Deck:
    """52 shuffled cards. The same seed, a number or a phrase, always gives the same deck."""

    def __init__(self, seed: Seed | None = None) -> None:
        """Raises TypeError unless the seed is text, a whole number or None."""
        self._start(ALL_CARDS, seed)
        self.shuffle()

    @classmethod
    def ordered(cls, cards: Iterable[Card] = ALL_CARDS) -> Deck:
        """An unshuffled deck of ``cards``, bottom to top.

        By default: clubs, diamonds, hearts, spades, each from ace to king. Raises ValueError
        unless they are cards, and all different.
        """
        deck = cls.__new__(cls)
        deck._start(cards, None)
        if len(_EVERY_CARD.intersection(deck._cards)) != len(deck):
            raise ValueError("A deck holds only cards, and each at most once")
        return deck

    def _start(self, cards: Iterable[Card], seed: Seed | None) -> None:
        self._cards = list(cards)
        self._seed = seed
        self._shuffles = 0
        self._card_size: float = DEFAULT_SIZE

    @property
    def card_size(self) -> float:
        """The width of this deck's cards in pixels. It must be finite and above zero."""
        return self._card_size

    @card_size.setter
    def card_size(self, size: float) -> None:
        self._card_size = card_width(size)

    @property
    def is_empty(self) -> bool:
        """Whether every card has been dealt."""
        return not self._cards

    def deal_top_card(self) -> Card:
        """Take one card. Raises EmptyDeckError if there is none."""
        return self.deal(1)[0]

    def deal(self, n: int = 5) -> list[Card]:
        """Take ``n`` cards, the top one first.

        Takes none if it raises: EmptyDeckError for too few cards, ValueError for a negative n.
        """
        if n < 0:
            raise ValueError(f"Cannot deal {n} cards")
        left = len(self._cards)
        if n > left == 0:
            raise EmptyDeckError("The card deck is empty")
        if n > left:
            remain = "1 card remains" if left == 1 else f"{left} cards remain"
            raise EmptyDeckError(f"Cannot deal {n}: only {remain}")
        dealt = self._cards[left - n :]
        del self._cards[left - n :]
        dealt.reverse()
        return dealt

    def shuffle(self) -> None:
        """Shuffle the cards that remain. A seeded deck uses ``seed/2``, then ``seed/3``..."""
        self._shuffles += 1
        seed = random_seed() if self._seed is None else nth_seed(self._seed, self._shuffles)
        shuffle(self._cards, seed)

    def reset(self) -> None:
        """Gather all 52 cards, in a new order."""
        self._cards = list(ALL_CARDS)
        self.shuffle()

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        """The cards from bottom to top."""
        return iter(self._cards)

    def __str__(self) -> str:
        return "\n".join(map(str, self._cards))
