"""The opponents of a game that brings none: they play imagined deals out by its own rules."""

from random import Random

from cardcore.bots.engine.search import POINT
from cardcore.bots.sampling import Sampler, Trials, Worths
from cardcore.games import Move, View
from cardcore.games.game import game_of
from cardcore.games.imagining import Imagination, play_out
from cardcore.games.moves import advice
from cardcore.games.state import Row

# Effort is counted in moves and not in seconds, so that every machine makes the same choice.
_EXPERT_MOVES = 3000
_CASUAL_MOVES = 200
_LEAST_DEALS = 2


def try_moves(view: View, rng: Random, budget: int) -> Worths:
    """Play each move out on one imagined deal after another, until so many moves are spent."""
    imagination, deals = Imagination(view), 0
    worths: dict[Move, list[int]] = {move: [] for move in view.legal_moves}
    while budget > 0 or deals < _LEAST_DEALS:
        game, luck = imagination.deal(rng), rng.getrandbits(32)
        for move, so_far in worths.items():
            points, moves = play_out(game, move, Random(luck))
            so_far.append(worth(view, points))
            budget -= moves
        deals += 1
    return worths


def worth(view: View, points: Row) -> int:
    """A deal's points to the view's seat: its own, against the mean of its rivals'."""
    game = game_of(view)
    side = 2 if game.has_partners else len(points)
    rivals = [each for seat, each in enumerate(points) if (seat - view.seat) % side]
    lead = POINT * points[view.seat] - POINT * sum(rivals) // len(rivals)
    return lead if game.wants_points else -lead


def _explain(view: View, trials: Trials, other: Move) -> str:
    if (gain := round(trials.cost(other).mean, 1)) == 0:
        return f"In trials it comes to much the same if you {advice(other)}."
    return f"In trials it does {gain} points a deal better than if you {advice(other)}."


def _casual(view: View, rng: Random) -> Move:
    worths = try_moves(view, rng, _CASUAL_MOVES)
    return max(worths, key=lambda move: sum(worths[move]))


def _try_hard(view: View, rng: Random, effort: int) -> Worths:
    return try_moves(view, rng, effort * _EXPERT_MOVES)


OPPONENT = Sampler(_try_hard, _explain).opponent(_casual)
