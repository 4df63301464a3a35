"""What a move cost."""

from random import Random
from typing import NamedTuple

from cardcore.bots.levels import opponent_for
from cardcore.bots.opponent import Judgement
from cardcore.games import Move, View
from cardcore.games.game import moves_due
from cardcore.games.replay import Replay
from cardcore.games.views import checked_rng


class Decision(NamedTuple):
    """A choice that a seat made: a card, a bid or a whole pass."""

    step: int  # where it starts in the replay
    view: View
    moves: tuple[Move, ...]


def evaluate(view: View, rng: Random) -> dict[Move, float]:
    """The points that each legal move is expected to cost: 0 for the best.

    The nearer the match is to its end, the more a cost also counts the chance of winning it.
    In a pass, a card costs what the best pass with that card does. Raises ValueError if the
    seat has no move to make.
    """
    return opponent_for(view).evaluate(view, checked_rng(rng))


def judge(view: View, moves: tuple[Move, ...], rng: Random) -> Judgement:
    """Weigh a whole decision. What ``hint`` gives from the same state of ``rng`` costs nothing.

    Raises as ``evaluate`` does, and ValueError if the decision is not legal.
    """
    opponent = opponent_for(view)
    if not len(moves) == len(set(moves).intersection(view.legal_moves)) == moves_due(view):
        raise ValueError("That decision could not have been made here.")
    return opponent.judge(view, moves, rng)


def decisions(replay: Replay, seat: int) -> list[Decision]:
    """The seat's decisions in a deal, leaving out those in which it had no choice."""
    found, step = [], 0
    while step < len(replay.steps):
        game = replay.steps[step].game
        view = game.view(game.turn)
        moves = tuple(each.move for each in replay.steps[step : step + moves_due(view)])
        if view.seat == seat and len(view.legal_moves) > 1:
            found.append(Decision(step, view, moves))
        step += len(moves)
    return found
