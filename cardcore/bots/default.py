"""The opponents of a game that brings none: they play imagined deals out by its own rules."""

from collections.abc import Iterable
from random import Random

from cardcore.bots.engine.search import POINT
from cardcore.bots.sampling import Sampler, Trials, Worths
from cardcore.games import Move, View
from cardcore.games.imagining import Imagination, play_out
from cardcore.games.moves import likely
from cardcore.games.state import Row
from cardcore.games.views import game_of

# Effort is counted in moves and not in seconds, so that every machine makes the same choice.
_EXPERT_MOVES = 3000
_CASUAL_MOVES = 200
_LEAST_DEALS = 2


def try_moves(view: View, moves: Iterable[Move], rng: Random, budget: int) -> Worths:
    """Play each move out on one imagined deal after another, until so many moves are spent."""
    imagination, deals = Imagination(view), 0
    worths: dict[Move, list[int]] = {move: [] for move in moves}
    while budget > 0 or deals < _LEAST_DEALS:
        game, luck = imagination.deal(rng), rng.getrandbits(32)
        for move, so_far in worths.items():
            points, spent = play_out(game, move, Random(luck))
            so_far.append(worth(view, points))
            budget -= spent
        deals += 1
    return worths


def worth(view: View, points: Row) -> int:
    """A deal's points to the view's seat: its own, against the mean of its rivals'."""
    game = game_of(view)
    side = 2 if len(points) in game.partners_at else len(points)
    rivals = [each for seat, each in enumerate(points) if (seat - view.seat) % side]
    lead = POINT * points[view.seat] - POINT * sum(rivals) // len(rivals)
    return lead if game.wants_points else -lead


def explain(view: View, trials: Trials, other: Move) -> str:
    """A reason that needs no knowledge of the game."""
    (gain, error), advice = trials.cost(other), game_of(view).words.advice(view, other)
    if round(gain, 1) <= error:
        return f"It comes to much the same if you {advice}."
    return f"On average it does {gain:.1f} points a deal better than if you {advice}."


def _casual(view: View, rng: Random) -> Move:
    worths = try_moves(view, likely(view.legal_moves), rng, _CASUAL_MOVES)
    return max(worths, key=lambda move: sum(worths[move]))


def _try_hard(view: View, rng: Random, effort: int) -> Worths:
    moves = dict.fromkeys([*likely(view.legal_moves), *view.legal_moves])
    return try_moves(view, moves, rng, effort * _EXPERT_MOVES)


OPPONENT = Sampler(_try_hard, explain).opponent(_casual)
