"""Making the computer's moves. Any request may: of two that make the same, only one is stored."""

import math
import time
from concurrent.futures import Future
from typing import Any, NamedTuple

from cardcore.service.session import Session
from cardcore.service.thinker import Thinker, answer_by
from cardcore.store.model import Change
from cardcore.tables.table import ComputerMove


class Pause(NamedTuple):
    """Why the computer cannot move now."""

    seconds: float = math.inf  # until its move is due
    thinking: Future[Any] | None = None


def think_ahead(session: Session, thinker: Thinker) -> ComputerMove | None:
    """Start on every slow question at the table. Returns the next move that will fall due."""
    moves = session.kind.computer_moves(session.table, session.seat, session.preferences)
    for move in moves:
        if not move.question.is_quick:
            thinker.ask(move.question)
    return next((move for move in moves if move.due < math.inf), None)


def pause(session: Session, thinker: Thinker) -> Pause | None:
    """None if a move is due and thought out. The table is left as it is."""
    if not (move := think_ahead(session, thinker)):
        return Pause()
    if (seconds := move.due - time.time()) > 0:
        return Pause(seconds)
    if move.question.is_quick or (thinking := thinker.ask(move.question)).done():
        return None
    return Pause(thinking=thinking)


def play(session: Session, thinker: Thinker, hurry_by: float = 0, *, once: bool = False) -> None:
    """Make the moves that are due and thought out, and store them. Raises ConflictError.

    In a hurry none has to be due, and thinking is waited for until that ``time.monotonic()``.
    With ``once``, stop as soon as there is something to see.
    """
    has_moved = False
    while (move := think_ahead(session, thinker)) and (hurry_by or move.due <= time.time()):
        if (answer := answer_by(hurry_by, thinker.ask(move.question))) is None:
            break
        has_moved = True
        if move.apply(answer) and once:
            break
    if has_moved:
        session.save(Change(session.document()))
