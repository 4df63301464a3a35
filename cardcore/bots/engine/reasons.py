"""A hint's sentence: a fact that the view makes certain, or a figure from the trials."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from cardcore.bots.engine.cardsense import is_beaten
from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.search import POINT, Gap, Search
from cardcore.bots.engine.trial import Plan
from cardcore.cards import Card, Suit
from cardcore.games import Blind, TrickView
from cardcore.games.tricks import winning_play

# A function yields every reason that holds, the most telling first.
Reasons = Iterator[str]

ALL_ALIKE = "The cards that you may play are equal: no card still out lies between them."
CLOSE_CALL = "It is a close call, and nothing else did clearly better in trials."
THE_EXPERTS_CHOICE = "the expert’s choice"

_TELLING_SHARE = 1 / 3  # of the gap between two plans, that a measure must account for
_LEAST_SHARE, _LEAST_AVERAGE = 0.025, 0.15  # differences worth telling


class Measure(NamedTuple):
    """Something to count in each trial, which may show why one plan beat another."""

    wording: (
        str  # a sentence, with the figures {ours} and {theirs} for the plans {best} and {other}
    )
    of: Callable[[Outcome], int]
    points: float  # about what one more of it is worth; negative if it is bad
    is_cause: bool = True  # and not the score or the match itself
    is_average: bool = False  # and not how often something happens


def in_order(
    search: Search,
    against: Plan | None,
    measures: Sequence[Measure],
    first_words: Callable[[Plan], Reasons],
    contrasts: Callable[[Plan], Reasons],
    last_words: Reasons,
) -> Reasons:
    """Every reason for the search's best plan, starting with how it beat ``against``.

    ``first_words`` are what a player would say at once for a plan, ``contrasts`` what went wrong
    with a worse one, and ``last_words`` what is left to say for the best if the trials did not
    set it apart. Someone who chose otherwise is given figures for their own choice, and for no
    other. They are told its cost as well, so a cause comes before anything that repeats that.
    """
    others, facts = search.plans, list(first_words(search.best))
    if against and search.plan_for(against.moves) != search.best:
        others, causes = [against], [measure for measure in measures if measure.is_cause]
        yield from _from_trials(search, causes, others, is_own=True)
        yield from contrasts(against)
        yield from _from_trials(search, causes, others, is_own=True, telling_share=0)
        as_true = list(first_words(search.plan_for(against.moves)))
        yield from (fact for fact in facts if fact not in as_true)
        yield from _from_trials(search, measures, others, is_own=True)
    usual = others[0]
    # What is just as true of the usual move does not say why another is better.
    if len(usual.moves) == 1 and set(facts).issubset(first_words(usual)):
        yield from _from_trials(search, measures, [usual])
    yield from facts
    if len(search.plans) == 1:
        yield ALL_ALIKE
    yield from _from_trials(search, measures, others)
    yield from last_words
    yield CLOSE_CALL


def _from_trials(
    search: Search,
    measures: Sequence[Measure],
    plans: Sequence[Plan],
    *,
    is_own: bool = False,
    telling_share: float = _TELLING_SHARE,
) -> Reasons:
    """What the best plan gained over each of these that was clearly worse.

    ``is_own``: the plan is the one that the player chose.
    """
    best = THE_EXPERTS_CHOICE if is_own else "this move"
    counters = [cache(measure.of) for measure in measures]
    for named in plans:
        plan = search.plan_for(named.moves)  # it may be tried with an equal card
        cost = search.cost(plan)
        if cost.mean <= 2 * cost.error:
            continue
        deals = len(search.outcomes[plan])
        other = _name(search, named, is_own=is_own)
        for measure, count in zip(measures, counters, strict=True):
            ours, theirs = (
                list(map(count, search.outcomes[each][:deals])) for each in (search.best, plan)
            )
            gap = Gap.between(ours, theirs)
            is_telling = gap.mean * measure.points * POINT >= telling_share * cost.mean
            if is_telling and abs(gap.mean) > 2 * gap.error:
                yield from _compared(measure, fmean(ours), fmean(theirs), best, other)


def _compared(measure: Measure, ours: float, theirs: float, best: str, other: str) -> Reasons:
    """Nothing, if the figures are too close to teach anything."""
    least, style = (_LEAST_AVERAGE, "z.1f") if measure.is_average else (_LEAST_SHARE, ".0%")
    if abs(ours - theirs) >= least:
        yield measure.wording.format(
            ours=format(ours, style), theirs=format(theirs, style), best=best, other=other
        )


def _name(search: Search, plan: Plan, *, is_own: bool) -> str:
    """What to call a plan that is not the best."""
    ours, (move, *more) = search.best.moves, plan.moves
    if more:
        kept = [card for card in ours if card not in plan.moves and isinstance(card, Card)]
        if len(kept) == 1:
            return f"the {kept[0].name} kept"
        return "your pass" if is_own else "another pass"
    if isinstance(move, Card):
        return f"the {move.name}"
    if isinstance(move, Blind):
        return "a blind nil" if move is Blind.NIL else "a look at your cards"
    return f"a bid of {move}" if move else "nil"


def for_a_loser(view: TrickView, card: Card, trumps: Suit | None) -> Reasons:
    if is_beaten(view, card, trumps) and card.suit is view.trick[0].card.suit:
        yield f"It loses to the {winning_play(view.trick, trumps).card.name}."


def suit_name(card: Card) -> str:
    """``club``, ``heart``."""
    return card.suit.name.lower().removesuffix("s")
