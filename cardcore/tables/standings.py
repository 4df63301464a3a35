"""Who has won what at a table. People go by their names, which outlast a seat and a browser."""

from __future__ import annotations

import time
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cardcore.tables.names import folded

MOST_RESULTS = 10  # the latest, which keep their reviews
MOST_PEOPLE = 30  # those who played last
_NIGHT = 6 * 3600  # seconds without a result, after which the next belongs to another night


class Side(NamedTuple):
    """A player or a team in a result."""

    names: tuple[str, ...]
    score: int
    has_won: bool


class Result(NamedTuple):
    """How a match ended. One that was given up has no winner."""

    number: int  # of the match among the table's, from 1
    title: str
    ended_at: int
    deals: int
    sides: tuple[Side, ...]
    people: tuple[str, ...]  # the names that are not the computer's
    why: str

    @property
    def winners(self) -> list[str]:
        return [name for side in self.sides if side.has_won for name in side.names]


class Line(NamedTuple):
    """One person's matches."""

    name: str
    played: int
    wins: dict[str, int]  # by the game's title
    tonight: int  # wins on the night of the latest result


class Standings(Struct, frozen=True, omit_defaults=True):
    """The lists have the oldest first."""

    lines: tuple[Line, ...] = ()
    results: tuple[Result, ...] = ()  # the first may have been cleared, but be on someone's screen
    first: int = 1  # the number of the first match that counts

    @property
    def oldest_review(self) -> int:
        """The number of the first match whose reviews are kept."""
        return max(self.first, self.results[0].number if self.results else 0)

    def line_of(self, name: str) -> Line:
        """Their wins ``tonight`` are those of the latest result's night."""
        found = (line for line in self.lines if folded(line.name) == folded(name))
        return next(found, Line(name, 0, {}, 0))

    def is_same_night(self, moment: float | None = None) -> bool:
        """Whether that moment, or the present, is on the night of the latest result."""
        return bool(self.results) and (moment or time.time()) - self.results[-1].ended_at < _NIGHT

    def with_result(self, result: Result) -> Standings:
        """A match that was given up is listed for its reviews, but not counted."""
        if result.number < self.first:
            return replace(self, results=(result,))
        now = self
        if not self.is_same_night(result.ended_at):
            now = replace(self, lines=tuple(line._replace(tonight=0) for line in self.lines))
        for name in result.people if result.winners else ():
            now = now._counting(name, result.title, has_won=name in result.winners)
        return replace(now, results=(*now.results, result)[-MOST_RESULTS:])

    def _counting(self, name: str, title: str, *, has_won: bool) -> Standings:
        old = self.line_of(name)
        wins = {**old.wins, title: old.wins.get(title, 0) + 1} if has_won else old.wins
        others = [line for line in self.lines if line is not old]
        new = Line(name, old.played + 1, wins, old.tonight + has_won)
        return replace(self, lines=(*others, new)[-MOST_PEOPLE:])
