"""Whole matches of every game behind one interface, ``Game``.

>>> game = GAMES["spades"](seed="Friday", target=300)
>>> game.play(3)
>>> game.view(1).bids
(3, None, None, None)
"""

from collections.abc import Mapping
from types import MappingProxyType

from cardcore.games.checks.trials import check_game
from cardcore.games.crazyeights import (
    CrazyEights,
    CrazyEightsAccount,
    CrazyEightsRules,
    CrazyEightsView,
)
from cardcore.games.cribbage import Cribbage, CribbageAccount, CribbageRules, CribbageView
from cardcore.games.euchre import Euchre, EuchreAccount, EuchreRules, EuchreView
from cardcore.games.fishing import Asked, Booked, Draw, Drew, PondEmpty, Skipped
from cardcore.games.game import Game
from cardcore.games.gin import GinRummy, GinRummyAccount, GinRummyRules, GinRummyView
from cardcore.games.gofish import Ask, GoFish, GoFishRules, GoFishView
from cardcore.games.hearts import Hearts, HeartsAccount, HeartsDeal, HeartsRules, HeartsView
from cardcore.games.mistakes import DefinitionError
from cardcore.games.moves import Action, IllegalMoveError, Move, write_move
from cardcore.games.ohhell import OhHell, OhHellAccount, OhHellRules, OhHellView
from cardcore.games.patience import Patience, PatienceView, Shift
from cardcore.games.registry import PATIENCE_REGISTRY, REGISTRY
from cardcore.games.rules import Rules, number, player_count, switch, target_score
from cardcore.games.spades import (
    Blind,
    Spades,
    SpadesAccount,
    SpadesDeal,
    SpadesRules,
    SpadesView,
    TeamAccount,
)
from cardcore.games.trickgame import TrickGame
from cardcore.games.tricks import Play, Trick
from cardcore.games.views import TrickView, View
from cardcore.games.words import Pile, TrickWords, Words

GAMES: Mapping[str, type[Game]] = MappingProxyType(REGISTRY)
PATIENCES: Mapping[str, type[Patience]] = MappingProxyType(PATIENCE_REGISTRY)

__all__ = [
    "GAMES",
    "PATIENCES",
    "Action",
    "Ask",
    "Asked",
    "Blind",
    "Booked",
    "CrazyEights",
    "CrazyEightsAccount",
    "CrazyEightsRules",
    "CrazyEightsView",
    "Cribbage",
    "CribbageAccount",
    "CribbageRules",
    "CribbageView",
    "DefinitionError",
    "Draw",
    "Drew",
    "Euchre",
    "EuchreAccount",
    "EuchreRules",
    "EuchreView",
    "Game",
    "GinRummy",
    "GinRummyAccount",
    "GinRummyRules",
    "GinRummyView",
    "GoFish",
    "GoFishRules",
    "GoFishView",
    "Hearts",
    "HeartsAccount",
    "HeartsDeal",
    "HeartsRules",
    "HeartsView",
    "IllegalMoveError",
    "Move",
    "OhHell",
    "OhHellAccount",
    "OhHellRules",
    "OhHellView",
    "PatienceView",
    "Pile",
    "Play",
    "PondEmpty",
    "Rules",
    "Shift",
    "Skipped",
    "Spades",
    "SpadesAccount",
    "SpadesDeal",
    "SpadesRules",
    "SpadesView",
    "TeamAccount",
    "Trick",
    "TrickGame",
    "TrickView",
    "TrickWords",
    "View",
    "Words",
    "check_game",
    "number",
    "player_count",
    "switch",
    "target_score",
    "write_move",
]
