"""Whole matches of Hearts, Spades and Go Fish behind one interface, ``Game``.

>>> game = GAMES["spades"](seed="Friday", target=300)
>>> game.play(3)
>>> game.view(1).bids
(3, None, None, None)
"""

from collections.abc import Mapping
from types import MappingProxyType

from cardcore.games.game import Game, View
from cardcore.games.gofish import GoFish, GoFishView
from cardcore.games.hearts import Hearts, HeartsView
from cardcore.games.moves import Ask, IllegalMoveError, Move
from cardcore.games.spades import Spades, SpadesView

GAMES: Mapping[str, type[Game]] = MappingProxyType(
    {game.name: game for game in (Hearts, Spades, GoFish)}
)

__all__ = [
    "GAMES",
    "Ask",
    "Game",
    "GoFish",
    "GoFishView",
    "Hearts",
    "HeartsView",
    "IllegalMoveError",
    "Move",
    "Spades",
    "SpadesView",
    "View",
]
