"""Deals that fit what the other seats have bid and played.

They come from a random walk (Metropolis's method). Two unseen cards change places, and a change
that makes the bids and the play less likely is kept only by chance, in that proportion.
"""

import itertools
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from cardcore.bots.engine.cardsense import plays_so_far
from cardcore.bots.engine.worlds import DECK, PLACE, Hands, Worlds, all_of, certainly
from cardcore.bots.ohhell.facts import TRICK, strengths, unseen
from cardcore.bots.ohhell.tells import odds_of_holding
from cardcore.games.ohhell import OhHellView

_SETTLING = 12  # rounds of the walk before its first deal
_CAUTION = 4  # by how much a hand is, as a rule, stronger than its bid


class Deals(NamedTuple):
    """Many at once. A seat that has yet to bid is given the bid that its cards suggest."""

    hands: Hands
    bids: list[list[Worlds]]  # by seat, and then by bid


def imagine(view: OhHellView, rng: Random, count: int) -> Deals:
    """The view's own seat has no bid in them until it has made one."""
    seats, most = range(view.rules.players), view.tricks_in_deal
    hands = [certainly(view.hand if seat == view.seat else (), all_of(count)) for seat in seats]
    bids = [[all_of(count) * (n == bid) for n in range(most + 1)] for bid in view.bids]
    to_bid = [seat for seat in seats if view.bids[seat] is None and seat != view.seat]
    holders = [hands[seat] for seat in _holders(view)]
    for number, (cards, totals) in zip(range(count), _walk(view, rng), strict=False):
        world = 1 << number
        for hand, card in zip(holders, cards, strict=False):
            hand[card] |= world
        for seat in to_bid:
            bids[seat][(totals[seat] - _CAUTION + TRICK // 2) // TRICK] |= world
    return Deals(hands, bids)


def _holders(view: OhHellView) -> list[int]:
    """A seat for each unseen card that was dealt."""
    sizes = enumerate(view.hand_sizes)
    return [seat for seat, size in sizes if seat != view.seat for _ in range(size)]


def _walk(view: OhHellView, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    """The unseen cards in the order of their holders, and each seat's strength as it was dealt.

    The cards that were not dealt belong to one more seat, which any of them suits.
    """
    worths, random = strengths(view), rng.random
    worth = [worths.get(card, 0) for card in DECK]
    cards = [PLACE[card] for card in unseen(view)]
    rng.shuffle(cards)
    holders, stock = _holders(view), view.rules.players
    held, size = list(enumerate(holders)), len(cards)
    holders += [stock] * (size - len(held))
    totals = [0] * (stock + 1)
    for seat, card in plays_so_far(view):
        totals[seat] += worths[card]
    for seat, place in zip(holders, cards, strict=True):
        totals[seat] += worth[place]
    odds = [*odds_of_holding(view), [1.0] * len(DECK)]
    bids, table = (*view.bids, None), (view.tricks_in_deal, view.rules.players, sum(worth))
    fits = [_odds_from_bid(bid, *table) for bid in bids]

    for rounds in itertools.count(-_SETTLING):
        for here, one in held:
            there = int(random() * size)
            if (other := holders[there]) == one:
                continue
            given, got = cards[here], cards[there]
            gain, ours, theirs = worth[got] - worth[given], totals[one], totals[other]
            before = odds[one][given] * odds[other][got] * fits[one][ours] * fits[other][theirs]
            ours, theirs = ours + gain, theirs - gain
            after = odds[one][got] * odds[other][given] * fits[one][ours] * fits[other][theirs]
            if after > before * random():
                cards[here], cards[there], totals[one], totals[other] = got, given, ours, theirs
        if rounds >= 0:
            yield cards, totals


@cache
def _odds_from_bid(bid: int | None, tricks: int, players: int, most: int) -> list[float]:
    """By a hand's strength, up to ``most``. None is ruled out, as people bid in all sorts of ways.

    Hands differ less than bids do, because a player can aim high or low with the same cards.
    """
    if bid is None:
        return [1.0] * (most + 1)
    usual, leeway = (2 * bid + tricks / players) / 3, 0.4 + 0.04 * tricks
    misses = ((strength / TRICK - usual) / leeway for strength in range(most + 1))
    return [0.02 + 1 / (1 + miss * miss * miss * miss) for miss in misses]
