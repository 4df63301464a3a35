"""How a game is played through a page.

Every game has a page that follows from its definition. For a better one, a module here that is
named after the game has a ``PRESENTER`` class.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from cardcore.games import Game
from cardcore.games.trickgame import TrickGame
from cardcore.match.presenters.base import AnyPresenter, Presenter
from cardcore.match.presenters.tricks import TrickPresenter


@cache
def presenter_of(game: type[Game]) -> AnyPresenter:
    name, default = (
        f"{__name__}.{game.name}",
        TrickPresenter if issubclass(game, TrickGame) else Presenter,
    )
    return getattr(find_spec(name) and import_module(name), "PRESENTER", default)(game)
