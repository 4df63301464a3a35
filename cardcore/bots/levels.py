"""Asking any game's opponents for a move or a hint."""

from random import Random
from typing import Any

from cardcore.bots.coaching import Coaching
from cardcore.bots.opponent import Hint, Opponent
from cardcore.bots.registry import opponent_of
from cardcore.games import Move, View
from cardcore.games.views import checked_rng, game_of
from cardcore.wording import listed, quoted

LEVELS = ("casual", "expert")


def choose_move(view: View, rng: Random, level: str) -> Move:
    """A legal move for the view's seat. The same view and state of ``rng`` give the same move.

    Raises ValueError for a level not in LEVELS, or if the seat has no move to make.
    """
    return decide(view, rng, level)[0]


def decide(view: View, rng: Random, level: str) -> tuple[Move, ...]:
    """As ``choose_move``, but the seat's whole decision: in a pass, every card still to go."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {quoted(str(level))}. Choose {listed(LEVELS, 'or')}.")
    opponent = opponent_for(view)
    return (opponent.expert if level == "expert" else opponent.casual)(view, checked_rng(rng))


def hint(view: View, rng: Random) -> Hint:
    """What the expert would do in the view's seat. Raises ValueError if it has no move."""
    opponent = opponent_for(view)
    if len(view.legal_moves) == 1 and not opponent.can_give_up:
        return Hint(view.legal_moves, "It is your only legal move.")
    return opponent.hint(view, checked_rng(rng))


def coach(view: View, rng: Random) -> Coaching | None:
    """What the game's coach, if it has one, says of the decision. Raises as ``hint`` does.

    Given the same state of ``rng`` as a hint, it can work with the same trials.
    """
    opponent = opponent_for(view)
    return opponent.coach(view, rng) if opponent.coach else None


def opponent_for(view: View) -> Opponent[Any]:
    """Raises ValueError unless the view's seat is to move, and TypeError for an unknown game."""
    if not isinstance(view, View):
        raise TypeError("A bot is given a view, such as game.view(game.turn), and never the game.")
    if not view.legal_moves:
        raise ValueError("The match is over." if view.is_over else "It is not your turn.")
    return opponent_of(game_of(view))
