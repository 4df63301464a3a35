"""All that a table's templates are given: finished data, with nothing the visitor may not know."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardcore.service.session import Session
from cardcore.store.documents import naming_damage
from cardcore.tables.events import Event
from cardcore.tables.log import sentences
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.reacting import ReactionScene, reaction_scene
from cardcore.tables.scene import CompanyScene, company_scene
from cardcore.tables.scoreboard import Scoreboard, scoreboard_of
from cardcore.tables.table import Kind

_LOG_LINES = 12


@dataclass
class Screen:
    """One table for one viewer."""

    kind: Kind[Any]
    scene: object
    company: CompanyScene | None  # None when playing alone
    scoreboard: Scoreboard | None  # and so is this
    reactions: ReactionScene | None  # and this
    preferences: Preferences
    notice: Notice
    news: Sequence[str]  # what has happened since the page's last revision, the oldest first
    recap: Sequence[str]  # the viewer's last move and all since, the oldest first
    log: Sequence[str]  # the latest that has happened, the newest first: a whole round at least
    is_live: bool  # the table may change without this visitor
    can_undo: bool
    can_redo: bool


def screen_of(session: Session, notice: Notice, shown: int | None = None) -> Screen:
    """The news is all that came after the notice's revision, or the one that the page has shown."""
    kind, table, seat, stored = session.kind, session.table, session.seat, session.stored
    viewer, person = kind.viewer(table, seat), table.company.person_of(session.visitor)
    since = min(each for each in (table.revision, notice.since, shown) if each is not None)
    lines = _LOG_LINES if kind.has_computer or table.company.is_shared else 0  # as others act
    own_move, round_start = _last_move_and_round(table.log, seat)
    if not kind.has_computer:  # nobody takes turns, so a round has no end
        round_start = math.inf
    told: list[tuple[int, str]] = []
    with naming_damage():  # an event's details are first read here
        for revision, sentence in sentences(kind, table, viewer, person.name if person else ""):
            if revision <= since and revision < round_start and len(told) >= lines:
                break
            told.append((revision, sentence))
    moves = kind.computer_moves(table, seat, session.preferences)
    return Screen(
        kind,
        kind.scene(table, viewer, session.preferences, notice),
        company_scene(kind, table, session.visitor) if table.company.is_shared else None,
        scoreboard_of(kind, table, session.visitor) if table.company.is_shared else None,
        reaction_scene(kind, table, session.visitor, session.preferences, shown or 0)
        if table.company.is_shared
        else None,
        session.preferences,
        notice,
        news=[sentence for revision, sentence in reversed(told) if revision > since],
        recap=[line for at, line in reversed(told) if at >= min(own_move, told[0][0])],
        log=[line for n, (at, line) in enumerate(told) if n < lines or at >= round_start],
        is_live=table.company.is_shared or any(move.due < math.inf for move in moves),
        can_undo=bool(stored and stored.undos) and kind.may_travel(table.company, seat, back=True),
        can_redo=bool(stored and stored.redos) and kind.may_travel(table.company, seat, back=False),
    )


def _last_move_and_round(log: Sequence[Event], seat: int | None) -> tuple[float, float]:
    """The revisions of the seat's last choice, and of the last that someone else has followed.

    A watcher has neither, and so they are infinite.
    """
    if seat is None:
        return math.inf, math.inf
    forced = {event.revision for event in log if event.kind == "forced"}
    own = [event.revision for event in log if event.seat == seat and event.revision not in forced]
    others = max((event.revision for event in log if event.seat != seat), default=0)
    return max(own, default=0), max((each for each in own if each < others), default=0)
