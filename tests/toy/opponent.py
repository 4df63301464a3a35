"""The toy game's opponent. Register it with ``OPPONENTS[TrickView] = OPPONENT``."""

from cardcore.bots.opponent import Hint, Opponent
from cardcore.games.tricks import HEIGHT


def any_card(view, rng):
    return (rng.choice(view.legal_moves),)


def highest_card(view, rng):
    return (max(view.legal_moves, key=HEIGHT.get),)


def hint(view, rng):
    return Hint(highest_card(view, rng), "It is your highest card.")


OPPONENT = Opponent(casual=any_card, expert=highest_card, hint=hint)
