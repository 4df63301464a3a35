"""The model of a patience that brings none: it asks the game's own rules for every move."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from itertools import pairwise

from cardcore.bots.patience.compact import packed
from cardcore.bots.patience.model import Left, Model
from cardcore.games import Move
from cardcore.games.board import Board
from cardcore.games.patience import TURN
from cardcore.games.places import Column, Foundation, Stock, Waste

# What each of these adds to the distance. Any card that leaves the talon makes it less.
_CARD = 4
_HIDDEN = 8
_IN_TALON = 4
_DISORDER = 1  # a card that is not built on the one under it, or that lies above a lower one
_ASIDE = 2  # a card in a place of any other kind, such as a cell


@dataclass(frozen=True, order=True)
class State:
    """A board, with what tells it from any other."""

    piles: tuple[bytes, ...]
    face_down: tuple[int, ...]
    own_state: str
    is_imagined: bool
    is_stock_known: bool
    is_guess: bool  # a card that was made up has turned up, so a plan can go no further
    board: Board = field(compare=False)


class GeneralModel(Model[State, Move]):
    """It leaves out no move, and is some ten times slower than a model that is made to measure."""

    hint_effort = 600
    stuck_effort = 60
    solver_effort = 3000
    per_card = 6

    def read(self, board: Board) -> State:
        return _state(copy(board), is_guess=False)

    def steps(self, state: State) -> list[tuple[Move, State]]:
        steps = []
        for move in () if state.is_guess else state.board.legal_moves():
            if move != TURN or state.is_stock_known:
                board = copy(state.board)
                board.make(move)
                has_turned_up = tuple(board.face_down.values()) != state.face_down
                steps.append((move, _state(board, board.is_imagined and has_turned_up)))
        return steps

    def spell(self, step: Move, board: Board) -> Iterable[Move]:
        return [step]

    def left(self, state: State) -> Left:
        board = state.board
        in_play = sum(map(len, state.piles)) - len(board.cards_in(Foundation))
        in_talon = len(board.cards_in(Stock)) + len(board.cards_in(Waste))
        return Left(sum(state.face_down), in_talon, in_play)

    def distance(self, state: State) -> int:
        total = 0
        for (code, place), down in zip(state.board.places.items(), state.face_down, strict=True):
            pile = state.board.piles[code]
            if isinstance(place, Column):
                total += _CARD * len(pile) + _HIDDEN * down
                for n, (under, card) in enumerate(pairwise(pile[down:]), down + 1):
                    is_over_lower = any(each.value < card.value for each in pile[down:n])
                    total += _DISORDER * (is_over_lower + (not place.builds.allows(under, card)))
            elif not isinstance(place, Foundation):
                extra = _IN_TALON if isinstance(place, Stock | Waste) else _ASIDE
                total += (_CARD + extra) * len(pile)
        return total


def _state(board: Board, is_guess: bool) -> State:
    return State(
        tuple(map(packed, board.piles.values())),
        tuple(board.face_down.values()),
        repr(board.own_state),
        board.is_imagined,
        board.is_stock_known,
        is_guess,
        board,
    )
