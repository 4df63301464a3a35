"""A visitor's record: their totals, last matches and daily deals, and what reviewed deals cost."""

from __future__ import annotations

import time
from dataclasses import dataclass
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta

from cardcore.bots import LEVELS
from cardcore.games import GAMES
from cardcore.games.state import Row
from cardcore.match.model import Match, State
from cardcore.match.patience_record import Ending, Results
from cardcore.match.played import Played, played_at, played_from
from cardcore.tables.events import Viewer
from cardcore.tables.table import Table

MOST_MATCHES = 20  # and as many daily deals
MOST_COSTS = 30  # for each game
MOST_DEALS = 150  # a match of more is listed, but keeps no reviews
FRIENDS = "friends"  # stands for the level of a match with other people in it

_YEAR_3000 = 32_503_680_000


class Entry(NamedTuple):
    """A match that has ended, or a daily deal."""

    key: str
    game: str
    level: str
    has_friends: bool
    ended_at: Annotated[int, Meta(ge=0, lt=_YEAR_3000)]
    seat: int
    names: tuple[str, ...]
    scores: Row
    deals: int
    is_won: bool
    kept: object  # read only for a review, so that damage to it spoils no other page
    day: date | None = None  # of a daily deal
    mark: int | None = None  # what the expert scored in the visitor's seat, in that deal

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat, self.names)

    def played(self) -> Played | None:
        """None if it keeps no reviews. Raises ValueError, LookupError or TypeError for damage."""
        if self.kept is None or self.game not in GAMES:
            return None
        return played_from(self.kept, self.game, self.level, self.viewer, "record")


class Undone(NamedTuple):
    """Undo has gone back into a finished deal of a match."""

    key: str
    deals: int  # that still stand


class Tally(NamedTuple):
    """All the matches of one game against one kind of opponent."""

    game: str
    against: str  # a level, or FRIENDS
    played: int
    won: int
    deals: Annotated[int, Meta(gt=0)]
    points: int


class Cost(NamedTuple):
    """What the visitor's choices cost in one deal."""

    game: str
    key: str  # the match's
    deal: int
    points: Annotated[float, Meta(ge=0, lt=1e9)]

    def is_for_deal_of(self, other: Cost) -> bool:
        return (self.key, self.deal) == (other.key, other.deal)


class Streak(NamedTuple):
    """Days in a row, on each of which a daily deal was played."""

    last: date
    days: Annotated[int, Meta(gt=0)]


@dataclass
class Record:
    """Its lists have the oldest first. They keep what names a game that is not installed."""

    tallies: list[Tally]
    matches: list[Entry]
    costs: list[Cost]
    streaks: tuple[Streak, ...] = ()  # they may reach back beyond the listed deals
    patiences: tuple[Results, ...] = ()

    def __post_init__(self) -> None:
        for entry in self.matches:
            if entry.level not in LEVELS or not 0 <= entry.seat < len(entry.names) == len(
                entry.scores
            ):
                raise ValueError("No play leads to this match")

    def add_match(self, entry: Entry) -> None:
        """Count a match, unless it is here already. A daily deal is listed, but not counted."""
        is_new = not self.find(entry.key)
        if is_new or entry.mark is not None:  # a mark may be known only after the deal's end
            self._list(entry)
        if is_new and not entry.day:
            self._count(entry)

    def add_patience(self, ending: Ending) -> None:
        """Count a game of patience once. A daily one adds to the streak of days."""
        heading = ending.game, ending.rules
        old = next((each for each in self.patiences if each[:2] == heading), Results(*heading))
        others = (each for each in self.patiences if each is not old)
        self.patiences = (*others, old.counting(ending))
        if ending.day:
            self.streaks += (Streak(ending.day, 1),)
            self.streaks = self._latest_streaks()

    def streak_on(self, day: date) -> int:
        """The days in a row up to that one, or up to the one before while it is still unplayed."""
        return next((s.days for s in self._latest_streaks() if (day - s.last).days <= 1), 0)

    def _latest_streaks(self) -> tuple[Streak, ...]:
        """There are two, since a deal that is finished after midnight may join them."""
        listed = [Streak(entry.day, 1) for entry in self.matches if entry.day]
        joined: list[Streak] = []
        for streak in sorted([*listed, *self.streaks], reverse=True):
            if joined and (ago := (joined[-1].last - streak.last).days) <= joined[-1].days:
                joined[-1] = Streak(joined[-1].last, max(joined[-1].days, ago + streak.days))
            else:
                joined.append(streak)
        return tuple(joined[:2])

    def _list(self, entry: Entry) -> None:
        self.streaks = self._latest_streaks()
        rest = [known for known in self.matches if known.key != entry.key]
        alike = [known for known in rest if bool(known.day) == bool(entry.day)]
        dropped = {known.key for known in [*alike, entry][:-MOST_MATCHES]}
        self.matches = [*(known for known in rest if known.key not in dropped), entry]

    def _count(self, entry: Entry) -> None:
        heading = entry.game, FRIENDS if entry.has_friends else entry.level
        tallies = {(tally.game, tally.against): tally for tally in self.tallies}
        old = tallies.get(heading, Tally(*heading, 0, 0, 0, 0))
        won, points = old.won + entry.is_won, old.points + entry.scores[entry.seat]
        tallies[heading] = Tally(*heading, old.played + 1, won, old.deals + entry.deals, points)
        self.tallies = list(tallies.values())

    def has_cost(self, cost: Cost) -> bool:
        return any(known.is_for_deal_of(cost) for known in self.costs)

    def add_cost(self, cost: Cost) -> None:
        """Note the deal's cost, in place of any that it had."""
        others = [known for known in self.costs if known.game != cost.game]
        rest = [known for known in self.costs_in(cost.game) if not known.is_for_deal_of(cost)]
        self.costs = [*others, *[*rest, cost][-MOST_COSTS:]]

    def costs_after(self, undone: Undone) -> list[Cost]:
        """The costs of the deals that still stand."""
        return [cost for cost in self.costs if cost.key != undone.key or cost.deal <= undone.deals]

    def costs_in(self, game: str) -> list[Cost]:
        return [cost for cost in self.costs if cost.game == game]

    def find(self, key: str) -> Entry | None:
        return next((entry for entry in self.matches if entry.key == key), None)


def enter_in_records(table: Table[State], match: Match) -> None:
    """If the match or daily deal is over, hand it to the record of each of its people, once.

    They are those who are playing, and those who did until the computer took their seat.
    """
    is_a_try = match.single and not match.day
    if match.is_recorded or is_a_try or not match.is_over:
        return
    match.is_recorded = True
    with_people = {chooser.seat for chooser in match.choosers if chooser.name is not None}
    with_people |= {seat for seat, _ in table.company.players()}
    for seat, place in enumerate(table.company.seats):
        played = played_at(table, match, seat)
        if (person := place.person) and (played.own or place.player):
            entry = _entry(match, played, seat, has_friends=len(with_people) > 1)
            table.endings.append((person.visitor, entry))


def withdraw_from_records(table: Table[State], match: Match) -> None:
    """Tell the records of the table's people that Undo has left the match with fewer deals."""
    undone = Undone(played_at(table, match, None).key, len(match.game.deal_scores))
    table.endings += [(seat.person.visitor, undone) for seat in table.company.seats if seat.person]


def _entry(match: Match, played: Played, seat: int, *, has_friends: bool) -> Entry:
    game, deals = match.game, len(match.game.deal_scores)
    return Entry(
        played.key,
        game.name,
        match.level,
        has_friends,
        int(time.time()),
        seat,
        played.viewer.names,
        game.scores,
        deals,
        seat in game.winners,
        played.copy() if deals <= MOST_DEALS else None,
        date.fromisoformat(match.day) if match.day else None,
        match.single.mark[seat] if match.single and match.single.mark else None,
    )
