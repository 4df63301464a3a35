"""The Hearts expert: try each card, both ducking and shooting for the moon."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from operator import add, or_
from random import Random
from typing import NamedTuple

from cardcore.bots.engine.cardsense import distinct_cards, playable, plays_so_far
from cardcore.bots.engine.imagine import Deals
from cardcore.bots.engine.playbook import load, player
from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.search import Trial
from cardcore.bots.engine.worlds import Cards, Hands, all_of, anywhere, certainly
from cardcore.bots.hearts.facts import HeartsFacts
from cardcore.bots.hearts.rivals import careless_odds, missing_strength, moon_suspects, with_odds
from cardcore.bots.hearts.rollout import COIN_TOSSES, HeartsRollout, scores_of
from cardcore.cards import Card
from cardcore.games import HeartsView
from cardcore.games.hearts import (
    CARDS_IN_A_PASS,
    JACK_OF_DIAMONDS,
    MOON,
    QUEEN_OF_SPADES,
    hearts_winners,
    points_taken,
)
from cardcore.games.tricks import SEATS

_IMAGINED_PLAYER = player(HeartsFacts, load("hearts"))
_POINT_WORTH = 4  # of a point of one's own, against 1 for a point of a rival's
_MOON_DOUBT = 48  # of the 78 for a moon: real rivals spoil more of them than imagined ones do
_MOON_FEAR = 100  # added to the cost of a rival's: real shooters do better than imagined ones
_MATCH_WORTH = 60  # of winning the match with this deal, or of losing it


class Plan(NamedTuple):
    """A card to play or pass, and whether the aim is the moon."""

    card: Card
    shoots: bool


def decide(view: HeartsView, rng: Random) -> Iterator[Card]:
    return (plan.card for plan in whole_plan(view, rng))


def whole_plan(view: HeartsView, rng: Random) -> Iterator[Plan]:
    """A pass is chosen a card at a time, each as if the ones before had been passed."""
    for _ in range(CARDS_IN_A_PASS - len(view.passed) if view.is_passing else 1):
        plan = _choose(view, rng)
        yield plan
        rest = tuple(card for card in view.hand if card is not plan.card)
        view = replace(view, hand=rest, legal_moves=rest, passed=(*view.passed, plan.card))


def _choose(view: HeartsView, rng: Random) -> Plan:
    plans = _plans(view)
    if len(plans) == 1:
        return plans[0]
    trial = Trial(len(plans))
    once = _imagine(view, trial.deals, rng)
    rollout = _rollout(view, trial.spread_hands(once.dealt), trial.size)
    rollout.luck = deque(map(trial.spread, once.luck))
    rollout.careless = list(map(trial.spread, once.careless))
    rollout.means_to_shoot = list(map(trial.spread, once.means_to_shoot))
    shooting = (trial.block(number) for number, plan in enumerate(plans) if plan.shoots)
    rollout.means_to_shoot[view.seat] = anywhere(shooting)
    tried = trial.cards(plan.card for plan in plans)
    if view.is_passing:
        usual = [once.whole_pass(seat, _IMAGINED_PLAYER) for seat in range(SEATS)]
        _try_passing(view, rollout, tried, trial.spread_hands(usual))
    else:
        rollout.replay(plays_so_far(view))
        rollout.give_turn(view.seat)
        rollout.play(tried)
    rollout.play_out(_IMAGINED_PLAYER)
    return plans[trial.best(rollout, partial(_worth, view))]


def _plans(view: HeartsView) -> list[Plan]:
    special = [QUEEN_OF_SPADES] + [JACK_OF_DIAMONDS] * view.rules.jack_of_diamonds
    cards = playable(view) if view.is_passing else distinct_cards(view, special)
    penalties = points_taken(view.tricks)
    can_shoot = len(cards) > 1 and penalties[view.seat] == sum(penalties)
    aims = (False, True) if can_shoot else (False,)
    return [Plan(card, shoots) for shoots in aims for card in cards]


def _imagine(view: HeartsView, size: int, rng: Random) -> HeartsRollout:
    """Deals that fit the view, with the kind of player that each rival seems to be."""
    holder = view.seat if view.is_passing else (view.seat + view.pass_offset) % SEATS
    deals = Deals.seen_from(view, size, rng, {holder: view.passed})
    rollout = _rollout(view, deals.hands, size)
    rollout.luck = deque(rng.getrandbits(size) for _ in range(COIN_TOSSES))
    odds = careless_odds(view, rollout, _IMAGINED_PLAYER)
    rollout.careless = [with_odds(seat_odds, size, rng) for seat_odds in odds]
    for seat in moon_suspects(view, rollout):
        rollout.means_to_shoot[seat] = rollout.everywhere
        deals.fit(partial(missing_strength, seat, rng.getrandbits(size)))
    return rollout


def _rollout(view: HeartsView, hands: Hands, size: int) -> HeartsRollout:
    queen_breaks = all_of(size) if view.rules.queen_breaks_hearts else 0
    jack = all_of(size) if view.rules.jack_of_diamonds else 0
    return HeartsRollout(hands, size, queen_breaks=queen_breaks, jack=jack)


def _try_passing(view: HeartsView, rollout: HeartsRollout, tried: Cards, passes: Hands) -> None:
    """Pass the tried card, and leave the rest of this seat's pass to the playbook."""
    chosen = list(map(or_, tried, certainly(view.passed, rollout.everywhere)))
    to_come = CARDS_IN_A_PASS - len(view.passed) - 1
    passes[view.seat] = rollout.finish_pass(view.seat, chosen, to_come, _IMAGINED_PLAYER)
    rollout.exchange(passes, view.pass_offset)


def _worth(view: HeartsView, outcome: Outcome) -> int:
    """The rivals' points against this seat's, and who wins if that ends the match."""
    scores = scores_of(outcome)
    mine = scores[view.seat]
    worth = sum(scores) - mine - _POINT_WORTH * mine
    if outcome[view.seat] == MOON:
        worth -= _MOON_DOUBT
    elif MOON in outcome:
        worth -= _MOON_FEAR
    if winners := hearts_winners(tuple(map(add, view.scores, scores)), view.rules.target):
        worth += _MATCH_WORTH if view.seat in winners else -_MATCH_WORTH
    return worth
