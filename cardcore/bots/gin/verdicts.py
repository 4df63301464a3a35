"""Hints at Gin Rummy, and the cost of a move: what it loses in trials beside the expert's."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from cardcore.bots.gin.expert import Expert
from cardcore.bots.gin.reasons import reason
from cardcore.bots.gin.rollout import Rollout
from cardcore.bots.opponent import Hint, Judgement
from cardcore.bots.sampling import Trials
from cardcore.games import Move
from cardcore.games.gin import GinRummyView

_DEALS = 240
_LEAST_DEALS = 24
_DRAGGING = 20  # turns; after so many there are ever fewer deals, so that no review is long
_LEAST_MISTAKE = 2  # points


def hint(view: GinRummyView, rng: Random) -> Hint:
    best, trials = (expert := Expert(view)).choose(rng)
    return Hint((best,), reason(expert, best, best, trials))


def evaluate(view: GinRummyView, rng: Random) -> dict[Move, float]:
    best, _ = (expert := Expert(view)).choose(rng)
    trials = _try(expert, best, view.legal_moves, rng)
    return {move: round(trials.cost(move).mean, 2) for move in view.legal_moves}


def judge(view: GinRummyView, moves: tuple[Move, ...], rng: Random) -> Judgement:
    """It begins as a hint does, so what a hint would give from this ``rng`` costs nothing."""
    [move], (best, trials) = moves, (expert := Expert(view)).choose(rng)
    if move == best:
        why = reason(expert, best, move, trials)
        return Judgement((best,), why, cost=0, is_equal=True, is_mistake=False)
    trials = _try(expert, best, [best, move], rng)
    return trials.judgement(move, reason(expert, best, move, trials), _LEAST_MISTAKE)


def _try(expert: Expert, best: Move, moves: Iterable[Move], rng: Random) -> Trials:
    rollout, turns = Rollout(expert.view, expert.reading), sum(map(len, expert.view.discarded))
    deals = max(_DEALS * _DRAGGING**2 // max(turns, _DRAGGING) ** 2, _LEAST_DEALS)
    worlds = list(islice(rollout.worlds(rng), deals))
    return Trials({move: [rollout.worth(move, world) for world in worlds] for move in moves}, best)
