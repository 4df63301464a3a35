"""Computer opponents and hints. They are given a seat's view and nothing else."""

from random import Random
from typing import NamedTuple

from cardcore.bots import casual_gofish, casual_hearts, casual_spades
from cardcore.games import GoFishView, HeartsView, Move, SpadesView, View

__all__ = ["LEVELS", "Hint", "choose_move", "hint"]

LEVELS = ("casual", "expert")


class Hint(NamedTuple):
    """The expert's choice, and one short sentence that is true of it."""

    moves: tuple[Move, ...]  # all the cards still to pass, or else one move
    reason: str


def choose_move(view: View, rng: Random, level: str) -> Move:
    """A legal move for the view's seat. The same view and state of ``rng`` give the same move.

    Raises ValueError for a level not in LEVELS, or if the seat has no move to make.
    """
    if level not in LEVELS:
        raise ValueError("The level must be casual or expert.")
    if not view.legal_moves:
        raise ValueError("This seat has no move to make.")
    if isinstance(view, HeartsView):
        return casual_hearts.choose(view)
    if isinstance(view, SpadesView):
        return casual_spades.choose(view)
    assert isinstance(view, GoFishView)
    return casual_gofish.choose(view, rng)


def hint(view: View, rng: Random) -> Hint:
    """What the expert would do in the view's seat. Raises ValueError if it has no move."""
    if isinstance(view, HeartsView) and view.is_passing and view.legal_moves:
        return Hint(casual_hearts.cards_to_pass(view), "These are your most dangerous cards.")
    return Hint((choose_move(view, rng, "expert"),), "This move is legal.")
