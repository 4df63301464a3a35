"""The Hearts expert: try each card, both ducking and shooting for the moon."""

from collections import deque
from functools import partial
from operator import add, or_
from random import Random
from typing import NamedTuple

from cardcore.bots.cardsense import distinct_cards, playable, plays_so_far
from cardcore.bots.hearts_rivals import careless_odds, missing_strength, moon_suspects, with_odds
from cardcore.bots.hearts_table import COIN_TOSSES, HeartsFacts, HeartsTable, scores_of
from cardcore.bots.imagine import Deals
from cardcore.bots.playbook import load, player
from cardcore.bots.search import Trial
from cardcore.bots.table import Outcome
from cardcore.bots.worlds import Cards, Hands, all_of, anywhere, certainly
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


def choose(view: HeartsView, rng: Random) -> Plan:
    plans = _plans(view)
    if len(plans) == 1:
        return plans[0]
    trial = Trial(len(plans))
    once = _imagine(view, trial.deals, rng)
    table = _table(view, trial.spread_hands(once.dealt), trial.size)
    table.luck = deque(map(trial.spread, once.luck))
    table.careless = list(map(trial.spread, once.careless))
    table.means_to_shoot = list(map(trial.spread, once.means_to_shoot))
    shooting = (trial.block(number) for number, plan in enumerate(plans) if plan.shoots)
    table.means_to_shoot[view.seat] = anywhere(shooting)
    tried = trial.cards(plan.card for plan in plans)
    if view.is_passing:
        usual = [once.whole_pass(seat, _IMAGINED_PLAYER) for seat in range(SEATS)]
        _try_passing(view, table, tried, trial.spread_hands(usual))
    else:
        table.replay(plays_so_far(view))
        table.give_turn(view.seat)
        table.play(tried)
    table.play_out(_IMAGINED_PLAYER)
    return plans[trial.best(table, partial(_worth, view))]


def _plans(view: HeartsView) -> list[Plan]:
    special = [QUEEN_OF_SPADES] + [JACK_OF_DIAMONDS] * view.rules.jack_of_diamonds
    cards = playable(view) if view.is_passing else distinct_cards(view, special)
    penalties = points_taken(view.tricks)
    can_shoot = len(cards) > 1 and penalties[view.seat] == sum(penalties)
    aims = (False, True) if can_shoot else (False,)
    return [Plan(card, shoots) for shoots in aims for card in cards]


def _imagine(view: HeartsView, size: int, rng: Random) -> HeartsTable:
    """Deals that fit the view, with the kind of player that each rival seems to be."""
    holder = view.seat if view.is_passing else (view.seat + view.pass_offset) % SEATS
    deals = Deals.seen_from(view, size, rng, {holder: view.passed})
    table = _table(view, deals.hands, size)
    table.luck = deque(rng.getrandbits(size) for _ in range(COIN_TOSSES))
    odds = careless_odds(view, table, _IMAGINED_PLAYER)
    table.careless = [with_odds(seat_odds, size, rng) for seat_odds in odds]
    for seat in moon_suspects(view, table):
        table.means_to_shoot[seat] = table.everywhere
        deals.fit(partial(missing_strength, seat, rng.getrandbits(size)))
    return table


def _table(view: HeartsView, hands: Hands, size: int) -> HeartsTable:
    queen_breaks = all_of(size) if view.rules.queen_breaks_hearts else 0
    jack = all_of(size) if view.rules.jack_of_diamonds else 0
    return HeartsTable(hands, size, queen_breaks=queen_breaks, jack=jack)


def _try_passing(view: HeartsView, table: HeartsTable, tried: Cards, passes: Hands) -> None:
    """Pass the tried card, and leave the rest of this seat's pass to the playbook."""
    chosen = list(map(or_, tried, certainly(view.passed, table.everywhere)))
    to_come = CARDS_IN_A_PASS - len(view.passed) - 1
    passes[view.seat] = table.finish_pass(view.seat, chosen, to_come, _IMAGINED_PLAYER)
    table.exchange(passes, view.pass_offset)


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
