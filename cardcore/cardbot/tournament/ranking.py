"""From the tables' points to a ranking, and which of its gaps are more than luck."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import erfc, hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from cardcore.cardbot.tournament.playing import Result

RISK = 0.05  # that any gap in a whole ranking is called real when it is not


class Standing(NamedTuple):
    """How one bot did."""

    bot: int
    mean: float  # points a deal
    error: float | None  # the standard error of that, which one deal cannot give
    forfeits: int  # tables
    level_with: Sequence[int]  # the bots from which only noise parts it, the best first


def rank(results: Sequence[Result], *, wants_points: bool) -> list[Standing]:
    """The best first. A deal is one sample, since its tables share their cards."""
    samples = points_by_deal(results, forfeit_score(results, wants_points=wants_points))
    order = sorted(samples, key=lambda bot: fmean(samples[bot]), reverse=wants_points)
    real = real_gaps(samples)
    forfeits = Counter(bot for result in results for bot in result.forfeits)
    return [
        Standing(
            bot,
            fmean(samples[bot]),
            stdev(samples[bot]) / sqrt(len(samples[bot])) if samples[bot][1:] else None,
            forfeits[bot],
            [other for other in order if other != bot and frozenset((bot, other)) not in real],
        )
        for bot in order
    ]


def forfeit_score(results: Sequence[Result], *, wants_points: bool) -> int:
    """A point worse than any seat did, even one that was played at random after a fault."""
    points = [each for result in results for each in result.points]
    return min(points) - 1 if wants_points else max(points) + 1


def points_by_deal(results: Sequence[Result], forfeit: int) -> dict[int, list[float]]:
    """For each bot, the mean of its seats in each deal."""
    bots = sorted({bot for result in results for bot in result.seating})
    seats: dict[int, dict[int, list[int]]] = {bot: {} for bot in bots}
    for result in results:
        for bot, points in zip(result.seating, result.points, strict=True):
            scored = forfeit if bot in result.forfeits else points
            seats[bot].setdefault(result.table.deal, []).append(scored)
    return {bot: [*map(fmean, deals.values())] for bot, deals in seats.items()}


def real_gaps(samples: dict[int, list[float]]) -> set[frozenset[int]]:
    """The pairs that luck does not explain, by Holm's method for many comparisons at once."""
    pairs = sorted((_by_luck(samples[a], samples[b]), a, b) for a, b in combinations(samples, 2))
    real: set[frozenset[int]] = set()
    for chance, a, b in pairs:
        if chance > RISK / (len(pairs) - len(real)):
            break
        real.add(frozenset((a, b)))
    return real


def _by_luck(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """The chance of so large a gap between equals.

    Between equals, each deal's difference could as well have had the other sign. A sum of such
    terms is near normal, and its standard deviation is the root of the sum of their squares.
    """
    gaps = [a - b for a, b in zip(ours, theirs, strict=True) if a != b]
    all_one_way = 2.0 ** (1 - len(gaps))  # with few deals, no chance is smaller than this one
    return max(erfc(abs(sum(gaps)) / hypot(*gaps) / sqrt(2)), all_one_way) if gaps else 1
