"""The self-play that tuning is judged by: seat 0's side tries a change against the rest."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple

from cardcore.bots.engine.imagine import Deals, chance
from cardcore.bots.engine.playbook import Playbook, player
from cardcore.bots.engine.rollout import Outcome
from cardcore.bots.engine.worlds import Hands, Tally, Worlds, all_of
from cardcore.bots.hearts.facts import HeartsFacts
from cardcore.bots.hearts.rollout import COIN_TOSSES, HeartsRollout, account_of, strength
from cardcore.bots.spades.bidding import finish_bidding, misfit
from cardcore.bots.spades.facts import SpadesFacts
from cardcore.bots.spades.rollout import Scorer, SpadesRollout
from cardcore.games import SpadesRules
from cardcore.games.hearts import MOON, score_hearts
from cardcore.games.spades import NIL
from cardcore.games.tricks import SEATS

DEALS = 8192  # in a batch

Batch = Callable[[Playbook], list[int]]  # what each of some fixed deals is worth to seat 0


class HeartsTrial(HeartsFacts):
    """Hearts, in which seat 0 tries the change."""

    def challenger(self) -> Worlds:
        return self.rollout.turn[0]


class SpadesTrial(SpadesFacts):
    """Spades, in which seats 0 and 2 try the change."""

    def challenger(self) -> Worlds:
        return self.rollout.turn[0] | self.rollout.turn[2]


def _fresh_deals(rng: Random) -> Deals:
    return Deals([[]] * SEATS, [[]] * SEATS, DEALS, rng)


def _weakness(hands: Hands) -> Tally:
    """How far seat 0 falls short of a hand with which to try for the moon."""
    held = strength(hands[0])
    return Tally.total((1, all_of(DEALS) ^ held.over(points)) for points in range(6, 18, 2))


def hearts_batch(rng: Random, *, shooting: bool = False) -> Batch:
    """Deals with any pass, a quarter of them with the jack, and some careless rivals.

    A shooter holds strong hands and is judged only by the moons it makes: whether to try
    is for the expert's search to say.
    """
    deals = _fresh_deals(rng)
    if shooting:
        deals.fit(_weakness)
    jack = chance(2, DEALS, rng)
    careless = [0] + [chance(3, DEALS, rng) for _ in range(1, SEATS)]
    luck = [chance(1, DEALS, rng) for _ in range(COIN_TOSSES)]
    offset = rng.randrange(1, SEATS)  # a batch with no pass would find every passing rule idle

    @cache
    def worth(outcome: Outcome) -> int:
        if shooting:
            return MOON if account_of(outcome).shooter == 0 else 0
        mine, *others = score_hearts(account_of(outcome))
        return sum(others) - len(others) * mine

    def play(playbook: Playbook) -> list[int]:
        rollout = HeartsRollout(list(deals.hands), DEALS, queen_breaks=0, jack=jack)
        choose = player(HeartsTrial, playbook)
        rollout.careless, rollout.luck = careless, deque(luck)
        if shooting:
            rollout.means_to_shoot[0] = rollout.everywhere
        rollout.exchange([rollout.usual_pass(seat, choose) for seat in range(SEATS)], offset)
        rollout.play_out(choose)
        return list(map(worth, rollout.outcomes()))

    return play


def spades_batch(rng: Random, *, nil_seats: Sequence[int] = ()) -> Batch:
    """Deals with the usual bids, any first leader, and a few bags on each side.

    One of ``nil_seats`` bids nil in every deal, on a hand that is fit for it.
    """
    deals = _fresh_deals(rng)
    made: list[Tally | None] = [None] * SEATS
    if nil_seats:
        seat = rng.choice(nil_seats)
        deals.fit(lambda hands: misfit(hands, {seat: NIL}, all_of(DEALS)))
        made[seat] = Tally()
    bids = finish_bidding(deals.hands, made, all_of(DEALS))
    leader = rng.randrange(SEATS)
    score = Scorer(SpadesRules(), (3, 3))

    @cache
    def worth(outcome: Outcome) -> int:
        (ours, our_bags), (theirs, their_bags) = score(outcome, 0), score(outcome, 1)
        return ours - our_bags - theirs + their_bags

    def play(playbook: Playbook) -> list[int]:
        rollout = SpadesRollout(deals.hands, DEALS, bids, SpadesRules())
        rollout.give_turn(leader)
        rollout.play_out(player(SpadesTrial, playbook))
        return list(map(worth, rollout.outcomes()))

    return play


class Drill(NamedTuple):
    """A game's practice deals."""

    usual_batch: Callable[[Random], Batch]
    special_batches: Mapping[str, Callable[[Random], Batch]]  # by a situation's first word
    trials: int
    word_cost: float  # what each word of a rule must add to the worth of a deal


_SHOOTING = {"shooting": partial(hearts_batch, shooting=True)}
_NILS = {
    "on_nil": partial(spades_batch, nil_seats=[0]),
    "covering": partial(spades_batch, nil_seats=[2]),
    "attacking": partial(spades_batch, nil_seats=[1, 3]),
}
DRILLS = {
    "hearts": Drill(hearts_batch, _SHOOTING, trials=2500, word_cost=0.003),
    "spades": Drill(spades_batch, _NILS, trials=5000, word_cost=0.01),
}
