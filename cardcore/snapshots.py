"""The plain values of which a stored table or a game's snapshot is made.

Every reader raises ValueError, KeyError or TypeError when given what no writer wrote.
"""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, TypeVar

from cardcore.cards import ALL_CARDS, BY_CODE, Card

T = TypeVar("T")
Snapshot = Mapping[str, Any]


def write_cards(cards: Iterable[Card]) -> str:
    """``QS 2H TC``."""
    return " ".join([card.code for card in cards])


def read_cards(text: object) -> list[Card]:
    return [BY_CODE[code] for code in read(str, text).split()]


def read(kind: type[T], value: object) -> T:
    """The value, if it is of exactly this type."""
    if type(value) is not kind:
        raise TypeError(f"Expected {kind.__name__}, not {value!r}")
    return value


def read_below(limit: int, value: object) -> int:
    """A seat or a count: a whole number from 0, below ``limit``."""
    number = read(int, value)
    if not 0 <= number < limit:
        raise ValueError(f"Expected 0 to {limit - 1}, not {number}")
    return number


def read_score_sheet(seats: int, value: object) -> tuple[tuple[int, ...], ...]:
    """Rows of a number for each seat, checked in bulk because a long match has many."""
    rows = tuple(map(tuple, read(list, value)))
    if set(map(len, rows)) - {seats} or set(map(type, chain.from_iterable(rows))) - {int}:
        raise ValueError(f"Expected rows of {seats} scores, not {value!r}")
    return rows


def check_whole_deck(cards: list[Card]) -> None:
    """Raises ValueError unless each of the 52 cards is here once."""
    if not len(cards) == len(set(cards)) == len(ALL_CARDS):
        raise ValueError("The cards do not make one whole deck")
