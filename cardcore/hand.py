"""A hand that keeps itself in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardcore.arraylist import ULArrayList
from cardcore.cards import ALL_CARDS, Card
from cardcore.orderings import Ordering


class Hand:
    """Cards, always in the order of ``ordering``. The same card may be held more than once."""

    def __init__(self, ordering: Ordering, cards: Iterable[Card] = ()) -> None:
        self._arrange(ordering, cards)

    @property
    def ordering(self) -> Ordering:
        """How the hand is sorted. Setting it sorts the hand anew."""
        return self._ordering

    @ordering.setter
    def ordering(self, ordering: Ordering) -> None:
        self._arrange(ordering, self._cards)

    @property
    def total_value(self) -> int:
        """The sum of the cards' values, ace 1 to king 13."""
        return sum(card.value for card in self._cards)

    def add(self, card: Card) -> None:
        """Put the card in its place. Raises TypeError for anything but a card."""
        self._cards.insert(self._place_of(card), card)

    def remove(self, card: Card) -> None:
        """Take out one copy of the card. Raises ValueError if it is not held."""
        if card not in self:
            raise ValueError(f"The hand does not hold {card!r}")
        del self._cards[self._place_of(card)]

    def __contains__(self, card: object) -> bool:
        if not isinstance(card, Card):
            return False
        place = self._place_of(card)
        return place < len(self._cards) and self._cards[place] == card

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __copy__(self) -> Hand:
        return Hand(self._ordering, self._cards)

    def __repr__(self) -> str:
        return f"Hand({self._ordering!r}, {list(self._cards)!r})"

    def _place_of(self, card: Card) -> int:
        """Binary search: the first position whose card does not come before this one."""
        key = self._ordering.key
        wanted, low, high = key(card), 0, len(self._cards)
        while low < high:
            middle = (low + high) // 2
            if key(self._cards[middle]) < wanted:
                low = middle + 1
            else:
                high = middle
        return low

    def _arrange(self, ordering: Ordering, cards: Iterable[Card]) -> None:
        """Pigeonhole sort: a card's key is one of 52 places, so no comparison is needed."""
        if not isinstance(ordering, Ordering):
            raise TypeError(f"Give a hand an ordering from ORDERINGS, not {ordering!r}")
        holes: list[list[Card] | None] = [None] * len(ALL_CARDS)
        for card in cards:
            place = ordering.key(card)
            if hole := holes[place]:
                hole.append(card)
            else:
                holes[place] = [card]
        self._cards = ULArrayList([card for hole in holes if hole for card in hole])
        self._ordering = ordering
