"""What every op on a company checks: who is asking, and which seat they name."""

from typing import Any

from cardcore.tables.company import Company, Person
from cardcore.tables.forms import RefusedError, whole_number
from cardcore.tables.table import Command, Kind, Outcome, Table

NO_SEAT = -1  # in the event of someone who has none
NOT_THE_HOST = "Only the host can do that, until the host has been away for a minute."
_HOST_BEGINS = "Only the host can begin, until the host has been away for ten minutes."
_NOT_SEATED = "You have no seat at this table. Take one to play."


def own_seat(company: Company, visitor: str) -> int:
    """Where the visitor is playing. Raises RefusedError if nowhere."""
    seat = company.seat_of(visitor)
    if seat is None:
        raise RefusedError(_NOT_SEATED)
    return seat


def taking_part(company: Company, visitor: str) -> Person:
    """The visitor, who is playing or waiting to. Raises RefusedError if neither."""
    person = company.person_of(visitor)
    if not (person and company.takes_part(visitor)):
        raise RefusedError(_NOT_SEATED)
    return person


def acting_host(company: Company, visitor: str) -> Person:
    """The visitor. Raises RefusedError unless they have the host's powers."""
    person = taking_part(company, visitor)
    if not company.has_powers(visitor):
        raise RefusedError(NOT_THE_HOST)
    return person


def may_begin(kind: Kind[Any], table: Table[Any], visitor: str) -> bool:
    """Whether the visitor may start a match or choose a game."""
    company = table.company
    is_free_to = visitor == company.host or kind.has_begun(table) or not company.is_host_awaited
    return is_free_to and company.has_powers(visitor)


def beginner(kind: Kind[Any], table: Table[Any], visitor: str) -> Person:
    """The visitor. Raises RefusedError unless they may begin."""
    person = taking_part(table.company, visitor)
    if not may_begin(kind, table, visitor):
        raise RefusedError(NOT_THE_HOST if kind.has_begun(table) else _HOST_BEGINS)
    return person


def check_number(company: Company, command: Command, number: int, if_stale: str) -> None:
    """Raises RefusedError unless the command carries that number."""
    if "number" not in command.form and company.is_program(command.seat):
        raise RefusedError(f"Send the field “number” too, as the last reply gave it: {number}.")
    if command.form.get("number") != str(number):
        raise RefusedError(if_stale)


def seat_number(company: Company, text: str) -> int:
    return whole_number(text, 0, len(company.seats) - 1, "A seat")


def announce(table: Table[Any], actor: Person, kind: str, *details: str | int) -> None:
    """Record one of the events of ``log.py``."""
    seat = table.company.seat_kept_for(actor.visitor)
    table.record(NO_SEAT if seat is None else seat, kind, actor.name, *details)


def reseated(kind: Kind[Any]) -> Outcome:
    """The outcome of a change after which every seat is still the same person's."""
    return Outcome(forgets=not kind.has_common_history)
