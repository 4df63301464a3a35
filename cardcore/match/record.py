"""A visitor's record: their totals, their last matches, and what their reviewed deals cost."""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta, convert

from cardcore.bots import LEVELS
from cardcore.games import GAMES
from cardcore.games.game import Row
from cardcore.match.model import Match, State
from cardcore.match.played import Played, played_at
from cardcore.match.presenters import PRESENTERS
from cardcore.tables.events import Viewer
from cardcore.tables.table import Document, Table

MOST_MATCHES = 20
MOST_COSTS = 30  # for each game
MOST_DEALS = 150  # a match of more is listed, but keeps no reviews
FRIENDS = "friends"  # stands for the level of a match with other people in it

_YEAR_3000 = 32_503_680_000


@dataclass
class _Kept:
    """What a match's reviews need."""

    game: Document
    luck: str
    own: list[tuple[int, int]]


class Entry(NamedTuple):
    """A match that has ended."""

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

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat, self.names)

    def played(self) -> Played | None:
        """None if it keeps no reviews. Raises ValueError, LookupError or TypeError for damage."""
        if self.kept is None:
            return None
        kept = convert(self.kept, _Kept)
        game, own = GAMES[self.game].restore(kept.game), tuple(range(*ends) for ends in kept.own)
        return Played(game, self.level, kept.luck, self.viewer, own)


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


@dataclass
class Record:
    """Its lists have the oldest first."""

    tallies: list[Tally]
    matches: list[Entry]
    costs: list[Cost]

    def __post_init__(self) -> None:
        if any(row.game not in PRESENTERS for rows in vars(self).values() for row in rows):
            raise ValueError("No such game")
        for entry in self.matches:
            if entry.level not in LEVELS or not 0 <= entry.seat < len(entry.names) == len(
                entry.scores
            ):
                raise ValueError("No play leads to this match")

    def add_match(self, entry: Entry) -> None:
        """Count the match, unless it is here already."""
        if self.find(entry.key):
            return
        self.matches = [*self.matches, entry][-MOST_MATCHES:]
        heading = entry.game, FRIENDS if entry.has_friends else entry.level
        tallies = {(tally.game, tally.against): tally for tally in self.tallies}
        old = tallies.get(heading, Tally(*heading, 0, 0, 0, 0))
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
            own = [(stretch.start, stretch.stop) for stretch in played.own]
            kept = _Kept(game.snapshot(), match.luck, own)
        about = played.key, game.name, match.level, has_friends, int(time.time())
        entry = Entry(
            *about, seat, played.viewer.names, game.scores, deals, seat in game.winners, kept
        )
        table.endings.append((person.visitor, entry))
