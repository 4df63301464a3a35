"""The casual player at Gin Rummy, which pays no heed to its opponent."""

from random import Random

from cardcore.bots.gin.rollout import wants
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.gin import KNOCKS, UPCARD, GinRummyView, best_knock, left_by
from cardcore.games.melds import BIT, mask_of


def choose(view: GinRummyView, rng: Random) -> Move:
    """It takes an upcard that melds, discards to leave least deadwood, and knocks when it can."""
    if card := best_knock(view):
        return KNOCKS[card]
    if cards := [move for move in view.legal_moves if isinstance(move, Card)]:
        return min(rng.sample(cards, len(cards)), key=lambda card: left_by(view, card))
    if UPCARD in view.legal_moves and wants(mask_of(view.hand), BIT[view.discards[-1]]):
        return UPCARD
    return next(move for move in view.legal_moves if move != UPCARD)
