"""What the page of a visitor's record shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import NamedTuple

from cardcore.games import GAMES, PATIENCES
from cardcore.games.patience import Patience
from cardcore.match.patience_record import Results
from cardcore.match.presenters import presenter_of
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.record import Entry, Record, Tally
from cardcore.match.review.chart import Bar, Chart, chart_of
from cardcore.match.singles import today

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
    """One of the last matches or daily deals."""

    key: str
    title: str
    against: str
    day: date
    is_won: bool
    scores: Sequence[tuple[str, int]]
    reviews: int


@dataclass
class Progress:
    """The games that the visitor has played, and what they played last, the newest first."""

    standings: Sequence[Standing]
    matches: Sequence[Past]
    daily_deals: Sequence[Past]
    streak: int  # days
    patiences: Sequence[tuple[type[Patience], Sequence[Results]]]


def progress_of(record: Record) -> Progress:
    standings = [
        Standing(
            presenter_of(game),
            sorted(tally for tally in record.tallies if tally.game == name),
            _trend([cost.points for cost in record.costs_in(name)]),
        )
        for name, game in GAMES.items()
    ]
    played = [standing for standing in standings if standing.tallies or standing.trend]
    entries = [entry for entry in reversed(record.matches) if entry.game in GAMES]
    matches, daily_deals = [e for e in entries if not e.day], [e for e in entries if e.day]
    streak = record.streak_on(date.fromisoformat(today()))
    results = sorted(record.patiences, key=lambda each: [*each.rules.values()])
    patiences = [
        (game, own)
        for name, game in PATIENCES.items()
        if (own := [each for each in results if each.game == name])
    ]
    return Progress(played, [*map(_past, matches)], [*map(_past, daily_deals)], streak, patiences)


def _trend(costs: Sequence[float]) -> Trend | None:
    if not costs:
        return None
    earlier, recent = costs[:-_RECENT], costs[-_RECENT:]
    bars = [*(Bar("", n, "earlier") for n in earlier), *(Bar("", n, "recent") for n in recent)]
    return Trend(chart_of(bars), len(recent), fmean(recent), fmean(earlier) if earlier else None)


def _past(entry: Entry) -> Past:
    presenter = presenter_of(GAMES[entry.game])
    scores = [(side.name, entry.scores[side.seat]) for side in presenter.sides(entry.viewer)]
    if entry.day:
        scores[1:] = [] if entry.mark is None else [("the expert in your seat", entry.mark)]
    return Past(
        entry.key,
        presenter.title,
        "with friends" if entry.has_friends else f"{entry.level} opponents",
        entry.day or date.fromtimestamp(entry.ended_at),
        entry.is_won,
        scores,
        entry.deals if entry.kept else 0,
    )
