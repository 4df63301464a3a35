"""Doing a table's chores. Any request may: of two that do the same one, only one is stored."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from cardcore.service.session import Session
from cardcore.service.thinker import Thinker
from cardcore.store.model import Change
from cardcore.tables.table import ComputerMove


class Rest(NamedTuple):
    """Why no more can be done now."""

    seconds: float = math.inf  # until the next chore is due
    answer: Future[Any] | None = None  # that it is waiting for


def think_ahead(session: Session, thinker: Thinker) -> list[ComputerMove]:
    """Start on the slow questions of all the table's chores. Returns those that will fall due."""
    chores = session.kind.computer_moves(session.table, session.seat, session.preferences)
    for chore in chores:
        if not chore.question.is_quick:
            thinker.ask(chore.question)
    return [chore for chore in chores if chore.due < math.inf]


def drive(
    session: Session,
    thinker: Thinker,
    *,
    hurry: Callable[[Future[Any]], object] | None = None,
    once: bool = False,
) -> Rest:
    """Do the chores that are due and thought out, and store them. Raises ConflictError.

    With ``hurry``, which waits a while for an answer, none has to be due. With ``once``, stop
    as soon as there is something to see.
    """
    rest, has_changed = Rest(), False
    while chores := think_ahead(session, thinker):
        chore = chores[0]
        if not hurry and (seconds := chore.due - time.time()) > 0:
            rest = Rest(seconds)
            break
        answer = thinker.ask(chore.question)
        if hurry and not answer.done():
            hurry(answer)
        if not answer.done() or answer.cancelled():
            rest = Rest(answer=answer)
            break
        has_changed = True
        if chore.apply(answer.result()) and once:
            break
    if has_changed:
        session.save(Change(session.document()))
    return rest
