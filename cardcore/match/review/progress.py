"""What the page of a visitor's record shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import NamedTuple

from cardcore.match.presenters import PRESENTERS
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.record import Entry, Record, Tally
from cardcore.match.review.chart import Bar, Chart, chart_of

_RECENT = 5  # deals


class Trend(NamedTuple):
    """The mean cost of the last few reviewed deals, and of those before them."""

    chart: Chart
    recent_deals: int
    recent: float
    earlier: float | None


class Standing(NamedTuple):
    """How the visitor has done at one game."""

    presenter: AnyPresenter
    tallies: Sequence[Tally]
    trend: Trend | None


class Past(NamedTuple):
    """One of the last matches."""

    key: str
    title: str
    against: str
    day: date
    is_won: bool
    scores: Sequence[tuple[str, int]]
    reviews: int


@dataclass
class Progress:
    """The games that the visitor has played, and their last matches, the newest first."""

    standings: Sequence[Standing]
    matches: Sequence[Past]


def progress_of(record: Record) -> Progress:
    standings = [
        Standing(
            presenter,
            sorted(tally for tally in record.tallies if tally.game == name),
            _trend([cost.points for cost in record.costs_in(name)]),
        )
        for name, presenter in PRESENTERS.items()
    ]
    played = [standing for standing in standings if standing.tallies or standing.trend]
    return Progress(played, [*map(_past, reversed(record.matches))])


def _trend(costs: Sequence[float]) -> Trend | None:
    if not costs:
        return None
    earlier, recent = costs[:-_RECENT], costs[-_RECENT:]
    bars = [*(Bar("", n, "earlier") for n in earlier), *(Bar("", n, "recent") for n in recent)]
    return Trend(chart_of(bars), len(recent), fmean(recent), fmean(earlier) if earlier else None)


def _past(entry: Entry) -> Past:
    presenter = PRESENTERS[entry.game]
    return Past(
        entry.key,
        presenter.title,
        "with friends" if entry.has_friends else f"{entry.level} opponents",
        date.fromtimestamp(entry.ended_at),
        entry.is_won,
        [(name, entry.scores[seat]) for name, seat in presenter.sides(entry.viewer)],
        entry.deals if entry.kept else 0,
    )
