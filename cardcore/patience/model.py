"""What a table keeps beside a patience. Each class's fields are its stored form."""

import time
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from cardcore.games import Move, write_move
from cardcore.games.game import news_of
from cardcore.games.patience import Patience
from cardcore.games.words import Told
from cardcore.match.patience_record import Count

LONGEST_THOUGHT = 300  # seconds; the clock takes a longer pause for time away
MOST_MOVES = 5000  # which bounds what a table stores, and what Undo replays

Seconds = Annotated[float, Meta(ge=0, lt=1e11)]


class Attempt(Struct):
    """One playing of a deal. Its moves are its history, so undo has no limit."""

    game: Patience
    key: str  # names it in the record
    is_named: bool = False  # its player asked for this very deal
    is_winnable: bool = False  # the solver has found a win
    is_counted: bool = True  # the record is still to hear how it ends
    has_moved: bool = False  # even if it has been restarted since
    is_second_try: bool = False  # from a review, which showed the hidden cards
    day: date | None = None  # of a daily deal
    to_beat: Count = 0  # the moves in which a friend won these cards
    undone: list[str] = []  # the moves of each step that Redo can make, the next last
    last_step: Count = 1  # how many moves Undo takes back
    seconds: Seconds = 0  # up to the last move
    moved_at: Seconds = 0  # 0 until the first

    @property
    def moves(self) -> int:
        return len(self.game.moves)

    @property
    def is_under_way(self) -> bool:
        return self.has_moved and not self.game.is_over

    @property
    def clock(self) -> float:
        """The seconds that it has taken so far."""
        return min(self.seconds + max(time.time() - self.moved_at, 0), self.clock_stops_at)

    @property
    def clock_stops_at(self) -> float:
        """Unless there is another move."""
        return self.seconds + LONGEST_THOUGHT * bool(self.moved_at and not self.game.is_over)

    def play(self, moves: list[Move]) -> list[Told]:
        """Make them as one step, and return the last one's news. Raises IllegalMoveError."""
        self._tick()
        for move in moves:
            self.game.play(move)
        if self.undone[-1:] == [" ".join(map(write_move, moves))]:
            self.undone.pop()
        else:
            self.undone = []
        self.has_moved, self.last_step = True, len(moves)
        return list(news_of(self.game))

    def undo(self) -> None:
        """Take back the last step. There must be one."""
        self._tick()
        moves = self.game.moves
        kept = max(len(moves) - self.last_step, 0)
        self.undone.append(" ".join(map(write_move, moves[kept:])))
        self.game, self.last_step = self.game.rewound(kept), 1

    def restart(self) -> None:
        """It is still the same game to the record."""
        self.game, self.undone, self.last_step = self.game.rewound(0), [], 1
        self.seconds = self.moved_at = 0

    def _tick(self) -> None:
        self.seconds, self.moved_at = round(self.clock, 1), time.time()


class Sitting(Struct):
    """A visitor's table of one patience."""

    attempt: Attempt | None = None
    given_up: Attempt | None = None  # the last that was, for its review
    number: Count = 0  # what the next move must carry; none repeats
    is_any_deal: bool = False  # the player's last choice
    turn: Count = 0  # where the last deal stands among those that can be won
