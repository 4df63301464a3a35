"""A table's log in one viewer's words. Events of seating carry names, as seats change hands."""

from collections.abc import Iterator
from typing import Any

from cardcore.tables.company import COMPUTERS, Company
from cardcore.tables.events import Event, Viewer
from cardcore.tables.names import isolated
from cardcore.tables.table import Kind, Table

_SEATING = {
    "seat-taken": "{who} sat down.",
    "seat-changed": "{who} changed seats.",
    "seat-resumed": "{who} came back.",
    "seat-left": "{who} left the table.",
    "seat-left-to-computer": "{who} left, and the computer plays on.",
    "seat-kept": "{who} left the table. The seat is kept.",
    "seat-freed": "{who} freed {whose} for a newcomer.",
    "seat-given": "{who} gave {whose} to the computer.",
    "seat-closed": "{who} closed the table to newcomers.",
    "seat-reopened": "{who} opened the table to newcomers.",
    "seat-moved": "{who} moved to another device.",
}


def sentences(kind: Kind[Any], table: Table[Any], viewer: Viewer) -> Iterator[tuple[int, str]]:
    """The revision and the words of each event that the viewer may know of, the newest first.

    A seat goes by the name that it had then, and its next person saw nothing from there.
    """
    then = viewer
    for event in reversed(table.log):
        if event.kind in _SEATING:
            yield event.revision, _tell_of_seating(event, table.company, viewer.seat)
        elif sentence := kind.tell(table, event, then):
            yield event.revision, sentence
        if vacated := _vacated(event):
            seat, name = vacated
            names = tuple(name if n == seat else other for n, other in enumerate(then.names))
            then = Viewer(None if then.seat == seat else then.seat, names)


def _tell_of_seating(event: Event, company: Company, seat: int | None) -> str:
    """Its details are who did it, then perhaps a seat's name and number."""
    person = None if seat is None else company.seats[seat].person
    actor, *others = map(str, event.details)
    who = "You" if person and person.name == actor else isolated(actor)
    whose = "".join(
        f"{isolated(name)}’s seat" if name else f"seat {number}"
        for name, number in zip(others[::2], others[1::2], strict=True)
    )
    return _SEATING[event.kind].format(who=who, whose=whose)


def _vacated(event: Event) -> tuple[int, str] | None:
    """The seat that the event left open, if any, and what it had been called."""
    if event.kind == "seat-left":
        return event.seat, isolated(str(event.details[0]))
    if event.kind in ("seat-freed", "seat-changed"):
        _, name, number = event.details
        return int(number) - 1, isolated(str(name)) or COMPUTERS[int(number) - 1]
    return None
