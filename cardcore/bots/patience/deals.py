"""The deals that the solver has won. ``scripts/solve_deals.py`` writes the list."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from cardcore.bots.patience.models import model_of
from cardcore.games import Rules
from cardcore.games.patience import Patience

FILE = Path(__file__).with_name("deals.json")


def name_of(game: type[Patience], rules: Rules) -> str:
    """As in the file: ``klondike draw=3``."""
    return " ".join([game.name, *(f"{rule}={value}" for rule, value in vars(rules).items())])


@cache
def winnable_deals(game: type[Patience], rules: Rules) -> Sequence[int]:
    """Seeds that are known to give a deal that can be won. There may be none."""
    found = json.loads(FILE.read_text(encoding="utf-8")).get(name_of(game, rules))
    if not found or getattr(model_of(game, rules), "game", None) is not game:
        return ()
    not_won = {*found["lost"], *found["open"]}
    return tuple(seed for seed in range(1, found["tried"] + 1) if seed not in not_won)
