"""Judging from this deal's cards whether a rival in Hearts is careless, or after the moon.

It matters: careful players duck, which invites a shot at the moon, and careless ones take
tricks that nobody expected them to.
"""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from cardcore.bots.engine.cardsense import plays_so_far
from cardcore.bots.engine.worlds import PLACE, Cards, Hands, Tally, Worlds, all_of, without
from cardcore.bots.hearts.rollout import HeartsRollout, strength
from cardcore.games import HeartsView
from cardcore.games.hearts import points_taken
from cardcore.games.tricks import HEIGHT, SEATS

_PLAYS_JUDGED = 28  # later ones are mostly forced, and each takes time to judge
_FIRST_ODDS = Fraction(1)
_SUSPECT_ODDS = Fraction(1, 3)
_LOW_CARD = 8
_DIGITS = 4  # chances are rounded to sixteenths


def careless_odds(
    view: HeartsView, rollout: HeartsRollout, choose: Callable[[HeartsRollout], Cards]
) -> list[Fraction]:
    """The odds that each seat plays at random, by Bayes' rule. Replays the deal on ``rollout``.

    Half the worlds play carelessly and half by the playbook. Each real card counts for
    whichever half would more often have played it.
    """
    odds = [_FIRST_ODDS] * SEATS
    for card in view.received:
        odds[view.seat - view.pass_offset] *= 2 if HEIGHT[card] <= _LOW_CARD else Fraction(3, 5)
    half = all_of(rollout.size // 2)
    rollout.careless = [half] * SEATS
    for number, play in enumerate(plays_so_far(view)):
        if play.seat != view.seat and number < _PLAYS_JUDGED:
            rollout.give_turn(play.seat)
            agreed = choose(rollout)[PLACE[play.card]]
            by_luck = 1 + (agreed & half).bit_count()
            by_the_book = 1 + without(agreed, half).bit_count()
            # Even a careful player differs from the playbook about a third of the time.
            odds[play.seat] *= Fraction(3 * by_luck, 2 * by_the_book + by_luck)
        rollout.replay([play])
    for seat in moon_suspects(view, rollout):  # taking tricks on purpose looks careless too
        odds[seat] = min(odds[seat], _SUSPECT_ODDS)
    odds[view.seat] = Fraction(0)
    return odds


def moon_suspects(view: HeartsView, replayed: HeartsRollout) -> list[int]:
    """The rival, if any, who has every point so far and seems to want the rest."""
    penalties = points_taken(view.tricks)
    rivals = (seat for seat in range(SEATS) if seat != view.seat)
    return [seat for seat in rivals if penalties[seat] and replayed.near_moon[seat]]


def missing_strength(seat: int, where: Worlds, hands: Hands) -> Tally:
    """In these worlds, the high cards that the seat lacks: a misfit for one who is shooting."""
    elsewhere = [strength(hand) for other, hand in enumerate(hands) if other != seat]
    return sum(elsewhere, Tally()).where(where)


def with_odds(odds: Fraction, size: int, rng: Random) -> Worlds:
    """A random set of worlds, each of which is in it at these odds."""
    sixteenths = round(2**_DIGITS * odds / (1 + odds))
    draw = Tally(rng.getrandbits(size) for _ in range(_DIGITS))
    return Tally.of(sixteenths, all_of(size)).above(draw)
