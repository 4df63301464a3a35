"""Where a game was lost, as far as the solver can tell with every card known.

A position that can be won makes all before it winnable, and one that is lost makes all after it
lost. So each of the two boundaries is found by halving: with little effort first, then with more.
"""

from copy import copy
from typing import Any, NamedTuple

from cardcore.bots.patience.models import model_of
from cardcore.bots.patience.shortening import shortened
from cardcore.bots.patience.solver import line_of, search
from cardcore.games import Move
from cardcore.games.board import Board
from cardcore.games.patience import Patience

# In hundredths of the effort that the solver gives to a deal.
_IN_ALL = 450
_ROUNDS = (6, 25, 80, 300)  # for each position that is tried


class PostMortem(NamedTuple):
    """Positions are counted by the moves made. Of those between these two, nothing is known."""

    last_winnable: int | None
    line: tuple[Move, ...]  # that wins from there
    first_lost: int | None  # proved so


def post_mortem(game: Patience) -> PostMortem:
    """It uses the hidden cards, so it is only for a game that has been given up."""
    inquiry = _Inquiry(game)
    inquiry.examine(0, 100)
    for effort in _ROUNDS:
        inquiry.narrow(effort)
        if inquiry.last_winnable < 0 < inquiry.first_lost:  # the deal itself is then the question
            inquiry.effort = inquiry.allowance
            inquiry.examine(0, _IN_ALL)
            break
    return inquiry.findings()


class _Inquiry:
    def __init__(self, game: Patience) -> None:
        self.model = model_of(type(game), game.rules)
        self.boards = [Board(game.rewound(0))]
        for move in game.moves:
            self.boards.append(copy(self.boards[-1]))
            self.boards[-1].make(move)
        self.effort = self.allowance = self.model.solver_effort * _IN_ALL // 100
        self.last_winnable, self.first_lost = -1, len(self.boards)
        self.win: list[Any] = []
        self.lost: set[Any] = set()
        self.tried: dict[Any, int] = {}  # by state, the most effort that did not settle it

    def narrow(self, effort: int) -> None:
        """Move both boundaries as far as that effort for each position will take them."""
        if self.last_winnable < (last := self.first_lost - 1):
            self.examine(last, effort)
        # Past a position that stays open, look later for a loss, and then earlier for a win.
        low = self.last_winnable
        while (low := max(low, self.last_winnable)) < self.first_lost - 1:
            middle = (low + self.first_lost) // 2
            low = low if self.examine(middle, effort) else middle
        high = self.first_lost
        while self.last_winnable + 1 < (high := min(high, self.first_lost)):
            middle = (self.last_winnable + high) // 2
            high = high if self.examine(middle, effort) else middle

    def examine(self, moves: int, hundredths: int) -> bool:
        """Search the position after so many moves, and say whether that settled it."""
        state = self.model.read(self.boards[moves])
        effort = min(self.model.solver_effort * hundredths // 100, self.effort)
        if state in self.lost:
            self.first_lost = moves
            return True
        if effort <= self.tried.get(state, 0):
            return False
        win, lost, spent = search(self.model, state, effort, self.lost)
        self.effort -= spent
        if win is not None:
            self.last_winnable, self.win = moves, win
        elif lost:
            self.first_lost = moves
            self.lost.update(lost)
        else:
            self.tried[state] = effort
            return False
        return True

    def findings(self) -> PostMortem:
        first_lost = self.first_lost if self.first_lost < len(self.boards) else None
        if self.last_winnable < 0:
            return PostMortem(None, (), first_lost)
        model, board = self.model, self.boards[self.last_winnable]
        win = shortened(model, model.read(board), self.win, model.solver_effort // 2)
        return PostMortem(self.last_winnable, line_of(model, board, win), first_lost)
