"""FreeCell, for searching."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from cardcore.bots.patience import onepack
from cardcore.bots.patience.compact import ALONE, columns_of, packed
from cardcore.bots.patience.model import Left, Model
from cardcore.bots.patience.onepack import CELL, HOME, SPACE, TAKES, Homes, Step
from cardcore.games import Move
from cardcore.games.board import Board
from cardcore.games.freecell import FreeCell
from cardcore.games.places import Cell

State = tuple[tuple[bytes, ...], bytes, Homes]  # the columns and the cells, both sorted
Lift = tuple[bytes, list[bytes], bytes, Homes]  # some cards in the hand, and what they leave

_CELLS = 4


@dataclass(frozen=True, eq=False)
class _Weights:
    """What each of these adds to the distance."""

    card: int
    over_lower: int  # a card that lies above a lower one
    out_of_run: int  # a card that could not have been built where it lies
    over_next: int  # a card that lies above one that could go home
    column: int  # that is not empty
    cells: tuple[int, ...]  # by how many are full

    def distance(self, state: State) -> int:
        columns, cells, homes = state
        return sum([_disorder(column, homes, self) for column in columns]) + self.cells[len(cells)]


# Each leads a short search astray in some deals, but seldom in the same ones.
_BALANCED = _Weights(8, 8, 12, 5, 28, (0, 28, 60, 96, 136))
_SORTING = _Weights(10, 20, 4, 0, 20, (0, 20, 44, 70, 100))
_HURRYING = _Weights(20, 2, 10, 10, 20, (0, 20, 44, 70, 100))


class FreeCellModel(Model[State, Step]):
    """It leaves out only what a safe move to a foundation makes needless."""

    game = FreeCell
    hint_effort = 4500
    stuck_effort = 150
    solver_effort = 65_000
    per_card = 25

    def read(self, board: Board) -> State:
        cells = bytes(sorted(packed(board.cards_in(Cell))))
        return tuple(sorted(columns_of(board))), cells, onepack.homes_of(board)

    def steps(self, state: State) -> list[tuple[Step, State]]:
        columns, cells, homes = state
        spots: dict[int, list[int]] = {}  # by card, the columns that take it
        for n, column in enumerate(columns):
            for card in TAKES[column[-1]] if column else ():
                spots.setdefault(card, []).append(n)
        spaces = columns.count(b"")  # they are sorted first
        most = (_CELLS - len(cells) + 1) << spaces
        steps: list[tuple[Step, State]] = []
        for run, rest, held, built in _lifts(state):
            card = run[0]
            if len(run) == 1 and card in homes:
                after = tuple(sorted(rest)), held, onepack.with_card(homes, card)
                if onepack.is_safe(card, homes):
                    return [((card, HOME), after)]
                steps.append(((card, HOME), after))
            if card in spots and len(run) <= most:
                for n in spots[card]:
                    steps.append(((card, columns[n][-1]), (_put(rest, n, run), held, built)))
            if spaces and len(run) <= most // 2 and run not in columns:
                steps.append(((card, SPACE), (_put(rest, 0, run), held, built)))
            if len(run) == 1 and held is cells and len(cells) < _CELLS:
                after = tuple(sorted(rest)), bytes(sorted(cells + run)), built
                steps.append(((card, CELL), after))
        return steps

    def spell(self, step: Step, board: Board) -> Iterable[Move]:
        return onepack.spell(step, board)

    def left(self, state: State) -> Left:
        return Left(0, 0, onepack.count_in_play(state[2]))

    def distance(self, state: State) -> int:
        return _BALANCED.distance(state)

    def other_distances(self) -> Iterable[Callable[[State], int]]:
        return _SORTING.distance, _HURRYING.distance


def _lifts(state: State) -> Iterator[Lift]:
    """Whatever can be picked up."""
    columns, cells, homes = state
    for n, column in enumerate(columns):
        for under, run in _runs(column):
            rest = list(columns)
            rest[n] = under
            yield run, rest, cells, homes
    rest = list(columns)
    for card in cells:
        yield ALONE[card], rest, cells.replace(ALONE[card], b""), homes
    for card in onepack.worth_taking_back(homes):
        yield ALONE[card], rest, cells, onepack.without_card(homes, card)


def _put(columns: list[bytes], n: int, run: bytes) -> tuple[bytes, ...]:
    after = columns.copy()
    after[n] += run
    after.sort()
    return tuple(after)


@lru_cache(maxsize=1 << 13)
def _runs(column: bytes) -> list[tuple[bytes, bytes]]:
    """Each way to part the column under a run."""
    runs = []
    for n in reversed(range(len(column))):
        runs.append((column[:n], column[n:]))
        if column[n] not in TAKES[column[n - 1]]:
            break
    return runs


@lru_cache(maxsize=1 << 14)
def _disorder(column: bytes, homes: Homes, weights: _Weights) -> int:
    total, lowest = weights.column * bool(column), 13
    for n, card in enumerate(column):
        total += weights.card
        if card >> 2 > lowest:
            total += weights.over_lower
        else:
            lowest = card >> 2
        if n and card not in TAKES[column[n - 1]]:
            total += weights.out_of_run
        if card in homes:
            total += weights.over_next * (len(column) - n - 1)
    return total


MODEL = FreeCellModel
