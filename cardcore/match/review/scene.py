"""What a review's page shows. It holds nothing of a deal that is not finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardcore.bots.judging import Decision
from cardcore.bots.opponent import Judgement
from cardcore.games import Move
from cardcore.match.presenters.parts import Account, Side
from cardcore.match.review.chart import Bar, Chart, chart_of
from cardcore.match.review.deal import Deal, Phase

_LESSONS = 3

# The expert's own choice; one as good; a worse one that is within the search's noise or too
# small to matter; and a mistake.
Grade = Literal["best", "equal", "close", "mistake"]


class Option(NamedTuple):
    """A decision that was or could have been made."""

    moves: tuple[Move, ...]
    words: str  # "play the two of clubs"


class Verdict(NamedTuple):
    """What the expert makes of one of the viewer's decisions."""

    phase: int
    title: str  # of that phase
    step: int
    made: Option
    best: Option
    reason: str
    grade: Grade
    cost: float  # in points; 0 unless the expert's is better


@dataclass
class Review:
    """One phase of one deal, and the verdicts on the whole of it."""

    game: str
    title: str
    deal: int
    deals: int  # finished so far
    tricks: int
    names: Sequence[str]
    seat: int | None
    sides: Sequence[Side]
    account: Account
    phase: Phase
    is_opening: bool  # the viewer asked for no phase
    choices: int  # that the viewer made in the deal
    chooser: Literal["viewer", "other", "nobody"]  # who had a choice in their seat at this phase
    verdicts: Sequence[Verdict] | None  # None until the expert has judged
    lessons: Sequence[Verdict]  # the costliest few
    cost: float
    chart: Chart


def review_of(deal: Deal, phase: int | None, judgements: Sequence[Judgement] | None) -> Review:
    """``judgements`` has one for each of the deal's decisions.

    With no ``phase`` it opens on the worst mistake, or at the start if none is known.
    """
    presenter, game, viewer = deal.presenter, deal.played.game, deal.played.viewer
    verdicts = [
        _verdict(deal, *pair) for pair in zip(deal.decisions, judgements or (), strict=False)
    ]
    costly = [verdict for verdict in verdicts if verdict.cost]
    costly.sort(key=lambda verdict: (verdict.grade != "mistake", -verdict.cost))
    is_opening = phase is None
    if phase is None:
        phase = next((verdict.phase for verdict in costly if verdict.grade == "mistake"), 0)
    is_own = any(deal.phase_of(decision.step) == phase for decision in deal.decisions)
    sides = presenter.sides(viewer)
    return Review(
        game.name,
        presenter.title,
        deal.number,
        len(game.deal_scores),
        deal.tricks,
        viewer.names,
        viewer.seat,
        sides,
        presenter.account(presenter.sheet(game.public_view()), deal.number, sides),
        deal.phase(phase),
        is_opening,
        len(deal.decisions),
        "viewer" if is_own else "other" if phase in deal.unforced else "nobody",
        None if judgements is None else verdicts,
        costly[:_LESSONS],
        round(sum((verdict.cost for verdict in verdicts), 0.0), 1),
        chart_of([_bar(deal, n, verdicts) for n in range(deal.tricks + 1)]),
    )


def _verdict(deal: Deal, decision: Decision, judgement: Judgement) -> Verdict:
    step, view, moves = decision
    made, best = (
        Option(chosen, deal.presenter.advice(view, chosen, deal.played.viewer))
        for chosen in (moves, judgement.best)
    )
    grade: Grade
    if set(moves) == set(judgement.best):
        grade, cost = "best", 0.0
    elif judgement.is_equal or not round(judgement.cost, 1):
        grade, cost = "equal", 0.0
    else:
        grade, cost = "mistake" if judgement.is_mistake else "close", round(judgement.cost, 1)
    phase = deal.phase_of(step)
    return Verdict(phase, deal.title_of(phase), step, made, best, judgement.reason, grade, cost)


def _bar(deal: Deal, phase: int, verdicts: Sequence[Verdict]) -> Bar:
    here = [verdict for verdict in verdicts if verdict.phase == phase]
    tone = max(here, key=lambda verdict: verdict.cost).grade if here else ""
    return Bar(str(phase or deal.opening.label), sum(verdict.cost for verdict in here), tone)
