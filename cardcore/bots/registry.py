"""Which opponent plays a game: the ``OPPONENT`` of the module that is named after it, if any."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from cardcore.bots import default, patience
from cardcore.bots.opponent import Opponent
from cardcore.games import Game
from cardcore.games.patience import Patience


@cache
def opponent_of(game: type[Game]) -> Opponent[Any]:
    name = f"cardcore.bots.{game.name}"
    general = patience.OPPONENT if issubclass(game, Patience) else default.OPPONENT
    return getattr(find_spec(name) and import_module(name), "OPPONENT", general)
