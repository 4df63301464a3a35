"""What the host decides about the others: their seats, their hints, the door and the name."""

from typing import Any

from cardcore.tables.company import Company, Person
from cardcore.tables.forms import RefusedError, is_on
from cardcore.tables.names import read_title
from cardcore.tables.powers import acting_host, announce, reseated, seat_number
from cardcore.tables.seating import VACATED, part_with, seats_to_ask_for, sit, vacate
from cardcore.tables.table import CompanyOp, Kind, Outcome, Request, Table


def _open(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    """A host whose seat someone else frees stays the host, and can take it back."""
    company = table.company
    actor, seat = acting_host(company, request.visitor), seat_number(company, request.argument)
    if company.seats[seat].is_open:
        raise RefusedError("That seat is free already.")
    person = company.seats[seat].person
    announce(table, actor, "seat-freed", person.name if person else "", seat + 1)
    vacate(kind, table, seat)
    company.is_closed = False
    if person and person is not actor and person.visitor == company.host:
        company.hosts_seat = seat
        company.waiting.append(person)
    elif person:
        part_with(table, person)
        return VACATED._replace(unlists=person.visitor)
    return VACATED


def _computer(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    actor, seat = acting_host(company, request.visitor), seat_number(company, request.argument)
    if not kind.has_computer:
        raise RefusedError("The computer knows no rules to play by here. Free the seat instead.")
    if company.seats[seat].computer:
        raise RefusedError("The computer has that seat already.")
    person = company.seats[seat].person
    announce(table, actor, "seat-given", person.name if person else "", seat + 1)
    company.seats[seat].computer = True
    return reseated(kind)


def _admit(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    actor, seat = acting_host(company, request.visitor), seat_number(company, request.argument)
    person = _waiting(company, request.form.get("who", ""))
    if seat not in seats_to_ask_for(kind, table, person.visitor):
        raise RefusedError("That seat is not one that the computer can give up to them.")
    announce(table, actor, "seat-granted", company.computers[seat], seat + 1, person.name)
    sit(kind, table, person, seat)
    return VACATED


def _decline(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    actor = acting_host(table.company, request.visitor)
    person = _waiting(table.company, request.form.get("who", ""))
    person.is_asking = False
    announce(table, actor, "seat-declined", person.name)
    return Outcome()


def _unqueue(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    actor, person = acting_host(company, request.visitor), _waiting(company, request.argument)
    if person.visitor == company.host:
        raise RefusedError("The host stays on the list until they leave.")
    announce(table, actor, "unqueued", person.name)
    company.waiting.remove(person)
    return Outcome(unlists=person.visitor)


def _hints(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company, (number, _colon, setting) = table.company, request.argument.partition(":")
    actor, seat = acting_host(company, request.visitor), seat_number(company, number)
    if not (person := company.seats[seat].person):
        raise RefusedError("Nobody sits there.")
    person.has_hints = is_on(setting, "a setting of hints")
    announce(table, actor, "hints-allowed" if person.has_hints else "hints-ended", person.name)
    return Outcome()


def _door(*, closes: bool) -> CompanyOp:
    def turn(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
        actor = acting_host(table.company, request.visitor)
        table.company.is_closed = closes
        announce(table, actor, "seat-closed" if closes else "seat-reopened")
        return reseated(kind)

    return turn


def _rename(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    actor = acting_host(table.company, request.visitor)
    table.company.title = title = read_title(request.form.get("title", ""))
    announce(table, actor, "named" if title else "unnamed", title)
    return Outcome()


def _waiting(company: Company, name: str) -> Person:
    for person in company.waiting:
        if person.name == name:
            return person
    raise RefusedError("Nobody of that name is waiting for a seat now.")


OPS: dict[str, CompanyOp] = {
    "open": _open,
    "computer": _computer,
    "admit": _admit,
    "decline": _decline,
    "unqueue": _unqueue,
    "hints": _hints,
    "close": _door(closes=True),
    "reopen": _door(closes=False),
    "rename": _rename,
}
