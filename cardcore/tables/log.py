"""Telling of comings and goings. These events carry names, because seats change hands."""

from cardcore.tables.company import COMPUTERS, Company
from cardcore.tables.events import Event
from cardcore.tables.names import isolated

SENTENCES = {
    "seat-taken": "{who} sat down.",
    "seat-changed": "{who} changed seats.",
    "seat-resumed": "{who} came back.",
    "seat-left": "{who} left the table.",
    "seat-left-to-computer": "{who} left, and the computer plays on.",
    "seat-freed": "{who} freed {whose} for a newcomer.",
    "seat-given": "{who} gave {whose} to the computer.",
    "seat-closed": "{who} closed the table to newcomers.",
    "seat-reopened": "{who} opened the table to newcomers.",
    "seat-moved": "{who} moved to another device.",
}


def tell(event: Event, company: Company, viewer: int | None) -> str:
    """One of SENTENCES. Its details are who did it, then perhaps a seat's name and number."""
    person = None if viewer is None else company.seats[viewer].person
    actor, *others = map(str, event.details)
    who = "You" if person and person.name == actor else isolated(actor)
    whose = "".join(
        f"{isolated(name)}’s seat" if name else f"seat {number}"
        for name, number in zip(others[::2], others[1::2], strict=True)
    )
    return SENTENCES[event.kind].format(who=who, whose=whose)


def vacated(event: Event) -> tuple[int, str] | None:
    """The seat that the event left open, if any, and what it had been called."""
    if event.kind == "seat-left":
        return event.seat, isolated(str(event.details[0]))
    if event.kind in ("seat-freed", "seat-changed"):
        _, name, number = event.details
        return int(number) - 1, isolated(str(name)) or COMPUTERS[int(number) - 1]
    return None
