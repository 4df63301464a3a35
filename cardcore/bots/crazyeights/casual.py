"""The casual player at Crazy Eights: it follows suit if it can, and saves its eights."""

from random import Random

from cardcore.cards import Card, Suit
from cardcore.games import Move
from cardcore.games.crazyeights import WILD, CrazyEightsView
from cardcore.games.moves import suit_named


def choose(view: CrazyEightsView, rng: Random) -> Move:
    """It draws only when nothing fits, and with an eight it names its longest suit."""

    def appeal(move: Move) -> tuple[int, int]:
        if isinstance(move, Card):
            return 2, move.suit is view.suit
        return (1, held(view, suit)) if (suit := suit_named(move)) else (0, 0)

    return max(rng.sample(view.legal_moves, len(view.legal_moves)), key=appeal)


def held(view: CrazyEightsView, suit: Suit) -> int:
    """How many of the suit the seat holds, leaving out the eights."""
    return sum(card.suit is suit and card.rank is not WILD for card in view.hand)
