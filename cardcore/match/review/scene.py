"""What a review's page shows. It holds nothing of a deal that is not finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardcore.bots.judging import Decision
from cardcore.bots.opponent import Judgement
from cardcore.match.coaching import coach_table
from cardcore.match.presenters.parts import Account, Picture, Side
from cardcore.match.review.chart import Bar, Chart, chart_of
from cardcore.match.review.deal import Deal, Phase
from cardcore.tables.notice import CoachTable

_LESSONS = 3

# The expert's own choice; one as good; a worse one that is within the search's noise or too
# small to matter; and a mistake.
Grade = Literal["best", "equal", "close", "mistake"]


class Option(NamedTuple):
    """A decision that was or could have been made."""

    pictures: Sequence[Picture]
    words: str  # "play the two of clubs"


class Verdict(NamedTuple):
    """What the expert makes of one of the viewer's decisions."""

    phase: int
    title: str  # of that phase
    step: int
    made: Option
    best: Option
    reason: str
    coach: CoachTable | None
    grade: Grade
    weight: float  # for ranking: the points and the match together; 0 unless the expert's is better
    points: float = 0  # that it gave up on the score sheet
    risk: float = 0  # the chance of the match that a mistake gave up, if the points leave that out
    match: str = ""  # a sentence on that chance


@dataclass
class Review:
    """One phase of one deal, and the verdicts on the whole of it."""

    game: str
    title: str
    deal: int
    deals: int  # finished so far
    unit: str  # what the score counts
    round: str  # what each phase but the first is called
    rounds: int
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
    points: float
    chart: Chart


def review_of(deal: Deal, phase: int | None, judgements: Sequence[Judgement] | None) -> Review:
    """``judgements`` has one for each of the deal's decisions.

    With no ``phase`` it opens on the worst mistake, or at the start if none is known.
    """
    presenter, game, viewer = deal.presenter, deal.played.game, deal.played.viewer
    verdicts = [
        _verdict(deal, *pair) for pair in zip(deal.decisions, judgements or (), strict=False)
    ]
    costly = [verdict for verdict in verdicts if verdict.weight]
    costly.sort(key=lambda verdict: (verdict.grade != "mistake", -verdict.weight))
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
        presenter.words.unit,
        presenter.round,
        deal.rounds,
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
        round(sum((verdict.points for verdict in verdicts), 0.0), 1),
        chart_of([_bar(deal, n, verdicts) for n in range(deal.rounds + 1)]),
    )


def _verdict(deal: Deal, decision: Decision, judgement: Judgement) -> Verdict:
    step, view, moves = decision
    presenter, viewer = deal.presenter, deal.played.viewer
    made, best = (
        Option(
            [presenter.picture(view, move, viewer) for move in chosen],
            presenter.advice(view, chosen, viewer),
        )
        for chosen in (moves, judgement.best)
    )
    phase = deal.phase_of(step)
    coach = coach_table(presenter, view, viewer, judgement.coaching, judgement.best, moves)
    about = phase, deal.title_of(phase), step, made, best, judgement.reason, coach
    if set(moves) == set(judgement.best):
        return Verdict(*about, "best", 0)
    if judgement.is_equal or not round(judgement.cost, 1):
        return Verdict(*about, "equal", 0)
    # A figure never ranks below a smaller one, unless the match explains that.
    weight, points = max(judgement.cost, judgement.points), round(judgement.points, 1)
    if judgement.is_mistake:
        return Verdict(*about, "mistake", weight, points, judgement.risk, judgement.match)
    return Verdict(*about, "close", weight, points)


def _bar(deal: Deal, phase: int, verdicts: Sequence[Verdict]) -> Bar:
    here = [verdict for verdict in verdicts if verdict.phase == phase]
    tone = max(here, key=lambda verdict: verdict.weight).grade if here else ""
    points, is_starred = sum(verdict.points for verdict in here), any(v.match for v in here)
    return Bar(str(phase or deal.opening.label), points, tone, is_starred)
