"""Computer opponents and hints. They are given a seat's view and nothing else.

>>> from random import Random
>>> from cardcore.games import Spades
>>> game = Spades(seed="Friday")
>>> game.play(choose_move(game.view(game.turn), Random(), "expert"))
"""

from cardcore.bots.levels import LEVELS, choose_move, hint
from cardcore.bots.opponent import Hint

__all__ = ["LEVELS", "Hint", "choose_move", "hint"]
