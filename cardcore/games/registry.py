"""Every game. To be played anywhere, a definition needs only its line here."""

import re

from cardcore.games.crazyeights import CrazyEights
from cardcore.games.cribbage import Cribbage
from cardcore.games.euchre import Euchre
from cardcore.games.freecell import FreeCell
from cardcore.games.game import Game
from cardcore.games.gin import GinRummy
from cardcore.games.gofish import GoFish
from cardcore.games.hearts import Hearts
from cardcore.games.klondike import Klondike
from cardcore.games.ohhell import OhHell
from cardcore.games.patience import Patience
from cardcore.games.spades import Spades
from cardcore.games.spider import Spider

GAME_NAME = re.compile("[a-z][a-z0-9]*")

REGISTRY: dict[str, type[Game]] = {
    game.name: game
    for game in (
        Hearts,
        Spades,
        GoFish,
        Euchre,
        OhHell,
        CrazyEights,
        GinRummy,
        Cribbage,
    )
}

PATIENCE_REGISTRY: dict[str, type[Patience]] = {
    game.name: game for game in (Klondike, FreeCell, Spider)
}
