"""A table's log in one viewer's words. The company's events carry names, as seats change hands."""

from collections.abc import Iterator
from typing import Any

from cardcore.tables.company import Company
from cardcore.tables.events import Event, Viewer
from cardcore.tables.names import isolated
from cardcore.tables.table import Kind, Table

# An event's details are who did it, and then perhaps a name, a seat's number and a second name.
_OF_THE_COMPANY = {
    "seat-taken": "{who} sat down.",
    "seat-taken-by-program": "{who} sat down as a program.",
    "seat-changed": "{who} changed seats.",
    "seats-swapped": "{who} swapped seats with {whom}.",
    "seat-resumed": "{who} came back.",
    "seat-retaken": "{who} took the place of {whom}.",
    "seat-left": "{who} left the table.",
    "seat-left-to-computer": "{who} left, and the computer plays on.",
    "seat-kept": "{who} left the table. The seat is kept.",
    "seat-freed": "{who} freed {whose} for a newcomer.",
    "seat-given": "{who} gave {whose} to the computer.",
    "seat-closed": "{who} closed the table to newcomers.",
    "seat-reopened": "{who} opened the table to newcomers.",
    "seat-moved": "{who} moved to another device.",
    "seat-asked": "{who} asked for one of the computer’s seats.",
    "seat-granted": "{who} gave {whose} to {second}.",
    "seat-declined": "{who} asked {whom} to wait for the next match.",
    "queued": "{who} got in line for the next game.",
    "sat-out": "{who} chose to sit out.",
    "queue-left": "{who} left the table.",
    "unqueued": "{who} took {whom} off the waiting list.",
    "hints-allowed": "{who} allowed hints for {whom}.",
    "hints-ended": "{who} turned off hints for {whom}.",
    "became-host": "{who} became the host.",
    "named": "{who} named the table “{title}”.",
    "unnamed": "{who} took away the table’s name.",
    "standings-cleared": "{who} cleared the standings.",
    "game-chosen": "{who} chose {title}.",
    "game-changed": "{who} ended the match and chose {title}.",
    "match-begun": "{who} began the match.",
    "rematch-begun": "{who} began a rematch.",
}


def sentences(
    kind: Kind[Any], table: Table[Any], viewer: Viewer, own_name: str
) -> Iterator[tuple[int, str]]:
    """The revision and the words of each event that the viewer may know of, the newest first.

    A seat goes by the name that it had then, and its next person saw nothing from there.
    """
    then = viewer
    for event in reversed(table.log):
        if event.kind in _OF_THE_COMPANY:
            yield event.revision, _tell(event, own_name)
        elif sentence := kind.tell(table, event, then):
            yield event.revision, sentence
        if former := _former_names(event, table.company):
            names = tuple(isolated(former.get(n, "")) or name for n, name in enumerate(then.names))
            then = Viewer(None if then.seat in former else then.seat, names)


def _tell(event: Event, own_name: str) -> str:
    actor, name, number, second = (*map(str, event.details), "", "", "")[:4]
    if not actor:
        raise ValueError("Nobody did that")

    def called(name: str, you: str = "you") -> str:
        return you if name == own_name else isolated(name)

    return _OF_THE_COMPANY[event.kind].format(
        who=called(actor, "You"),
        whom="yourself" if name == actor == own_name else called(name),
        whose=f"{isolated(name)}’s seat" if name else f"seat {number}",
        second=called(second),
        title=isolated(name),
    )


def _former_names(event: Event, company: Company) -> dict[int, str]:
    """What each seat that changed hands in the event had been called."""
    if event.kind in ("seat-left", "sat-out"):
        return {event.seat: str(event.details[0])}
    if event.kind == "seats-swapped":
        actor, other, number = event.details
        return {int(number) - 1: str(actor), event.seat: str(other)}
    if event.kind in ("seat-freed", "seat-changed", "seat-granted", "seat-retaken"):
        _, name, number, *_ = event.details
        return {int(number) - 1: str(name) or company.computers[int(number) - 1]}
    return {}
