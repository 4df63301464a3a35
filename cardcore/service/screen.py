"""All that a template is given. It holds nothing that the visitor may not know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from cardcore.service.actions import can_travel
from cardcore.service.session import Session
from cardcore.store.documents import naming_damage
from cardcore.tables import log as comings
from cardcore.tables.events import Event, Viewer
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.scene import CompanyScene, company_scene
from cardcore.tables.table import Kind, Part


class Telling:
    """Events in a viewer's words, oldest first, worked out only as far as they are read."""

    def __init__(self, session: Session, viewer: Viewer, events: Sequence[Event]) -> None:
        self._visit, self._voice, self._events = session, viewer, events
        self._comings = [event for event in reversed(events) if event.kind in comings.SENTENCES]

    def __iter__(self) -> Iterator[str]:
        return filter(None, map(self._tell, self._events))

    def latest(self, count: int) -> list[str]:
        """So many sentences, the newest first."""
        return list(islice(filter(None, map(self._tell, reversed(self._events))), count))

    def _tell(self, event: Event) -> str:
        table = self._visit.table
        with naming_damage():
            if event.kind in comings.SENTENCES:
                return comings.tell(event, table.company, self._voice.seat)
            return self._visit.kind.tell(table, event, self._voice_at(event))

    def _voice_at(self, event: Event) -> Viewer:
        """A seat goes by the name that it had then. Its next person saw nothing from there."""
        later = (each for each in self._comings if each.revision > event.revision)
        then = dict(filter(None, map(comings.vacated, later)))
        if not then:
            return self._voice
        seat, names = self._voice
        names = tuple(then.get(n, name) for n, name in enumerate(names))
        return Viewer(None if seat in then else seat, names)


@dataclass
class Screen:
    """One table for one viewer."""

    kind: Kind[Any]
    scene: object
    company: CompanyScene | None  # None when playing alone
    preferences: Preferences
    notice: Notice
    news: Sequence[str]  # what has happened since the page's last revision
    log: Telling
    revision: int
    stamp: str  # what the page says when it waits for a change; "" if none can come
    can_undo: bool
    can_redo: bool
    changed: set[Part]  # what may be out of date in the page's side panel


def screen_of(session: Session, notice: Notice, *, has_chores: bool) -> Screen:
    """The table as it stands, with whatever happened after ``notice.since`` as news."""
    kind, table = session.kind, session.table
    viewer = kind.viewer(table, session.seat)
    since = table.revision if notice.since is None else notice.since
    news = [event for event in table.log if event.revision > since]
    is_shared = table.company.is_shared
    return Screen(
        kind,
        kind.scene(table, viewer, session.preferences, notice),
        company_scene(kind, table, session.visitor) if is_shared else None,
        session.preferences,
        notice,
        list(Telling(session, viewer, news)),
        Telling(session, viewer, table.log),
        table.revision,
        session.stamp if is_shared or has_chores else "",
        can_travel(session, back=True),
        can_travel(session, back=False),
        {"panel"} if notice.text else _changed_by(session, news),
    )


def _changed_by(session: Session, news: Sequence[Event]) -> set[Part]:
    kind, seat = session.kind, session.seat
    if len(news) >= kind.log_length(session.table.company):  # there may have been more
        return {"panel"}

    def part(event: Event) -> Part:
        if event.kind not in comings.SENTENCES:
            return kind.part_changed_by(event, seat)
        return "panel" if seat in (None, event.seat) else "company"

    return set(map(part, news))
