"""An expert at a game of tricks: its moves, hints and judgements, all from the one search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from cardcore.bots.engine.reasons import Reasons
from cardcore.bots.engine.search import BEYOND_NOISE, POINT, QUICK, THOROUGH, Effort, Search
from cardcore.bots.engine.stakes import Stakes
from cardcore.bots.engine.trial import Plan
from cardcore.bots.opponent import AnyView, Hint, Judgement
from cardcore.games import Move

Wanted = Sequence[tuple[Move, ...]]  # moves that a search must try, however poor they look

_LEAST_MISTAKE = 20  # trifles


@dataclass(frozen=True)
class Expert(Generic[AnyView]):
    """Made from a game's way to weigh plans, its reasons for the best, and its stakes."""

    weigh: Callable[[AnyView, Random, Effort, Wanted], Search]
    explain: Callable[[AnyView, Search, Plan | None], Reasons]
    stakes: Callable[[AnyView], Stakes]

    def decide(self, view: AnyView, rng: Random) -> tuple[Move, ...]:
        return self.weigh(view, rng, QUICK, ()).best.moves

    def hint(self, view: AnyView, rng: Random) -> Hint:
        search = self.weigh(view, rng, QUICK, ())
        return Hint(search.best.moves, next(self.explain(view, search, None)))

    def evaluate(self, view: AnyView, rng: Random) -> dict[Move, float]:
        search = self.weigh(view, rng, THOROUGH, [(move,) for move in view.legal_moves])
        gaps = {move: search.cost(search.plan_for([move])) for move in view.legal_moves}
        return {move: _in_points(gap.mean) for move, gap in gaps.items()}

    def judge(self, view: AnyView, moves: tuple[Move, ...], rng: Random) -> Judgement:
        """It begins as a hint does, so what a hint would give from this ``rng`` costs nothing."""
        search = self.weigh(view, rng, QUICK, ())
        if search.chooses(moves):
            reason = next(self.explain(view, search, None))
            return Judgement(search.best.moves, reason, 0, True, False)
        search = self.weigh(view, rng, THOROUGH, [moves])
        plan = search.plan_for(moves)
        cost, error = search.cost(plan)
        points, risk, match = self.stakes(view).lost_by(search, plan)
        return Judgement(
            best=search.best.moves,
            reason=next(self.explain(view, search, Plan(moves))),
            cost=_in_points(cost),
            is_equal=cost <= search.trifle,
            is_mistake=cost >= max(_LEAST_MISTAKE * search.trifle, BEYOND_NOISE * error),
            points=round(points, 2),
            risk=risk,
            match=match,
        )


def _in_points(worth: float) -> float:
    return round(max(0.0, worth / POINT), 2)
