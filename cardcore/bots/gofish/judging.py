"""What an ask cost in Go Fish: how many fewer books it wins than the expert's, in trials."""

from collections.abc import Iterable
from functools import partial
from itertools import repeat
from random import Random

from cardcore.bots.engine.search import POINT
from cardcore.bots.gofish import expert, reasons
from cardcore.bots.gofish.rollout import Deal, Rollout
from cardcore.bots.opponent import Judgement
from cardcore.bots.sampling import Trials, race
from cardcore.games import Ask, GoFishView, Move

_HEAT = 80  # deals
_HEATS = 6
_LEAST_MISTAKE = 0.2  # books


def evaluate(view: GoFishView, rng: Random) -> dict[Move, float]:
    (best,) = expert.decide(view, rng)
    trials = _try_beside(view, best, view.legal_moves, rng)
    return {move: round(trials.cost(move).mean, 2) for move in view.legal_moves}


def judge(view: GoFishView, moves: tuple[Move, ...], rng: Random) -> Judgement:
    """It begins as a hint does, so what a hint would give from this ``rng`` costs nothing."""
    (best,), (ask,) = expert.decide(view, rng), moves
    assert isinstance(ask, Ask)
    reason = reasons.against(view, best, ask)
    if ask == best:
        return Judgement(moves, reason, 0, is_equal=True, is_mistake=False)
    return _try_beside(view, best, moves, rng).judgement(ask, reason, _LEAST_MISTAKE)


def _try_beside(view: GoFishView, best: Ask, moves: Iterable[Move], rng: Random) -> Trials:
    rollout = Rollout(view)

    def worth(ask: Ask, deal: Deal) -> int:
        return POINT * rollout.books(deal, ask)

    asks = [ask for ask in (best, *moves) if isinstance(ask, Ask)]
    deals = map(rollout.deal, repeat(rng))
    return Trials(race({ask: partial(worth, ask) for ask in asks}, deals, _HEAT, _HEATS), best)
