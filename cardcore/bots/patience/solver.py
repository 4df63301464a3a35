"""The search for a win, with every card known.

It keeps a queue for each number of steps from the start, and takes the best state from each in
turn. So every sweep is one more try at a whole game, and an early mistake cannot trap it. If the
queues run dry, it has seen every position that can be reached, and the game is proved lost.
"""

from collections.abc import Callable, Collection, Sequence
from heapq import heappop, heappush
from typing import Generic, NamedTuple

from cardcore.bots.patience.model import Model, State, Step, play_out
from cardcore.bots.patience.models import model_of
from cardcore.bots.patience.trail import Trail, path_to
from cardcore.games import Move
from cardcore.games.board import Board
from cardcore.games.patience import Patience


class Search(NamedTuple, Generic[State, Step]):
    """What a search found. With neither a win nor lost states, it ran out of effort."""

    win: list[tuple[Step, State]] | None
    lost: Collection[State]  # the start, and all that follow from it
    effort: int  # that it spent


class Verdict(NamedTuple):
    """With no line, and not lost, the answer is not known."""

    line: tuple[Move, ...] | None  # that wins
    is_lost: bool


def solve(game: Patience, effort: int | None = None) -> Verdict:
    """Whether the game can be won from where it stands. The effort is by default its model's."""
    model, board = model_of(type(game), game.rules), Board(game)
    win, lost, _ = search(model, model.read(board), effort or model.solver_effort)
    return Verdict(None if win is None else line_of(model, board, win), bool(lost))


def search(
    model: Model[State, Step], start: State, effort: int, lost: Collection[State] = ()
) -> Search[State, Step]:
    """It does not look into states that are known to be ``lost``."""
    if not model.distance(start):
        return Search([], (), 0)
    first = _sweep(model, model.likely_steps, start, effort, lost)
    if not first.lost or type(model).likely_steps is Model.likely_steps:
        return first
    second = _sweep(model, model.steps, start, effort - first.effort, lost)
    return second._replace(effort=first.effort + second.effort)


def _sweep(
    model: Model[State, Step],
    steps_from: Callable[[State], Sequence[tuple[Step, State]]],
    start: State,
    effort: int,
    lost: Collection[State],
) -> Search[State, Step]:
    trail: Trail[State, Step] = {start: None}
    queues, depth, spent = {0: [(0, start)]}, 0, 0
    while queues and spent < effort:
        if depth not in queues:
            depth = min((each for each in queues if each > depth), default=min(queues))
        _, state = heappop(queues[depth])
        if not queues[depth]:
            del queues[depth]
        steps = steps_from(state)
        spent += len(steps) + 1
        depth += 1
        for step, after in steps:
            if after not in trail and after not in lost:
                trail[after] = step, state
                if not (distance := model.distance(after)):
                    return Search(path_to(after, trail), (), spent)
                heappush(queues.setdefault(depth, []), (distance, after))
    return Search(None, () if queues else trail.keys(), spent)


def line_of(
    model: Model[State, Step], board: Board, win: list[tuple[Step, State]]
) -> tuple[Move, ...]:
    """The moves of a win, which are made on the board."""
    return tuple(play_out(model, [step for step, _ in win], board))
