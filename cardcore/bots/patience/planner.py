"""The search behind a hint, whose plans cannot go round in circles.

It always goes on from the best state that it has found, and its plan leads to the first of the best
places to end. "Best" depends on the state alone, and never on the way there. So, one step along the
plan, a new search looks at nothing that the old one had not until it has found the rest of that
very plan. It then keeps to it, or changes to one that ends strictly better. Either the end improves
or the way to it shortens, and neither can go on for ever.
"""

from heapq import heappop, heappush
from typing import Any, Generic, NamedTuple

from cardcore.bots.patience.model import AnyModel, Model, State, Step
from cardcore.bots.patience.trail import Trail, path_to

_REMEMBERED = 2000
_plans: dict[tuple[AnyModel, Any], "Plan[Any, Any]"] = {}


class Plan(NamedTuple, Generic[State, Step]):
    """The way to the best position that was found. It is empty if that is the present one."""

    path: list[tuple[Step, State]]
    is_final: bool  # it wins, or there was nothing more to search


def search(model: Model[State, Step], start: State, effort: int) -> Plan[State, Step]:
    order, least = model.rate(start)
    best, queue = start, [(order, start)]
    trail: Trail[State, Step] = {start: None}
    while queue and least and effort > 0:
        _, state = heappop(queue)
        steps = model.steps(state)
        effort -= len(steps) + 1
        for step, after in steps:
            if after not in trail:
                trail[after] = step, state
                order, cost = model.rate(after)
                heappush(queue, (order, after))
                if cost < least:
                    best, least = after, cost
    return Plan(path_to(best, trail), not (queue and least))


def plan_from(model: Model[State, Step], start: State) -> Plan[State, Step]:
    """What ``search`` gives with a hint's effort.

    It remembers each tail of a final plan too, since that is what a search from there would find.
    """
    if (plan := _plans.get((model, start))) is None:
        if len(_plans) > _REMEMBERED:
            _plans.clear()
        plan = _plans[model, start] = search(model, start, model.hint_effort)
        for n, (_, state) in enumerate(plan.path if plan.is_final else (), 1):
            _plans[model, state] = Plan(plan.path[n:], True)
    return plan
