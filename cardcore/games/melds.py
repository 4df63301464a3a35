"""The sets and runs of Gin Rummy, and the deadwood that they leave.

Some cards are a whole number with a bit for each: the four aces lowest, and the kings highest. So
a shift by four moves every card one rank along its suit, and the top bit is the dearest card.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cardcore.cards import Card, Rank, Suit

Mask = int
Meld = tuple[Card, ...]

SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
CARDS = tuple(Card(rank, suit) for rank in Rank for suit in SUITS)
BIT = {card: 1 << place for place, card in enumerate(CARDS)}
POINTS = {card: min(card.value, 10) for card in CARDS}
PACK = sum(BIT.values())

_CLUBS = PACK // 0b1111
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(BIT[card] for card in CARDS if POINTS[card] & digit) for digit in (1, 2, 4, 8)
)


class Layout(NamedTuple):
    """A hand as it is laid on the table."""

    melds: tuple[Meld, ...]
    loose: tuple[Card, ...]  # in no meld, from the lowest
    laid_off: tuple[Card, ...] = ()  # on the knocker's melds

    @property
    def deadwood(self) -> int:
        return sum(POINTS[card] for card in self.loose)


class _Split(NamedTuple):
    deadwood: int
    sets: tuple[Mask, ...]
    runs: Mask
    laid_off: Mask
    loose: Mask


def mask_of(cards: Iterable[Card]) -> Mask:
    return sum({BIT[card] for card in cards})


def bits_in(cards: Mask) -> Iterator[Mask]:
    """Each card by itself, from the lowest."""
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


def cards_in(cards: Mask) -> tuple[Card, ...]:
    return tuple(CARDS[bit.bit_length() - 1] for bit in bits_in(cards))


def points(cards: Mask) -> int:
    """Summed one binary digit at a time, which needs no loop over the cards."""
    return (
        (cards & _ONES).bit_count()
        + 2 * (cards & _TWOS).bit_count()
        + 4 * (cards & _FOURS).bit_count()
        + 8 * (cards & _EIGHTS).bit_count()
    )


def in_runs(cards: Mask) -> Mask:
    starts = cards & cards >> 4 & cards >> 8
    return starts | starts << 4 | starts << 8


def ranks_held(cards: Mask, times: int) -> Mask:
    """All four cards of each rank that is there at least so many times, from one to four."""
    pairs = cards - (cards >> 1 & _CLUBS * 0b0101)
    counts = (pairs & _CLUBS * 0b0011) + (pairs >> 2 & _CLUBS * 0b0011)
    return ((counts + _CLUBS * (8 - times)) >> 3 & _CLUBS) * 0b1111


def loose(cards: Mask) -> Mask:
    """What the best melds leave."""
    return _loose(cards, ranks_held(cards, 3))


def deadwood(cards: Mask) -> int:
    return points(loose(cards))


def deadwood_after(hand: Mask, drawn: Mask) -> int:
    """The least that is left once the card has been taken, and another discarded."""
    return min(deadwood(hand ^ card | drawn) for card in bits_in(hand))


def lay_out(cards: Iterable[Card]) -> Layout:
    """A hand in its best melds."""
    return _layout(next(_best_splits(mask_of(cards))))


def showdown(knocker: Iterable[Card], defender: Iterable[Card]) -> tuple[Layout, Layout]:
    """Of the knocker's layouts with least deadwood, the one that leaves the defender most."""
    own, other = _showdown(mask_of(knocker), mask_of(defender))
    return _layout(own), _layout(other)


def final_deadwoods(knocker: Mask, defender: Mask) -> tuple[int, int]:
    """Those of the ``showdown``."""
    own, other = _showdown(knocker, defender)
    return own.deadwood, other.deadwood


def laid_on(melds: Sequence[Meld], laid_off: Iterable[Card]) -> list[tuple[Card, ...]]:
    """For each meld, the lay-offs that go on it. Runs come first, since others may follow there."""
    left, added = mask_of(laid_off), {}
    for meld in sorted(melds, key=is_set):
        own = mask_of(meld)
        runs = (run for run in _each_run(in_runs(own | left)) if run & own)
        added[meld] = left & (ranks_held(own, 3) if is_set(meld) else next(runs))
        left ^= added[meld]
    return [cards_in(added[meld]) for meld in melds]


def is_set(meld: Meld) -> bool:
    return meld[0].rank is meld[1].rank


def _loose(cards: Mask, ranks: Mask) -> Mask:
    """Runs take all that they can. Only a card that they leave makes a set worth trying."""
    left = cards & ~in_runs(cards)
    if not (wanted := left & ranks):
        return left
    rank = 0b1111 << (wanted.bit_length() - 1 & ~3)
    alike, ranks = cards & rank, ranks ^ rank
    if alike == left & rank:
        return _loose(cards ^ alike, ranks)
    return min((_loose(cards ^ each, ranks) for each in _sets_among(alike)), key=points)


def _sets_among(alike: Mask) -> list[Mask]:
    """Of three or four cards of a rank, each set that they can make, and last none."""
    threes = [alike ^ bit for bit in bits_in(alike)] if alike.bit_count() == 4 else []
    return [alike, *threes, 0]


def _splits(cards: Mask, their_runs: Mask = 0, fourths: Mask = 0) -> Iterator[_Split]:
    """For each choice of sets, the rest goes into runs and lay-offs as far as it can."""
    ranks = bits_in(ranks_held(cards, 3) & _CLUBS)
    for sets in product(*(_sets_among(cards & club * 0b1111) for club in ranks)):
        rest = cards ^ sum(sets)
        runs, left = in_runs(rest), rest & ~(in_runs(rest | their_runs) | fourths)
        yield _Split(points(left), sets, runs, rest ^ runs ^ left, left)


def _best_splits(cards: Mask) -> Iterator[_Split]:
    least = deadwood(cards)
    return (split for split in _splits(cards) if split.deadwood == least)


def _showdown(knocker: Mask, defender: Mask) -> tuple[_Split, _Split]:
    def defence(own: _Split) -> _Split:
        """Nothing is laid off on gin."""
        targets = (own.runs, ranks_held(sum(own.sets), 3)) if own.loose else ()
        return min(_splits(defender, *targets), key=lambda split: split.deadwood)

    pairs = ((own, defence(own)) for own in _best_splits(knocker))
    return max(pairs, key=lambda pair: pair[1].deadwood)


def _layout(split: _Split) -> Layout:
    melds = sorted(filter(None, (*split.sets, *_each_run(split.runs))), key=lambda m: m & -m)
    return Layout(tuple(map(cards_in, melds)), cards_in(split.loose), cards_in(split.laid_off))


def _each_run(runs: Mask) -> Iterator[Mask]:
    for lowest in bits_in(runs & ~(runs << 4)):
        run = lowest
        while more := runs & run << 4 & ~run:
            run |= more
        yield run
