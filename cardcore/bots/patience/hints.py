"""Hints, and what each move costs. Both are worked out from the player's view alone."""

from copy import copy
from random import Random

from cardcore.bots.opponent import Hint, Judgement, Opponent
from cardcore.bots.patience import reasons
from cardcore.bots.patience.model import play_out
from cardcore.bots.patience.models import model_of
from cardcore.bots.patience.planner import plan_from, search
from cardcore.bots.patience.stuck import is_stuck
from cardcore.games import Move, PatienceView
from cardcore.games.board import Board
from cardcore.games.patience import TURN, patience_of


def hint(view: PatienceView, _: Random) -> Hint:
    """The first move of the best plan, or else a look at the stock, or else no move."""
    if is_stuck(view):
        return Hint((), reasons.STUCK)
    model, board = model_of(patience_of(view), view.rules), Board.imagine(view)
    start = model.read(board)
    path = plan_from(model, start).path
    if path := path or ([] if board.is_stock_known else model.before_turning(start)):
        move, reason = reasons.explain(board, play_out(model, (step for step, _ in path), board))
        # A rule that depends on something that the view does not show may forbid it.
        if move in view.legal_moves:
            return Hint((move,), reason)
    if TURN in view.legal_moves and not board.is_stock_known:
        return Hint((TURN,), reasons.UNSEEN_STOCK)
    return Hint((), reasons.NOTHING_FOUND)


def decide(view: PatienceView, rng: Random) -> tuple[Move, ...]:
    return hint(view, rng).moves or view.legal_moves[:1]


def evaluate(view: PatienceView, rng: Random) -> dict[Move, float]:
    """About how many cards further from a win each move leaves the game than the hint does.

    Each is judged by where a short plan after it ends. One that the model leaves out as needless
    is judged by the position as it stands.
    """
    model, board = model_of(patience_of(view), view.rules), Board.imagine(view)
    start = model.read(board)
    steps, ends = model.steps(start), dict[Move, int]()
    for step, after in steps:
        path = search(model, after, model.hint_effort // len(steps)).path
        distance = model.distance(path[-1][1] if path else after)
        move = next(play_out(model, [step], copy(board)))
        ends[move] = min(distance, ends.get(move, distance))
    distances = {move: ends.get(move, model.distance(start)) for move in view.legal_moves}
    least = distances[decide(view, rng)[0]]
    return {move: max(each - least, 0) / model.per_card for move, each in distances.items()}


def judge(view: PatienceView, moves: tuple[Move, ...], rng: Random) -> Judgement:
    """A cost is too rough to call a move a mistake. Only a post-mortem can show that."""
    cost = evaluate(view, rng)[moves[0]]
    return Judgement(decide(view, rng), hint(view, rng).reason, cost, not cost, is_mistake=False)


OPPONENT = Opponent(decide, decide, hint, evaluate, judge, can_give_up=True)
