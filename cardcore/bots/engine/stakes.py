"""A cost in a player's own terms. A search's worth mixes points with the match; this parts them."""

from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.search import POINT, Search
from cardcore.bots.engine.trial import Plan

_MOSTLY = 0.8  # points that make up this share of a cost leave nothing to say of the match
_LEAST_CHANGE = 0.015  # in a chance; any less could be lost in the rounding


class Chance(NamedTuple):
    """Something about the match that a move can make more or less likely."""

    wording: str  # a sentence, with the chance after the {best} move and after a {worse}
    of: Callable[[Outcome], float]
    sign: int  # 1 if the player wants it, and -1 if not


class Stakes(NamedTuple):
    """What an outcome means for one seat."""

    points: Callable[[Outcome], float]  # that it gains on its rivals, whatever the score
    chances: Sequence[Chance]

    def lost_by(self, search: Search, plan: Plan) -> tuple[float, float, str]:
        """The points that the plan gives up, and any chance of the match, with its sentence."""

        def means(of: Callable[[Outcome], float]) -> tuple[float, float]:
            deals, of = len(search.outcomes[plan]), cache(of)
            best, worse = (search.outcomes[each][:deals] for each in (search.best, plan))
            return fmean(map(of, best)), fmean(map(of, worse))

        if (cost := search.cost(plan).mean / POINT) <= 0:
            return 0, 0, ""
        best, worse = means(self.points)
        points = max(0, best - worse)
        if points >= _MOSTLY * cost:
            return points, 0, ""
        harms = []
        for chance in self.chances:
            best, worse = means(chance.of)
            sentence = chance.wording.format(best=f"{best:.0%}", worse=f"{worse:.0%}")
            harms.append((chance.sign * (best - worse), sentence))
        harm, sentence = max(harms)
        return (points, harm, sentence) if harm >= _LEAST_CHANGE else (points, 0, "")
