"""The expert at Cribbage. It plays for points until the end is near, and then for the match."""

from itertools import repeat
from random import Random
from statistics import fmean
from typing import NamedTuple

from cardcore.bots.cribbage.averages import lay_aways
from cardcore.bots.cribbage.rollout import Rollout, appeal
from cardcore.bots.engine.search import POINT, Gap
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.cribbage import CribbageView

NEAR = 25  # points from the target, within which a side may well go out in this deal
MATCH = 25  # what winning is worth near the end, in points
_WORLDS = {2: 240, 3: 130, 4: 110}  # by the number of players, so that each takes about as long
_WORLDS_TO_LAY_AWAY = 120  # fewer, since there are many more options
_PROOF = 1  # standard errors by which a card must beat the favourite
_PROOF_TO_LAY_AWAY = 2  # and a lay-away, whose favourite is exact

Cards = tuple[Card, ...]


class Weighed(NamedTuple):
    """A decision, beside the expert's own."""

    cards: Cards
    cost: Gap  # in points, in which the match counts near the end
    points: float  # that it gains on average: in the show for a lay-away, and else in the play
    chance: float | None = None  # of winning the match, near the end


def decide(view: CribbageView, rng: Random) -> tuple[Move, ...]:
    return weigh(view, rng)[0].cards if view.legal_moves[1:] else view.legal_moves


def is_near_the_end(view: CribbageView) -> bool:
    return view.rules.target - max(view.pegs) <= NEAR


def weigh(view: CribbageView, rng: Random) -> list[Weighed]:
    """Every decision, from the expert's own to the costliest."""
    best, *others = _weigh_cards(view, rng) if view.starter else _weigh_lay_aways(view, rng)
    return [best, *sorted(others, key=lambda each: each.cost.mean)]


def _weigh_lay_aways(view: CribbageView, rng: Random) -> list[Weighed]:
    points = {each.cards: each.total for each in lay_aways(view)}
    if not is_near_the_end(view):
        most = next(iter(points.values()))
        return [Weighed(cards, Gap(max(most - p, 0), 0), p) for cards, p in points.items()]
    rollout = Rollout(view)
    worlds = [rollout.world(rng) for _ in range(_WORLDS_TO_LAY_AWAY)]
    chances = {
        cards: [rollout.chance(w, cards, rollout.play(w, cards)) for w in worlds]
        for cards in points
    }
    return _ranked(points, chances, MATCH, _PROOF_TO_LAY_AWAY, is_for_the_match=True)


def _weigh_cards(view: CribbageView, rng: Random) -> list[Weighed]:
    values = tuple(card.value for card in view.on_the_count)
    cards = [card for card in view.hand if card in view.legal_moves]
    cards.sort(key=lambda card: -appeal(values, view.count, card.value))
    rollout = Rollout(view)
    worlds = [rollout.world(rng) for _ in range(_WORLDS[view.rules.players])]
    by_rank = {card.rank: card for card in cards}  # suits count for nothing in the play
    tried = {rank: [[*rollout.play(w, [card])] for w in worlds] for rank, card in by_rank.items()}
    leads: dict[Cards, list[float]] = {(c,): [*map(rollout.lead, tried[c.rank])] for c in cards}
    points = {option: fmean(each) for option, each in leads.items()}
    if not is_near_the_end(view):
        return _ranked(points, leads, 1, _PROOF, is_for_the_match=False)
    chances = {
        option: [*map(rollout.chance, worlds, repeat(option), tried[option[0].rank])]
        for option in points
    }
    return _ranked(points, chances, MATCH, _PROOF, is_for_the_match=True)


def _ranked(
    points: dict[Cards, float],
    outcomes: dict[Cards, list[float]],
    worth: int,
    proof: int,
    *,
    is_for_the_match: bool,
) -> list[Weighed]:
    """The first option is the favourite. An outcome of 1 is ``worth`` so many points."""
    worths = {cards: [round(POINT * worth * x) for x in each] for cards, each in outcomes.items()}
    best = _best(worths, proof)
    weighed = []
    for cards in sorted(worths, key=lambda cards: cards != best):
        mean, error = Gap.between(worths[best], worths[cards])
        chance = fmean(outcomes[cards]) if is_for_the_match else None
        weighed.append(
            Weighed(cards, Gap(max(mean, 0) / POINT, error / POINT), points[cards], chance)
        )
    return weighed


def _best(worths: dict[Cards, list[int]], proof: int) -> Cards:
    """The first that cannot be told from the leader."""
    leader = max(worths.values(), key=sum)
    gaps = {cards: Gap.between(leader, each) for cards, each in worths.items()}
    return next(cards for cards, gap in gaps.items() if gap.mean <= proof * gap.error)
