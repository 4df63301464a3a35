"""The chance of winning from a position on the board, between deals."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from math import prod, sqrt
from statistics import NormalDist

# The mean and variance of what a seat scores, in round figures for sound players.
_DEALERS_PLAY, _OTHERS_PLAY = (3.5, 5.0), (2.2, 4.5)
_HAND, _CRIB = (8.0, 15.0), (4.7, 11.0)
_SETTLED = 1e-4  # a chance that nobody has won yet, too small to go on for
_BELL = NormalDist()


@lru_cache(maxsize=1 << 13)
def chances(needs: tuple[int, ...], dealer: int, seats: int) -> tuple[float, ...]:
    """For each side, which needs so many points, as that seat is about to deal.

    Each side's total is taken as normal and independent. What counts is whose total passes its
    need first, in the order in which points are pegged.
    """
    sides = len(needs)
    means, variances, short, wins = [0.0] * sides, [0.0] * sides, [1.0] * sides, [0.0] * sides
    for seat, (mean, variance) in _turns_to_score(dealer, seats):
        side, all_short = seat % sides, prod(short)
        if all_short < _SETTLED:
            break
        means[side] += mean
        variances[side] += variance
        still_short = _BELL.cdf((needs[side] - 0.5 - means[side]) / sqrt(variances[side]))
        wins[side] += all_short * (1 - still_short / short[side])
        short[side] = still_short
    return tuple(wins)


def _turns_to_score(first_dealer: int, seats: int) -> Iterator[tuple[int, tuple[float, float]]]:
    for dealer in count(first_dealer):
        others = range(dealer + 1, dealer + seats)
        yield dealer, _DEALERS_PLAY
        yield from ((seat, _OTHERS_PLAY) for seat in others)
        yield from ((seat, _HAND) for seat in (*others, dealer))
        yield dealer, _CRIB
