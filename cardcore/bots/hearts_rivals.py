"""Judging, from this deal's cards, whether each rival in Hearts plays with care.

It matters: careful players duck, which invites a shot at the moon, and careless ones take
tricks that nobody expected them to.
"""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from cardcore.bots.cardsense import plays_so_far
from cardcore.bots.hearts_table import HeartsTable
from cardcore.bots.worlds import PLACE, Cards, Tally, Worlds, all_of, without
from cardcore.games import HeartsView
from cardcore.games.tricks import HEIGHT, SEATS

_PLAYS_JUDGED = 28  # later ones are mostly forced, and each takes time to judge
_FIRST_ODDS = Fraction(1)
_LOW_CARD = 8
_DIGITS = 4  # chances are rounded to sixteenths


def careless_odds(
    view: HeartsView, table: HeartsTable, choose: Callable[[HeartsTable], Cards]
) -> list[Fraction]:
    """The odds that each seat plays at random, by Bayes' rule. Replays the deal on ``table``.

    Half the worlds play carelessly and half by the playbook. Each real card counts for
    whichever half would more often have played it.
    """
    odds = [_FIRST_ODDS] * SEATS
    for card in view.received:
        odds[view.seat - view.pass_offset] *= 2 if HEIGHT[card] <= _LOW_CARD else Fraction(3, 5)
    half = all_of(table.size // 2)
    table.careless = [half] * SEATS
    for play in plays_so_far(view)[:_PLAYS_JUDGED]:
        if play.seat != view.seat:
            table.give_turn(play.seat)
            agreed = choose(table)[PLACE[play.card]]
            by_luck = 1 + (agreed & half).bit_count()
            by_the_book = 1 + without(agreed, half).bit_count()
            # Even a careful player differs from the playbook about a third of the time.
            odds[play.seat] *= Fraction(3 * by_luck, 2 * by_the_book + by_luck)
        table.replay([play])
    odds[view.seat] = Fraction(0)
    return odds


def with_odds(odds: Fraction, size: int, rng: Random) -> Worlds:
    """A random set of worlds, each of which is in it at these odds."""
    sixteenths = round(2**_DIGITS * odds / (1 + odds))
    draw = Tally(rng.getrandbits(size) for _ in range(_DIGITS))
    return Tally.of(sixteenths, all_of(size)).above(draw)
