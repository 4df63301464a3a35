"""Hints and judgements at Cribbage. Both come from the same weighing as the expert's move."""

from random import Random

from cardcore.bots.cribbage.expert import Weighed, weigh
from cardcore.bots.cribbage.reasons import LEAST_RISK, explain, risk
from cardcore.bots.engine.search import BEYOND_NOISE
from cardcore.bots.opponent import Hint, Judgement
from cardcore.games import Move
from cardcore.games.cribbage import CribbageView

_LEAST_MISTAKE = 0.75  # points
_TRIFLE = 0.05


def hint(view: CribbageView, rng: Random) -> Hint:
    weighed = weigh(view, rng)
    return Hint(weighed[0].cards, _commend(view, weighed))


def evaluate(view: CribbageView, rng: Random) -> dict[Move, float]:
    weighed = weigh(view, rng)
    return {
        move: round(next(each.cost.mean for each in weighed if move in each.cards), 2)
        for move in view.legal_moves
    }


def judge(view: CribbageView, moves: tuple[Move, ...], rng: Random) -> Judgement:
    best, *_ = weighed = weigh(view, rng)
    made = next(each for each in weighed if set(each.cards) == set(moves))
    if made is best:
        return Judgement(best.cards, _commend(view, weighed), 0, is_equal=True, is_mistake=False)
    cost, error = made.cost
    risked, match = risk(best, made), ""
    if risked >= LEAST_RISK:
        match = (
            f"You win the match about {best.chance:.0%} of the time with its choice, and "
            f"{made.chance:.0%} with yours."
        )
    return Judgement(
        best=best.cards,
        reason=explain(view, best, made, was_chosen=True),
        cost=round(cost, 2),
        is_equal=cost <= _TRIFLE,
        is_mistake=cost > max(_LEAST_MISTAKE, BEYOND_NOISE * error),
        points=round(max(best.points - made.points, 0), 2),
        risk=risked if match else 0,
        match=match,
    )


def _commend(view: CribbageView, weighed: list[Weighed]) -> str:
    """Against the best of another rank."""
    best = weighed[0]
    others = (each for each in weighed if each.cards[0].rank is not best.cards[0].rank)
    return explain(view, best, next(others, weighed[-1]), was_chosen=False)
