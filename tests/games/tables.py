"""Every game and the toy one, under rules that between them try each choice."""

from cardcore.games import GAMES
from cardcore.games.rules import house_rules
from tests.toy.whist import Whist

EVERY_GAME = {**GAMES, Whist.name: Whist}


def short_rules(game):
    """For a match of a few deals."""
    usual = vars(game.Rules())
    return {name: max(usual[name] // 4, 2) for name in usual.keys() & {"target", "cards"}}


def variations(game):
    rules, usual = house_rules(game.Rules), vars(game.Rules())
    switches = [name for name, rule in rules.items() if rule.values is None]
    counts = rules["players"].values if "players" in rules else ()
    yield {}
    yield from ({name: not usual[name] for name in switches[n::2]} for n in (0, 1) if switches[n:])
    yield from ({"players": count} for count in counts if count != usual["players"])


TABLES = [
    (name, short_rules(game) | rules)
    for name, game in EVERY_GAME.items()
    for rules in variations(game)
]
