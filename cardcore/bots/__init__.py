"""Computer opponents, hints and the cost of a move. All are given only a seat's view.

>>> from random import Random
>>> from cardcore.games import Spades
>>> game = Spades(seed="Friday")
>>> game.play(choose_move(game.view(game.turn), Random(), "expert"))
"""

from cardcore.bots.judging import evaluate
from cardcore.bots.levels import LEVELS, choose_move, hint
from cardcore.bots.opponent import Hint

__all__ = ["LEVELS", "Hint", "choose_move", "evaluate", "hint"]
