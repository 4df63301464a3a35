"""Positions of Cribbage written on one line."""

from cardcore.cards import ALL_CARDS
from cardcore.games import Cribbage
from tests.games.helpers import play


def dealt(*hands, starter, pegs=None, **rules):
    """A first deal, whose last seat deals. ``pegs`` were scored before it."""
    named = " ".join([*hands, starter]).split()
    stock = [card.code for card in ALL_CARDS if card.code not in named]
    stock.insert((len(stock) + 1) // 2, starter)
    game = Cribbage(0, players=len(hands), **rules)
    changes = {"hands": list(hands), "stock": " ".join(stock)}
    if pegs:  # a whole round of deals leaves the same dealer
        account = {"dealer": 0, "starter": "2C", "counts": [[]], "shown": []}
        rows = [list(pegs), *[[0] * len(hands)] * (len(hands) - 1)]
        changes |= {"pegs": list(pegs), "deal_scores": rows, "accounts": [account] * len(hands)}
    return Cribbage.restore(game.snapshot() | changes)


def cut(*hands, **options):
    """The same, once each seat has laid away the cards after its first four."""
    laid = " ".join(code for hand in hands for code in hand.split()[4:])
    return play(dealt(*hands, **options), laid)
