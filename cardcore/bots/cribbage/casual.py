"""The casual player at Cribbage takes the points that it can see, and looks no further."""

from itertools import combinations
from random import Random

from cardcore.bots.cribbage.ranks import key_of, rank_points
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.cribbage import Cribbage, CribbageView
from cardcore.games.cribbage.scoring import HAND_SIZE


def decide(view: CribbageView, rng: Random) -> tuple[Move, ...]:
    """Of the choices that score most as the cards stand, any one."""
    points: dict[tuple[Card, ...], int] = {}
    if view.starter:
        for card in (card for card in view.hand if card in view.legal_moves):
            points[card,] = Cribbage.peg([*view.on_the_count, card])
    else:
        for cards in combinations(view.hand, len(view.hand) - HAND_SIZE):
            points[cards] = rank_points(key_of(view.hand) - key_of(cards))
    most = max(points.values())
    return rng.choice([cards for cards in points if points[cards] == most])
