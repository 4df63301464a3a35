"""Which model a patience has: the ``MODEL`` of the module that is named after it, if any."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from cardcore.bots.patience.general import GeneralModel
from cardcore.bots.patience.model import AnyModel
from cardcore.games import Rules
from cardcore.games.patience import Patience


@cache
def model_of(game: type[Patience], rules: Rules) -> AnyModel:
    name = f"{__package__}.{game.name}"
    own = getattr(find_spec(name) and import_module(name), "MODEL", None)
    model: type[AnyModel] = own if own and own.game is game else GeneralModel
    return model(rules)
