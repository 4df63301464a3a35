"""All that a table's templates are given: finished data, with nothing the visitor may not know."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardcore.service.session import Session
from cardcore.store.documents import naming_damage
from cardcore.tables.log import sentences
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.scene import CompanyScene, company_scene
from cardcore.tables.table import Kind

_LOG_LINES = 12


@dataclass
class Screen:
    """One table for one viewer."""

    kind: Kind[Any]
    scene: object
    company: CompanyScene | None  # None when playing alone
    preferences: Preferences
    notice: Notice
    news: Sequence[str]  # what has happened since the page's last revision, the oldest first
    log: Sequence[str]  # the latest that has happened, the newest first
    is_live: bool  # the table may change without this visitor
    can_undo: bool
    can_redo: bool


def screen_of(session: Session, notice: Notice, shown: int | None = None) -> Screen:
    """The news is all that came after the notice's revision, or the one that the page has shown."""
    kind, table, seat, stored = session.kind, session.table, session.seat, session.stored
    viewer = kind.viewer(table, seat)
    since = min(each for each in (table.revision, notice.since, shown) if each is not None)
    lines = _LOG_LINES if kind.has_computer or table.company.is_shared else 0  # as others act
    told: list[tuple[int, str]] = []
    with naming_damage():  # an event's details are first read here
        for revision, sentence in sentences(kind, table, viewer):
            if revision <= since and len(told) >= lines:
                break
            told.append((revision, sentence))
    moves = kind.computer_moves(table, seat, session.preferences)
    may_travel = seat is not None and seat == table.company.last_actor
    return Screen(
        kind,
        kind.scene(table, viewer, session.preferences, notice),
        company_scene(kind, table, session.visitor) if table.company.is_shared else None,
        session.preferences,
        notice,
        news=[sentence for revision, sentence in reversed(told) if revision > since],
        log=[sentence for _, sentence in told[:lines]],
        is_live=table.company.is_shared or any(move.due < math.inf for move in moves),
        can_undo=bool(may_travel and stored and stored.undos),
        can_redo=bool(may_travel and stored and stored.redos),
    )
