"""What a visitor's record keeps of their patiences."""

from __future__ import annotations

from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta

Count = Annotated[int, Meta(ge=0)]


class Ending(NamedTuple):
    """A game that has been won or given up."""

    key: str
    game: str
    rules: dict[str, int]
    is_won: bool
    moves: int
    seconds: int
    day: date | None  # of a daily deal


class Results(NamedTuple):
    """All the games of one patience under the same rules."""

    game: str
    rules: dict[str, int]
    played: Count = 0
    won: Count = 0
    streak: Count = 0  # wins in a row, up to the last game
    best_streak: Count = 0
    fewest_moves: Count | None = None  # in a win
    least_seconds: Count | None = None
    last: str = ""  # the key of the game that was counted last

    def counting(self, ending: Ending) -> Results:
        """With that game, unless it is the last that was counted."""
        if ending.key == self.last:
            return self
        counted = self._replace(played=self.played + 1, streak=0, last=ending.key)
        if not ending.is_won:
            return counted
        return counted._replace(
            won=self.won + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            fewest_moves=_least(self.fewest_moves, ending.moves),
            least_seconds=_least(self.least_seconds, ending.seconds),
        )


def _least(best: int | None, new: int) -> int:
    return new if best is None else min(best, new)
