"""The self-play that tuning is judged by: seat 0's side tries a change against the rest."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

from cardcore.bots.bidding import finish_bidding, misfit
from cardcore.bots.facts import Facts
from cardcore.bots.hearts_table import COIN_TOSSES, HeartsFacts, HeartsTable, scores_of, strength
from cardcore.bots.imagine import Deals, chance
from cardcore.bots.playbook import Playbook, player
from cardcore.bots.spades_table import Scorer, SpadesFacts, SpadesTable
from cardcore.bots.table import Outcome
from cardcore.bots.worlds import Hands, Tally, Worlds, all_of
from cardcore.games.hearts import MOON
from cardcore.games.spades import NIL
from cardcore.games.tricks import SEATS

DEALS = 8192  # in a batch

Batch = Callable[[Playbook], list[int]]  # what each of some fixed deals is worth to seat 0


class HeartsTrial(HeartsFacts):
    """Hearts, in which seat 0 tries the change."""

    def challenger(self) -> Worlds:
        return self.table.turn[0]


class SpadesTrial(SpadesFacts):
    """Spades, in which seats 0 and 2 try the change."""

    def challenger(self) -> Worlds:
        return self.table.turn[0] | self.table.turn[2]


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
            return MOON if outcome[0] == MOON else 0
        mine, *others = scores_of(outcome)
        return sum(others) - len(others) * mine

    def play(playbook: Playbook) -> list[int]:
        table = HeartsTable(list(deals.hands), DEALS, queen_breaks=0, jack=jack)
        choose = player(HeartsTrial, playbook)
        table.careless, table.luck = careless, deque(luck)
        if shooting:
            table.means_to_shoot[0] = table.everywhere
        table.exchange([table.whole_pass(seat, choose) for seat in range(SEATS)], offset)
        table.play_out(choose)
        return list(map(worth, table.outcomes()))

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
    score = Scorer((3, 3), nil_helps=False)

    @cache
    def worth(outcome: Outcome) -> int:
        (ours, our_bags), (theirs, their_bags) = score(outcome, 0), score(outcome, 1)
        return ours - our_bags - theirs + their_bags

    def play(playbook: Playbook) -> list[int]:
        table = SpadesTable(deals.hands, DEALS, bids, nil_helps=False)
        table.give_turn(leader)
        table.play_out(player(SpadesTrial, playbook))
        return list(map(worth, table.outcomes()))

    return play


class Drill(NamedTuple):
    """A game's vocabulary, first playbook and practice deals."""

    facts: type[Facts[Any]]
    first_playbook: Mapping[str, Sequence[str]]
    usual_batch: Callable[[Random], Batch]
    special_batches: Mapping[str, Callable[[Random], Batch]]  # by a situation's first word
    trials: int
    word_cost: float  # what each word of a rule must add to the worth of a deal


_HEARTS = {
    "careless": ["highest: whim"],
    "shooting, passing": ["lowest: heart, not high", "lowest: not long"],
    "passing": [
        "highest: queen_of_spades",
        "highest: top_spade, not long_spades",
        "highest: singleton, not spade",
        "highest: not spade, not low, not guarded",
        "highest: not spade, not bonus",
    ],
    "shooting, leading": ["highest: master, not early", "lowest: not heart", "highest:"],
    "shooting, following": ["lowest: winner, not clean"],
    "shooting": ["lowest: not heart, not queen_of_spades, not master", "lowest: not heart"],
    "rival_near_moon, leading": ["lowest: not exhausted, not queen_of_spades"],
    "rival_near_moon, following": [
        "highest: shooter_winning, not clean, winner, not queen_of_spades",
        "highest: queen_of_spades, not winner",
    ],
    "rival_near_moon": [
        "lowest: not shooter_winning, heart",
        "highest: queen_of_spades",
        "lowest: not heart",
    ],
    "leading": [
        "highest: near_moon, master",
        "highest: bonus, master",
        "highest: spade, queen_out, not has_top_spade",
        "lowest: short, not spade, not exhausted",
        "highest: bottom, not exhausted, not queen_of_spades",
        "lowest: not queen_of_spades, not exhausted",
    ],
    "following": [
        "highest: queen_of_spades, not winner",
        "highest: jack_in_trick, winner, not queen_in_trick",
        "highest: bonus, winner, last",
        "highest: first_trick",
        "highest: last, clean, not queen_of_spades, not bonus",
        "highest: not winner, not bonus",
        "highest: last, not queen_of_spades",
        "lowest: not queen_of_spades",
    ],
    "not following": [
        "highest: queen_of_spades",
        "highest: top_spade, queen_out",
        "highest: not guarded, not exhausted, not bonus",
        "highest: not bonus",
    ],
}

_DUCK = ["highest: not winner", "highest: last"]
_SPADES = {
    "on_nil, leading": ["highest: bottom, not exhausted"],
    "on_nil": ["highest: spade, not winner", "highest: not winner, not guarded", *_DUCK],
    "covering, leading": ["highest: partner_void", "highest: master", "highest:"],
    "covering": [
        "lowest: nil_winning, winner",
        "highest: second, following, winner",
        "lowest: we_need, winner",
        "lowest: not spade",
    ],
    "attacking, leading": ["lowest: not rival_void"],
    "attacking": [
        "highest: nil_winning, not winner",
        "highest: nil_on_left, not last, not winner",
        "lowest: we_need, winner, not partner_winning",
    ],
    "not we_need, not they_need, leading": ["lowest: not exhausted, not spade"],
    "not we_need, not they_need": _DUCK,
    "leading": [
        "highest: master, not spade, not rival_void",
        "lowest: singleton, not spade, has_spades",
        "highest: master, spade",
        "lowest: not spade",
    ],
    "following": [
        "lowest: partner_winning, trick_is_safe",
        "lowest: winner, last",
        "lowest: winner, master",
        "highest: winner, not second",
    ],
    "not following": [
        "lowest: partner_winning, trick_is_safe, not spade",
        "lowest: winner",
        "lowest: not spade, not master",
    ],
}

_SHOOTING = {"shooting": partial(hearts_batch, shooting=True)}
_NILS = {
    "on_nil": partial(spades_batch, nil_seats=[0]),
    "covering": partial(spades_batch, nil_seats=[2]),
    "attacking": partial(spades_batch, nil_seats=[1, 3]),
}
DRILLS = {
    "hearts": Drill(HeartsFacts, _HEARTS, hearts_batch, _SHOOTING, trials=2500, word_cost=0.003),
    "spades": Drill(SpadesFacts, _SPADES, spades_batch, _NILS, trials=5000, word_cost=0.01),
}
