"""A visitor's record: their totals, their last matches, and what their reviewed deals cost."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardcore.bots import LEVELS
from cardcore.games import GAMES
from cardcore.games.game import Row
from cardcore.match.model import Match, State
from cardcore.match.played import Played, played_at
from cardcore.match.presenters import PRESENTERS
from cardcore.snapshots import read, read_below, read_row
from cardcore.tables.events import Viewer
from cardcore.tables.table import Document, Table

MOST_MATCHES = 20
MOST_COSTS = 30  # for each game
MOST_DEALS = 150  # a match of more is listed, but keeps no reviews
FRIENDS = "friends"  # stands for the level of a match with other people in it

_YEAR_3000 = 32_503_680_000


class Entry(NamedTuple):
    """A match that has ended."""

    key: str
    game: str
    level: str
    has_friends: bool
    ended_at: int
    seat: int
    names: tuple[str, ...]
    scores: Row
    deals: int
    is_won: bool
    kept: Document | None  # what its reviews need

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat, self.names)

    def played(self) -> Played | None:
        """None if it keeps no reviews. Raises ValueError, LookupError or TypeError for damage."""
        if self.kept is None:
            return None
        game = GAMES[self.game].restore(self.kept["game"])
        own = tuple(range(*read_row(int, 2, ends)) for ends in self.kept["own"])
        return Played(game, self.level, read(str, self.kept["luck"]), self.viewer, own)


class Tally(NamedTuple):
    """All the matches of one game against one kind of opponent."""

    game: str
    against: str  # a level, or FRIENDS
    played: int = 0
    won: int = 0
    deals: int = 0
    points: int = 0


class Cost(NamedTuple):
    """What the visitor's choices cost in one deal."""

    game: str
    key: str  # the match's
    deal: int
    points: float


@dataclass
class Record:
    """Its lists have the oldest first."""

    tallies: list[Tally] = field(default_factory=list)
    matches: list[Entry] = field(default_factory=list)
    costs: list[Cost] = field(default_factory=list)

    def add_match(self, entry: Entry) -> None:
        """Count the match, unless it is here already."""
        if self.find(entry.key):
            return
        self.matches = [*self.matches, entry][-MOST_MATCHES:]
        heading = entry.game, FRIENDS if entry.has_friends else entry.level
        tallies = {(tally.game, tally.against): tally for tally in self.tallies}
        old = tallies.get(heading, Tally(*heading))
        won, points = old.won + entry.is_won, old.points + entry.scores[entry.seat]
        tallies[heading] = Tally(*heading, old.played + 1, won, old.deals + entry.deals, points)
        self.tallies = list(tallies.values())

    def has_cost(self, cost: Cost) -> bool:
        return any((known.key, known.deal) == (cost.key, cost.deal) for known in self.costs)

    def add_cost(self, cost: Cost) -> None:
        """Note the deal's cost, unless it is here already."""
        if not self.has_cost(cost):
            others = [known for known in self.costs if known.game != cost.game]
            self.costs = [*others, *[*self.costs_in(cost.game), cost][-MOST_COSTS:]]

    def costs_in(self, game: str) -> list[Cost]:
        return [cost for cost in self.costs if cost.game == game]

    def find(self, key: str) -> Entry | None:
        return next((entry for entry in self.matches if entry.key == key), None)

    def write(self) -> Document:
        return vars(self)

    @classmethod
    def read(cls, document: Document) -> Record:
        """What ``write`` wrote. Raises ValueError, LookupError or TypeError for anything else."""
        record = cls(
            [Tally(*_typed(row, str, str, int, int, int, int)) for row in document["tallies"]],
            [_read_entry(row) for row in document["matches"]],
            [Cost(*_typed(row, str, str, int, float)) for row in document["costs"]],
        )
        games = {row.game for rows in vars(record).values() for row in rows}
        is_sound = all(tally.deals > 0 for tally in record.tallies) and games <= set(PRESENTERS)
        if not (is_sound and all(0 <= cost.points < 1e9 for cost in record.costs)):
            raise ValueError("No play leads to this record")
        return record


def enter_in_records(table: Table[State], match: Match) -> None:
    """If the match is over, hand it to the record of each person who is playing, once."""
    if match.is_recorded or match.single or not match.game.is_over:
        return
    match.is_recorded = True
    game, people = match.game, list(table.company.players())
    deals, has_friends = len(game.deal_scores), len(people) > 1
    for seat, person in people:
        played, kept = played_at(table, match, seat), None
        if PRESENTERS[game.name].has_reviews and deals <= MOST_DEALS:
            own = [[stretch.start, stretch.stop] for stretch in played.own]
            kept = {"game": game.snapshot(), "luck": match.luck, "own": own}
        about = played.key, game.name, match.level, has_friends, int(time.time())
        entry = Entry(
            *about, seat, played.viewer.names, game.scores, deals, seat in game.winners, kept
        )
        table.endings.append((person.visitor, entry))


def _typed(row: list[Any], *kinds: type) -> list[Any]:
    return [read(kind, value) for kind, value in zip(kinds, row, strict=True)]


def _read_entry(row: list[Any]) -> Entry:
    *fields, kept = row
    entry = Entry._make(
        [*_typed(fields, str, str, str, bool, int, int, list, list, int, bool), kept]
    )
    seats = len(entry.names)
    if entry.level not in LEVELS:
        raise ValueError("No such level")
    return entry._replace(
        ended_at=read_below(_YEAR_3000, entry.ended_at),
        seat=read_below(seats, entry.seat),
        names=read_row(str, seats, entry.names),
        scores=read_row(int, seats, entry.scores),
    )
