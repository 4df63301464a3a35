"""What the scripts that measure the patiences share."""

from collections.abc import Iterable
from math import sqrt

from cardcore.games import PATIENCES, Move, Rules
from cardcore.games.patience import Patience


def read_variant(text: str) -> tuple[type[Patience], Rules]:
    """From ``klondike draw=3``. Raises ValueError if there is no such game or rule."""
    name, *settings = text.split() or [""]
    if name not in PATIENCES:
        raise ValueError(f"There is no patience {name!r}.")
    rules = {rule: int(value) for rule, value in (each.split("=") for each in settings)}
    return PATIENCES[name], PATIENCES[name](0, **rules).rules


def replay(game: Patience, line: Iterable[Move]) -> None:
    """Play the line through the rules. Raises ValueError unless it is legal, and wins."""
    for move in line:
        game.play(move)
    if not game.is_over:
        raise ValueError(f"The line does not win deal {game.seed} of {game.words.title}.")


def share(count: int, deals: int) -> str:
    """As a percentage, with its standard error."""
    part = count / deals
    return f"{100 * part:.1f}% ± {100 * sqrt(part * (1 - part) / deals):.1f}"
