"""An expert that tries every move on the same imagined deals, and takes the best mean."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Generic, TypeVar

from cardcore.bots.engine.search import BEYOND_NOISE, POINT, Gap
from cardcore.bots.opponent import AnyView, Hint, Judgement, Opponent
from cardcore.games import Move

# For each legal move, what it was worth in each deal, in hundredths of a point. The moves come in
# the order that a sensible player would think of them. One that left a race early has fewer deals.
Worths = Mapping[Move, Sequence[int]]
Deal = TypeVar("Deal")

_FOR_A_VERDICT = 3  # times the effort of a move


def race(
    worth_of: Mapping[Move, Callable[[Deal], int]], deals: Iterator[Deal], heat: int, heats: int
) -> Worths:
    """Try the moves on a heat of so many deals at a time, dropping those that are clearly behind.

    It ends early when no move is left that has ever done differently from the leader.
    """
    worths: dict[Move, list[int]] = {move: [] for move in worth_of}
    running = list(worths)
    for number in range(heats):
        batch = list(islice(deals, heat))
        for move in running:
            worths[move] += map(worth_of[move], batch)
        leader = max((worths[move] for move in running), key=sum)
        gaps = {move: Gap.between(leader, worths[move]) for move in running}
        running = [move for move, gap in gaps.items() if gap.mean <= BEYOND_NOISE * gap.error]
        if len(running) == 1 or (number and not any(gaps[move].error for move in running)):
            break
    return worths


class Trials:
    """What came of trying the moves."""

    def __init__(self, worths: Worths, best: Move | None = None) -> None:
        """``best`` is for an expert that has chosen without them."""
        self.worths = worths
        leader = max(worths.values(), key=lambda each: (len(each), sum(each)))
        finishers = (move for move, each in worths.items() if len(each) == len(leader))
        gaps = {move: Gap.between(leader, worths[move]) for move in finishers}
        # Of those that cannot be told from the leader, the first.
        first = next(move for move, gap in gaps.items() if gap.mean <= gap.error)
        self.best = first if best is None else best

    def mean(self, move: Move) -> float:
        """In points."""
        return sum(self.worths[move]) / len(self.worths[move]) / POINT

    def share(self, move: Move, above: int) -> float:
        """Of the move's deals, the share in which it was worth more than that."""
        return sum(each > above for each in self.worths[move]) / len(self.worths[move])

    def cost(self, move: Move) -> Gap:
        """How many points less than the best the move is worth."""
        mean, error = Gap.between(self.worths[self.best], self.worths[move])
        return Gap(max(mean, 0) / POINT, error / POINT)

    def judgement(self, move: Move, reason: str, least_mistake: float) -> Judgement:
        """The move is a mistake if it costs more than so many points, and more than noise."""
        cost, error = self.cost(move)
        return Judgement(
            best=(self.best,),
            reason=reason,
            cost=round(cost, 2),
            is_equal=cost <= min(error, least_mistake / 10),
            is_mistake=cost > max(least_mistake, BEYOND_NOISE * error),
            points=round(cost, 2),
        )

    @property
    def runner_up(self) -> Move:
        """There must be two moves."""
        return max((move for move in self.worths if move != self.best), key=self.mean)


@dataclass(frozen=True)
class Sampler(Generic[AnyView]):
    """Its moves, hints and verdicts all come from the one function ``try_moves``."""

    try_moves: Callable[[AnyView, Random, int], Worths]  # the last argument multiplies its effort
    explain: Callable[[AnyView, Trials, Move], str]  # why the best is better than that move
    least_mistake: float = 0  # points
    commend: Callable[[AnyView, Trials], str] | None = None  # why the best, if no other was chosen

    def opponent(self, casual: Callable[[AnyView, Random], Move]) -> Opponent[AnyView]:
        """This as the expert, beside that casual player."""

        def decide_casually(view: AnyView, rng: Random) -> tuple[Move, ...]:
            return (casual(view, rng),) if view.legal_moves[1:] else view.legal_moves

        return Opponent(decide_casually, self._decide, self._hint, self._evaluate, self._judge)

    def _decide(self, view: AnyView, rng: Random) -> tuple[Move, ...]:
        return (self._trials(view, rng).best,) if view.legal_moves[1:] else view.legal_moves

    def _hint(self, view: AnyView, rng: Random) -> Hint:
        trials = self._trials(view, rng)
        return Hint((trials.best,), self._reason(view, trials, trials.best))

    def _evaluate(self, view: AnyView, rng: Random) -> dict[Move, float]:
        trials = self._trials(view, rng, _FOR_A_VERDICT)
        return {move: round(trials.cost(move).mean, 2) for move in view.legal_moves}

    def _judge(self, view: AnyView, moves: tuple[Move, ...], rng: Random) -> Judgement:
        """It begins as a hint does, so what a hint would give from this ``rng`` costs nothing."""
        [move], trials = moves, self._trials(view, rng)
        if move != trials.best:
            trials = self._trials(view, rng, _FOR_A_VERDICT)
        return trials.judgement(move, self._reason(view, trials, move), self.least_mistake)

    def _reason(self, view: AnyView, trials: Trials, chosen: Move) -> str:
        if chosen != trials.best:
            return self.explain(view, trials, chosen)
        if self.commend:
            return self.commend(view, trials)
        return self.explain(view, trials, trials.runner_up)

    def _trials(self, view: AnyView, rng: Random, effort: int = 1) -> Trials:
        return Trials(self.try_moves(view, rng, effort))
