"""The search behind a hint, whose plans cannot go round in circles.

It always goes on from the best state that it has found, and its plan leads to the first of the best
places to end. "Best" depends on the state alone, and never on the way there. So, one step along the
plan, a new search looks at nothing that the old one had not until it has found the rest of that
very plan. It then keeps to it, or changes to one that ends strictly better. Either the end improves
or the way to it shortens, and neither can go on for ever.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any, Generic, NamedTuple

from cardcore.bots.patience.model import Model, State, Step
from cardcore.bots.patience.trail import Trail, path_to

Distance = Callable[[State], int]

_REMEMBERED = 2000
_plans: dict[object, "Plan[Any, Any]"] = {}


class Plan(NamedTuple, Generic[State, Step]):
    """The way to the best position that was found. It is empty if that is the present one."""

    path: list[tuple[Step, State]]
    wins: bool
    is_final: bool  # it wins, or there was nothing more to search


def plan_from(model: Model[State, Step], start: State) -> Plan[State, Step]:
    """The first of the model's ways of searching that finds a win, or else its main one.

    Along a winning plan, its own way goes on finding it. Only an earlier way can take over, so
    this makes no circle either.
    """
    plan = _remembered(model, start, None)
    others = () if plan.is_final else model.other_distances()
    return next((p for each in others if (p := _remembered(model, start, each)).wins), plan)


def search(
    model: Model[State, Step], start: State, effort: int, distance: Distance[State] | None = None
) -> Plan[State, Step]:
    """It goes by the model's ``rate``, unless it is given a distance."""
    rate = (lambda state: (each := distance(state), each)) if distance else model.rate
    order, least = rate(start)
    best, queue = start, [(order, start)]
    trail: Trail[State, Step] = {start: None}
    while queue and least and effort > 0:
        _, state = heappop(queue)
        steps = model.steps(state)
        effort -= len(steps) + 1
        for step, after in steps:
            if after not in trail:
                trail[after] = step, state
                order, cost = rate(after)
                heappush(queue, (order, after))
                if cost < least:
                    best, least = after, cost
    return Plan(path_to(best, trail), not least, not (queue and least))


def _remembered(
    model: Model[State, Step], start: State, distance: Distance[State] | None
) -> Plan[State, Step]:
    """Each tail of a final plan is kept too, since that is what a search from there would find."""
    if (plan := _plans.get((model, distance, start))) is None:
        if len(_plans) > _REMEMBERED:
            _plans.clear()
        plan = _plans[model, distance, start] = search(model, start, model.hint_effort, distance)
        for n, (_, state) in enumerate(plan.path if plan.is_final else (), 1):
            _plans[model, distance, state] = plan._replace(path=plan.path[n:])
    return plan
