"""Spider, for searching."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from cardcore.bots.patience.compact import (
    ALONE,
    FACE_DOWN,
    UNSEEN,
    columns_of,
    count_face_down,
    packed,
    turned_up,
)
from cardcore.bots.patience.model import Left, Model
from cardcore.games import Move, Shift
from cardcore.games.board import Board
from cardcore.games.patience import TURN
from cardcore.games.places import Column, Stock
from cardcore.games.spider import Spider

State = tuple[tuple[bytes, ...], bytes]  # the columns, and the stock from its top
Step = tuple[int, int, int] | None  # from a column, to a column, so many cards; or None to deal
Parts = list[tuple[bytes, bytes]]  # of a column: what stays, and the run that is lifted

_WHOLE_SUITS = tuple(bytes(range(52 + suit, 3, -4)) for suit in range(4))

# What each of these adds to the distance.
_HIDDEN = 8
_IN_STOCK = 11
_COLUMN = 20  # that is not empty
_RUN = 10  # of one suit
_ON_OTHER_SUIT = -4  # a run that lies on the next rank
_OVER_LOWER = 3  # a run that lies on a lower card
_UNFILLED = 1000  # a space that keeps a hint from dealing


class SpiderModel(Model[State, Step]):
    """It leaves out nothing but the choice between empty columns, once that cannot matter."""

    game = Spider
    hint_effort = 1500
    stuck_effort = 300
    solver_effort = 55_000
    per_card = 12

    def read(self, board: Board) -> State:
        return tuple(columns_of(board)), packed(board.known(Stock.letter))[::-1]

    def steps(self, state: State) -> list[tuple[Step, State]]:
        return self._steps(state, _runs)

    def likely_steps(self, state: State) -> list[tuple[Step, State]]:
        """It parts no run."""
        return self._steps(state, lambda column: _runs(column)[-1:])

    def _steps(self, state: State, runs: Callable[[bytes], Parts]) -> list[tuple[Step, State]]:
        columns, stock = state
        is_deal_known = bool(stock) and UNSEEN not in stock
        spots: dict[int, list[int]] = {}  # by rank, the columns that take it
        for n, column in enumerate(columns):
            if column:
                spots.setdefault((column[-1] >> 2) - 1, []).append(n)
        spaces = [n for n, column in enumerate(columns) if not column]
        chosen = spaces if is_deal_known else spaces[:1]
        steps: list[tuple[Step, State]] = []
        for source, column in enumerate(columns):
            for under, run in runs(column):
                empty = chosen if under or is_deal_known else []
                for target in spots.get(run[0] >> 2, []) + empty:
                    after = list(columns)
                    after[source], after[target] = under, _settled(columns[target] + run)
                    steps.append(((source, target, len(run)), (tuple(after), stock)))
        if is_deal_known and not _must_fill(columns):
            dealt = (_settled(column + ALONE[stock[n]]) for n, column in enumerate(columns))
            steps.append((None, (tuple(dealt), stock[len(columns) :])))
        return steps

    def spell(self, step: Step, board: Board) -> Iterable[Move]:
        codes = board.codes(Column)
        return [Shift(codes[step[0]], codes[step[1]], step[2]) if step else TURN]

    def left(self, state: State) -> Left:
        columns, stock = state
        in_play = sum(map(len, columns)) + len(stock)
        return Left(sum(map(count_face_down, columns)), len(stock), in_play)

    def distance(self, state: State) -> int:
        columns, stock = state
        return sum(map(_disorder, columns)) + _IN_STOCK * len(stock)

    def rate(self, state: State) -> tuple[int, int]:
        """A plan that turns up no card ends in a deal, so it has to fill the empty columns."""
        columns, stock = state
        distance = self.distance(state)
        if stock and _must_fill(columns) and not any(UNSEEN in column for column in columns):
            return distance, distance + _UNFILLED * columns.count(b"")
        return distance, distance


def _must_fill(columns: tuple[bytes, ...]) -> bool:
    return not all(columns) and sum(map(len, columns)) >= len(columns)


def _settled(column: bytes) -> bytes:
    return turned_up(column[:-13]) if column.endswith(_WHOLE_SUITS) else column


@lru_cache(maxsize=1 << 13)
def _runs(column: bytes) -> Parts:
    """Each way to part the column under a run."""
    runs = []
    for n in reversed(range(len(column))):
        if column[n] == UNSEEN:
            break
        runs.append((turned_up(column[:n]), column[n:]))
        if column[n - 1] != column[n] + 4:
            break
    return runs


@lru_cache(maxsize=1 << 14)
def _disorder(column: bytes) -> int:
    down = count_face_down(column)
    total, under = _COLUMN * bool(column) + _HIDDEN * down, FACE_DOWN
    for card in column[down:]:
        if under != card + 4:
            gap = (under >> 2) - (card >> 2)
            total += _RUN + _ON_OTHER_SUIT * (gap == 1) + _OVER_LOWER * (gap < 0)
        under = card
    return total


MODEL = SpiderModel
