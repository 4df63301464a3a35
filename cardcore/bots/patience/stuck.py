"""Whether any useful move is left."""

from collections import deque
from operator import lt

from cardcore.bots.patience.model import AnyModel
from cardcore.bots.patience.models import model_of
from cardcore.games import PatienceView
from cardcore.games.board import Board
from cardcore.games.patience import patience_of


def is_stuck(view: PatienceView) -> bool:
    """Whether the view makes it certain that no sequence of moves gets any further.

    To get further is to turn up a card, to play one from the stock or the waste, or to have more
    on the foundations than now. The search is short, and if it is cut off the answer is no.
    """
    if not view.legal_moves:
        return not view.is_over
    if view.stock_size and not view.stock_seen:
        return False
    board = Board.imagine(view)
    return not board.own_state and _leads_nowhere(model_of(patience_of(view), view.rules), board)


def _leads_nowhere(model: AnyModel, board: Board) -> bool:
    start = model.read(board)
    now, effort = model.left(start), model.stuck_effort
    seen, queue = {start}, deque([start])
    while queue and effort > 0:
        steps = model.steps(queue.popleft())
        effort -= len(steps) + 1
        for _, after in steps:
            if after not in seen:
                if any(map(lt, model.left(after), now)):
                    return False
                seen.add(after)
                queue.append(after)
    return not queue
