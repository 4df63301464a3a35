"""What cards score at Cribbage, part by part, in the play and in the show."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations, groupby, product, takewhile
from operator import attrgetter
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, Card, Rank

PIPS = {card: min(card.value, 10) for card in ALL_CARDS}
HAND_SIZE = 4
FIFTEEN, LIMIT = 15, 31
_LEAST_RUN = 3
_VALUE = attrgetter("value")


class Kind(Enum):
    """A way to score."""

    FIFTEEN = auto()
    THIRTY_ONE = auto()
    PAIR = auto()
    THREE_ALIKE = auto()
    FOUR_ALIKE = auto()
    RUN = auto()
    FLUSH = auto()
    NOB = auto()
    HEELS = auto()
    GO = auto()
    LAST_CARD = auto()


class Part(NamedTuple):
    """Some of a score, and the cards that make it."""

    kind: Kind
    points: int
    cards: tuple[Card, ...]


_ALIKE = {2: (Kind.PAIR, 2), 3: (Kind.THREE_ALIKE, 6), 4: (Kind.FOUR_ALIKE, 12)}


def points_of(parts: Sequence[Part]) -> int:
    return sum(part.points for part in parts)


def pips_of(cards: Sequence[Card]) -> int:
    return sum(map(PIPS.__getitem__, cards))


def show_parts(hand: Sequence[Card], starter: Card, *, is_crib: bool = False) -> list[Part]:
    """In the order in which they are said."""
    return [*rank_parts([*hand, starter]), *suit_parts(hand, starter, is_crib=is_crib)]


def rank_parts(cards: Sequence[Card]) -> Iterator[Part]:
    """The fifteens, pairs and runs among five cards or fewer."""
    cards = sorted(cards, key=_VALUE)
    for size in range(2, len(cards) + 1):
        for some in combinations(cards, size):
            if pips_of(some) == FIFTEEN:
                yield Part(Kind.FIFTEEN, 2, some)
    alike = {value: tuple(same) for value, same in groupby(cards, _VALUE)}
    yield from (Part(*_ALIKE[len(same)], same) for same in alike.values() if same[1:])
    for lowest in (value for value in alike if value - 1 not in alike):
        values = [*takewhile(alike.__contains__, range(lowest, lowest + len(cards)))]
        if len(values) >= _LEAST_RUN:
            runs = product(*(alike[value] for value in values))
            yield from (Part(Kind.RUN, len(run), run) for run in runs)


def suit_parts(hand: Sequence[Card], starter: Card, *, is_crib: bool = False) -> Iterator[Part]:
    """A flush, and his nob."""
    if all(card.suit is hand[0].suit for card in hand):
        if starter.suit is hand[0].suit:
            yield Part(Kind.FLUSH, len(hand) + 1, (*hand, starter))
        elif not is_crib:
            yield Part(Kind.FLUSH, len(hand), tuple(hand))
    for card in hand:
        if card.rank is Rank.JACK and card.suit is starter.suit:
            yield Part(Kind.NOB, 1, (card, starter))


def play_parts(cards: Sequence[Card]) -> list[Part]:
    """What the last card scores, of all played since the count was 0, without a go."""
    parts, count, cards = [], pips_of(cards), tuple(cards)
    if count in (FIFTEEN, LIMIT):
        parts.append(Part(Kind.FIFTEEN if count == FIFTEEN else Kind.THIRTY_ONE, 2, cards))
    values = [card.value for card in reversed(cards)]
    if (alike := len([*takewhile(values[0].__eq__, values)])) > 1:
        parts.append(Part(*_ALIKE[alike], cards[-alike:]))
    for size in range(len(cards), _LEAST_RUN - 1, -1):
        last = values[:size]
        if max(last) - min(last) + 1 == size == len(set(last)):
            return [*parts, Part(Kind.RUN, size, cards[-size:])]
    return parts
