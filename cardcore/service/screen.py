"""All that a template is given. It holds nothing that the visitor may not know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from cardcore.service.actions import can_travel
from cardcore.service.visits import Visit
from cardcore.store.documents import NONSENSE
from cardcore.store.errors import DamagedRowError
from cardcore.tables import comings
from cardcore.tables.events import Event, Voice
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.scene import CompanyScene, company_scene
from cardcore.tables.table import Kind, Part, Viewer


class Telling:
    """Events in a viewer's words, oldest first, worked out only as far as they are read."""

    def __init__(self, visit: Visit, voice: Voice, events: Sequence[Event]) -> None:
        self._visit, self._voice, self._events = visit, voice, events
        self._comings = [event for event in reversed(events) if event.kind in comings.SENTENCES]

    def __iter__(self) -> Iterator[str]:
        return filter(None, map(self._tell, self._events))

    def latest(self, count: int) -> list[str]:
        """So many sentences, the newest first."""
        return list(islice(filter(None, map(self._tell, reversed(self._events))), count))

    def _tell(self, event: Event) -> str:
        table = self._visit.table
        try:
            if event.kind in comings.SENTENCES:
                return comings.tell(event, table.company, self._voice.seat)
            return self._visit.kind.tell(table, event, self._voice_at(event))
        except NONSENSE as error:  # an event's details are first read here
            raise DamagedRowError from error

    def _voice_at(self, event: Event) -> Voice:
        """A seat goes by the name that it had then. Its next person saw nothing from there."""
        later = (each for each in self._comings if each.revision > event.revision)
        then = dict(filter(None, map(comings.vacated, later)))
        if not then:
            return self._voice
        seat, names = self._voice
        names = tuple(then.get(n, name) for n, name in enumerate(names))
        return Voice(None if seat in then else seat, names)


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


def screen_of(visit: Visit, notice: Notice, *, has_chores: bool) -> Screen:
    """The table as it stands, with whatever happened after ``notice.since`` as news."""
    kind, table = visit.kind, visit.table
    voice = kind.voice(table, visit.seat)
    since = table.revision if notice.since is None else notice.since
    news = [event for event in table.log if event.revision > since]
    is_shared = table.company.is_shared
    return Screen(
        kind,
        kind.scene(table, Viewer(voice, visit.preferences, notice)),
        company_scene(kind, table, visit.visitor) if is_shared else None,
        visit.preferences,
        notice,
        list(Telling(visit, voice, news)),
        Telling(visit, voice, table.log),
        table.revision,
        visit.stamp if is_shared or has_chores else "",
        can_travel(visit, back=True),
        can_travel(visit, back=False),
        {"panel"} if notice.text else _changed_by(visit, news),
    )


def _changed_by(visit: Visit, news: Sequence[Event]) -> set[Part]:
    kind, seat = visit.kind, visit.seat
    if len(news) >= kind.log_length(visit.table.company):  # there may have been more
        return {"panel"}

    def part(event: Event) -> Part:
        if event.kind not in comings.SENTENCES:
            return kind.part_changed_by(event, seat)
        return "panel" if seat in (None, event.seat) else "company"

    return set(map(part, news))
