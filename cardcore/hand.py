"""A hand that keeps itself in order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from cardcore.arraylist import ULArrayList
from cardcore.cards import ALL_CARDS, Card
from cardcore.orderings import ListedOrdering, Ordering, sort_key


class Hand:
    """Cards, always in the order of ``ordering``. The same card may be held more than once.

    Cards that tie stay in the order in which they came.
    """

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
        _insert(self._cards, card, sort_key(self._ordering))

    def remove(self, card: Card) -> None:
        """Take out one copy of the card. Raises ValueError if it is not held."""
        place = self._find(card)
        if place is None:
            raise ValueError(f"The hand does not hold {card!r}")
        del self._cards[place]

    def __contains__(self, card: object) -> bool:
        return self._find(card) is not None

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __copy__(self) -> Hand:
        return Hand(self._ordering, self._cards)

    def __repr__(self) -> str:
        return f"Hand({self._ordering!r}, {list(self._cards)!r})"

    def _find(self, card: object) -> int | None:
        """Where the first copy of the card is. Only the cards that tie with it are looked at."""
        if not isinstance(card, Card):
            return None
        key = sort_key(self._ordering)
        wanted = key(card)
        start = _first(self._cards, lambda held: not key(held) < wanted)
        for place in range(start, len(self._cards)):
            held = self._cards[place]
            if held == card:
                return place
            if wanted < key(held):
                break
        return None

    def _arrange(self, ordering: Ordering, cards: Iterable[Card]) -> None:
        if not isinstance(ordering, Ordering):
            raise TypeError(
                f"Give a hand an Ordering, such as one from ORDERINGS, not {ordering!r}"
            )
        key = sort_key(ordering)
        is_place = getattr(key, "__func__", None) is ListedOrdering.key
        self._cards = _pigeonhole_sort(cards, key) if is_place else _insertion_sort(cards, key)
        self._ordering = ordering


def _pigeonhole_sort(cards: Iterable[Card], key: Callable[[Card], int]) -> ULArrayList[Card]:
    """For a key that is one of 52 places, so that no comparison is needed."""
    holes: list[list[Card] | None] = [None] * len(ALL_CARDS)
    for card in cards:
        place = key(card)
        if hole := holes[place]:
            hole.append(card)
        else:
            holes[place] = [card]
    return ULArrayList([card for hole in holes if hole for card in hole])


def _insertion_sort(cards: Iterable[Card], key: Callable[[Card], Any]) -> ULArrayList[Card]:
    in_order: ULArrayList[Card] = ULArrayList()
    for card in cards:
        _insert(in_order, card, key)
    return in_order


def _insert(in_order: ULArrayList[Card], card: Card, key: Callable[[Card], Any]) -> None:
    if not isinstance(card, Card):
        raise TypeError(f"Only a Card has a place in a hand, not {card!r}")
    wanted = key(card)
    in_order.insert(_first(in_order, lambda held: wanted < key(held)), card)


def _first(cards: ULArrayList[Card], test: Callable[[Card], bool]) -> int:
    """Binary search: where the cards that fail the test end, and those that pass it begin."""
    low, high = 0, len(cards)
    while low < high:
        middle = (low + high) // 2
        if test(cards[middle]):
            high = middle
        else:
            low = middle + 1
    return low
