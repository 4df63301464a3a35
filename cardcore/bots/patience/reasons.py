"""Why a hint is given. Each reason is read off the plan, as it is played out on the table."""

from collections.abc import Iterator
from copy import copy
from itertools import chain

from cardcore.cards import Card
from cardcore.games import Move, Shift
from cardcore.games.board import Board
from cardcore.games.places import Cell, Column, Foundation, Waste

UNSEEN_STOCK = "It has cards that you have not seen yet."
STUCK = "No useful move is left."
NOTHING_FOUND = "No move that helps was found."


def explain(board: Board, moves: Iterator[Move]) -> tuple[Move, str]:
    """The first of a plan's moves, and its reason. They are being played out on the board."""
    before, first = copy(board), next(moves)
    if not isinstance(first, Shift):
        return first, _for_turn(board, moves)
    second = next(moves, None)
    reason = _what_it_does(before, board, first) or _what_it_allows(before, board, first, second)
    rest = chain([second], moves) if second else moves
    return first, reason or _where_it_leads(before, board, rest) or _kind_of(before, first)


def _for_turn(board: Board, moves: Iterator[Move]) -> str:
    for turns, move in enumerate(moves, 1):
        if isinstance(move, Shift):
            if move.source != Waste.letter:
                break
            card = _lowest(board, move).name
            if turns == 1:
                return f"The {card} comes up next, and can be played."
            return f"The {card} comes up in {turns} turns, and can be played."
    return "The cards that you need are further on."


def _what_it_does(before: Board, after: Board, move: Shift) -> str:
    source, target = before.places[move.source], before.places[move.target]
    if _count_home(after) > _count_home(before) + 1:
        return "It completes a run."
    if _count_face_down(after) < _count_face_down(before):
        return "It turns up a face-down card."
    if isinstance(source, Column) and not after.piles[move.source] and before.piles[move.target]:
        return "It empties a column."
    if isinstance(source, Cell) and not isinstance(target, Cell):
        return "It frees a cell."
    if isinstance(target, Foundation):
        return "That is one more card home."
    return ""


def _what_it_allows(before: Board, after: Board, move: Shift, then: Move | None) -> str:
    if not isinstance(then, Shift):
        return ""
    card = _lowest(after, then).name
    if then.source == move.source and isinstance(after.places[then.target], Foundation):
        return f"It frees the {card} for a foundation."
    if then.target == move.target:
        return f"The {card} can then go on top."
    if then.source == move.source:
        return f"It frees the {card}, which can then move."
    if then.target == move.source:
        return f"It makes room for the {card}."
    return ""


def _where_it_leads(before: Board, board: Board, moves: Iterator[Move]) -> str:
    # The last round of the loop sees what the last move did.
    for move in chain(moves, [None]):
        if _count_face_down(board) < _count_face_down(before):
            return "It is a step towards turning up a face-down card."
        if _count_home(board) > _count_home(before):
            return "It is a step towards completing a run."
        is_level = _count_home(board) == _count_home(before)
        if is_level and isinstance(move, Shift) and move.target in board.codes(Foundation):
            return f"It is a step towards bringing the {_lowest(board, move).name} home."
    return ""


def _kind_of(board: Board, move: Shift) -> str:
    target, onto = board.places[move.target], board.piles[move.target]
    if move.source == Waste.letter:
        return "It brings one more card into play."
    if isinstance(target, Column) and onto and target.runs.allows(onto[-1], _lowest(board, move)):
        return "It adds to a run that can move as one."
    if isinstance(target, Column) and not onto and not board.is_stock_known:
        return "It fills an empty column before you turn to the stock."
    return "It is a step towards putting the columns in better order."


def _lowest(board: Board, move: Shift) -> Card:
    return board.piles[move.source][-move.cards]


def _count_home(board: Board) -> int:
    return len(board.cards_in(Foundation))


def _count_face_down(board: Board) -> int:
    return sum(board.face_down.values())
