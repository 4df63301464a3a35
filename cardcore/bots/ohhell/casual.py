"""Rules of thumb: bid what the cards are worth, win until the bid is made, and then lose."""

from functools import partial
from random import Random

from cardcore.bots.ohhell.facts import TRICK, is_last, loses, strengths, top_trumps, wants_no_more
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.ohhell import OhHellView

_CAUTION = 6  # off a hand's strength, because it is easier to lose a trick than to find one


def choose(view: OhHellView, _: Random) -> Move:
    return ranked(view)[0]


def ranked(view: OhHellView) -> list[Move]:
    """The legal moves, from the first choice to the last."""
    if view.is_bidding:
        bids = [move for move in view.legal_moves if isinstance(move, int)]
        return [*sorted(bids, key=partial(misfit, view))]
    return [*_ranked_cards(view, [card for card in strengths(view) if card in view.legal_moves])]


def misfit(view: OhHellView, bid: int) -> int:
    """How far the bid is from what the hand is worth."""
    return abs(sum(map(strengths(view).__getitem__, view.hand)) - _CAUTION - bid * TRICK)


def _ranked_cards(view: OhHellView, weakest_first: list[Card]) -> list[Card]:
    losers = [card for card in weakest_first if loses(view, card)]
    winners = [card for card in weakest_first if card not in losers]
    if wants_no_more(view):
        sure = top_trumps(view)
        if is_last(view):  # a trick that must be taken may as well rid the hand of a danger
            winners.reverse()
        return losers[::-1] + sorted(winners, key=lambda card: card not in sure)
    can_follow = not view.trick or weakest_first[0].suit is view.trick[0].card.suit
    # A rival still to play calls for the highest card.
    return (winners[::-1] if can_follow and not is_last(view) else winners) + losers
