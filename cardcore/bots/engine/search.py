"""Finding the best plan: a first look at them all, and a longer one only at a close call."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from math import sqrt
from operator import mul, sub
from typing import NamedTuple

from cardcore.bots.engine.rollout import Outcome, Rollout, Taken
from cardcore.bots.engine.trial import Plan, Trial
from cardcore.bots.engine.worlds import Worlds
from cardcore.cards import Card
from cardcore.games import Move

POINT = 100  # worth is in whole hundredths, so that no machine's rounding can change a choice
BEYOND_NOISE = 3  # standard errors
IMAGINED_DEALS = 1536  # for the two looks together


class Effort(NamedTuple):
    """How hard to think."""

    first_look: int  # worlds, shared among the plans
    second_look: int
    patience: int  # how many trifles a second look must stand to gain
    is_thorough: bool = False


QUICK = Effort(first_look=1536, second_look=3584, patience=10)
THOROUGH = Effort(first_look=8192, second_look=6144, patience=1, is_thorough=True)


class Gap(NamedTuple):
    """A mean difference over the same deals, and its standard error."""

    mean: float
    error: float

    @classmethod
    def between(cls, ours: Iterable[int], theirs: Iterable[int]) -> "Gap":
        """Over as many deals as both have."""
        steps = list(map(sub, ours, theirs))
        if not (deals := len(steps)):
            return cls(0, 0)
        total, squares = sum(steps), sum(map(mul, steps, steps))
        return cls(total / deals, sqrt((deals * squares - total**2) / deals**3))


class Search:
    """Some plans, and how each ended in the deals that it was tried on."""

    def __init__(
        self, plans: Iterable[Plan], trifle: int, stand_ins: Mapping[Card, Card] | None = None
    ) -> None:
        """The plans come in the order that a sensible player would think of them.

        A ``trifle`` is too little worth to care about. A card's stand-in is tried in its place.
        """
        self.outcomes: dict[Plan, list[Outcome]] = {plan: [] for plan in plans}
        self._worths: dict[Plan, list[int]] = {plan: [] for plan in self.outcomes}
        self.plans = list(self.outcomes)
        self.best = self.plans[0]
        self.trifle = trifle
        self._stand_ins: dict[Move, Move] = dict(stand_ins.items()) if stand_ins else {}
        self._looks: list[tuple[Trial, Rollout]] = []

    def run(
        self, play_out: Callable[[Trial], Rollout], worth: Callable[[Outcome], int], effort: Effort
    ) -> None:
        """Find ``best``: of the plans that cannot be told from the leader, the first."""
        worth = cache(worth)
        plans = self.plans
        self._try(plans, min(effort.first_look // len(plans), IMAGINED_DEALS // 2), play_out, worth)
        gaps = self._behind_leader(plans)
        doubts = {plan: 2 * gap.error - gap.mean for plan, gap in gaps.items()}
        if effort.second_look and max(doubts.values()) > effort.patience * self.trifle:
            plans = [plan for plan in plans if doubts[plan] >= 0]
            self._try(plans, effort.second_look // len(plans), play_out, worth)
            gaps = self._behind_leader(plans)
        level = (p for p, gap in gaps.items() if gap.mean <= min(gap.error, 3 * self.trifle))
        self.best = next(level)

    def cost(self, plan: Plan) -> Gap:
        """How much less the plan is worth than the best."""
        return Gap.between(self._worths[self.best], self._worths[plan])

    def share(self, plan: Plan, happens: Callable[[Sequence[Taken]], Worlds]) -> float:
        """Of the first look's deals, the share in which that is true of the plan's tricks."""
        trial, rollout = self._looks[0]
        block = dict(trial.blocks())[plan]
        return (happens(rollout.taken) & block).bit_count() / block.bit_count()

    def chooses(self, moves: Iterable[Move]) -> bool:
        """Whether these are the best plan's moves, or ones just as good."""
        return {self._stand_ins.get(move, move) for move in moves} == set(self.best.moves)

    def plan_for(self, moves: Iterable[Move]) -> Plan:
        """The best plan that makes all these moves, or ones just as good. There must be one."""
        wanted = {self._stand_ins.get(move, move) for move in moves}
        fitting = [plan for plan in self.plans if wanted.issubset(plan.moves)]
        return self.best if self.best in fitting else min(fitting, key=self.cost)

    def _try(
        self,
        plans: Sequence[Plan],
        deals: int,
        play_out: Callable[[Trial], Rollout],
        worth: Callable[[Outcome], int],
    ) -> None:
        used = len(self.outcomes[plans[0]])
        deals = min(deals, IMAGINED_DEALS - used) // 8 * 8
        trial = Trial(plans, range(used, used + deals))
        self._looks.append((trial, rollout := play_out(trial)))
        outcomes = rollout.outcomes()
        for plan in plans:
            block = list(islice(outcomes, deals))
            self.outcomes[plan] += block
            self._worths[plan] += map(worth, block)

    def _behind_leader(self, plans: Sequence[Plan]) -> dict[Plan, Gap]:
        leader = max((self._worths[plan] for plan in plans), key=sum)
        return {plan: Gap.between(leader, self._worths[plan]) for plan in plans}
