"""Go Fish as a sensible person plays it, remembering the last four asks."""

from itertools import islice
from random import Random

from cardcore.games import Ask, GoFishView
from cardcore.games.fishing import Asked

ASKS_REMEMBERED = 4


def decide(view: GoFishView, rng: Random) -> tuple[Ask]:
    """Ask where a rank is known to be, or else anywhere that it is not known to be missing."""
    asks = [move for move in view.legal_moves if isinstance(move, Ask)]
    recalled = _recall(view)
    sure = [ask for ask, is_held in recalled.items() if is_held and ask in asks]
    choices = sure or [ask for ask in asks if ask not in recalled] or asks
    return (choices[int(rng.random() * len(choices))],)


def _recall(view: GoFishView) -> dict[Ask, bool]:
    """Whether a seat holds a rank, as far as the latest asks showed."""
    newest_first = (event for event in reversed(view.events) if isinstance(event, Asked))
    holds: dict[Ask, bool] = {}
    for asked in islice(newest_first, ASKS_REMEMBERED):
        holds.setdefault(Ask(asked.seat, asked.rank), True)
        holds.setdefault(Ask(asked.target, asked.rank), False)
    return holds
