"""Choosing a move at either level, in any game."""

from random import Random

from cardcore.bots import (
    casual_gofish,
    casual_hearts,
    casual_spades,
    expert_gofish,
    expert_hearts,
    expert_spades,
)
from cardcore.games import GoFishView, HeartsView, Move, SpadesView, View
from cardcore.wording import listed, quoted

LEVELS = ("casual", "expert")


def choose_move(view: View, rng: Random, level: str) -> Move:
    """A legal move for the view's seat. The same view and state of ``rng`` give the same move.

    Raises ValueError for a level not in LEVELS, or if the seat has no move to make.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no level {quoted(str(level))}. Choose {listed(LEVELS, 'or')}.")
    check_has_move(view)
    is_expert = level == "expert"
    if isinstance(view, HeartsView):
        return expert_hearts.choose(view, rng).card if is_expert else casual_hearts.choose(view)
    if isinstance(view, SpadesView):
        return expert_spades.choose(view, rng) if is_expert else casual_spades.choose(view)
    if isinstance(view, GoFishView):
        return (expert_gofish.choose if is_expert else casual_gofish.choose)(view, rng)
    raise TypeError(f"No opponent plays from a {type(view).__name__}")


def check_has_move(view: View) -> None:
    """Raises ValueError unless it is the turn of the view's seat."""
    if not view.legal_moves:
        raise ValueError("The match is over." if view.is_over else "It is not your turn.")
