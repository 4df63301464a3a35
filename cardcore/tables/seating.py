"""The ops that change who sits where at a shared table."""

import hashlib
import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cardcore.tables.company import COMPUTERS, Company, Person, Seat
from cardcore.tables.forms import Form, RefusedError, whole_number
from cardcore.tables.names import read_name, told_apart
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Kind, Outcome, Table

_VACATED = Outcome(forgets=True)  # undo must not reach back to when a seat was someone else's


class Request(NamedTuple):
    """What someone asks of the company. Unlike a command, it may come from anyone."""

    visitor: str
    argument: str
    form: Form
    preferences: Preferences


def join(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    """Take a seat, come back to one, or change seats before the start."""
    company, wanted = table.company, request.argument or request.form.get("seat", "")
    seat = _seat_number(company, wanted) if wanted else None
    kept = company.seat_kept_for(request.visitor)
    if kept is None:
        if company.is_closed:
            raise RefusedError("The host has closed this table to newcomers. You can watch.")
        seat = _open_seat(kind, table, seat)
        person = Person(request.visitor, _name(company, request), request.preferences.pace)
        company.seats[seat] = Seat(person)
        company.host = company.host or person.visitor
        table.record(seat, "seat-taken", person.name)
        kind.welcome(table, seat)
    elif seat not in (None, kept):
        if kind.has_begun(table):
            raise RefusedError("Play has begun, so you must keep to your own seat.")
        seat = _open_seat(kind, table, seat)
        company.seats[seat], company.seats[kept] = Seat(company.seats[kept].person), Seat()
        name = _plain_name(company, seat)
        table.record(seat, "seat-changed", name, name, kept + 1)
        kind.welcome(table, seat)
        return _VACATED
    elif not company.seats[kept].player:
        company.seats[kept] = Seat(company.seats[kept].person)
        table.record(kept, "seat-resumed", _plain_name(company, kept))
    else:
        return Outcome(Notice("You have your seat already."), changed=False)
    return _changed(kind)


def own_seat(company: Company, visitor: str) -> int:
    """Where the visitor is playing. Raises RefusedError if nowhere."""
    seat = company.seat_of(visitor)
    if seat is None:
        raise RefusedError("You have no seat at this table. Take one to play.")
    return seat


def check_powers(company: Company, seat: int) -> None:
    """Raises RefusedError unless the person in that seat has the host's powers."""
    if not company.has_powers(seat):
        raise RefusedError("Only the host can do that, until the host has been away for a minute.")


def seat_of_key(company: Company, key: str) -> int | None:
    """The seat that a private link's key moves, if the link still holds."""
    seats = enumerate(company.seats)
    return next((n for n, s in seats if s.person and s.person.key_hash == _hashed(key)), None)


def _leave(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    seat = own_seat(company, request.visitor)
    name = _plain_name(company, seat)
    if not kind.has_begun(table):
        _vacate(company, seat)
        table.record(seat, "seat-left", name)
        return _VACATED
    company.seats[seat].is_left, company.seats[seat].computer = True, kind.has_computer
    table.record(seat, "seat-left-to-computer" if kind.has_computer else "seat-kept", name)
    return _changed(kind)


def _open(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    actor, seat = _hosts_seat(company, request.visitor), _seat_number(company, request.argument)
    if company.seats[seat].is_open:
        raise RefusedError("That seat is free already.")
    table.record(
        actor, "seat-freed", _plain_name(company, actor), _plain_name(company, seat), seat + 1
    )
    _vacate(company, seat)
    company.is_closed = False
    return _VACATED


def _computer(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    actor, seat = _hosts_seat(company, request.visitor), _seat_number(company, request.argument)
    if not kind.has_computer:
        raise RefusedError("The computer knows no rules to play by here. Free the seat instead.")
    if company.seats[seat].computer:
        raise RefusedError("The computer has that seat already.")
    table.record(
        actor, "seat-given", _plain_name(company, actor), _plain_name(company, seat), seat + 1
    )
    company.seats[seat].computer = True
    return _changed(kind)


def _door(*, closes: bool) -> Callable[[Kind[Any], Table[Any], Request], Outcome]:
    def turn(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
        seat = _hosts_seat(table.company, request.visitor)
        table.company.is_closed = closes
        name = _plain_name(table.company, seat)
        table.record(seat, "seat-closed" if closes else "seat-reopened", name)
        return _changed(kind)

    return turn


def _link(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    """The table keeps only the key's hash, so each link is new, and ends the one before."""
    person = table.company.seats[own_seat(table.company, request.visitor)].person
    assert person
    key = secrets.token_hex(16)
    person.key_hash = _hashed(key)
    text = "Open the private link, under People, on your other device."
    return Outcome(Notice(text, offer={"key": key}))


def _claim(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    seat = seat_of_key(company, request.form.get("key", ""))
    if seat is None:
        raise RefusedError("That private link has been used or replaced. Ask the host for a seat.")
    if company.seat_kept_for(request.visitor) not in (None, seat):
        raise RefusedError("This browser has another seat at this table already.")
    old = company.seats[seat].person
    assert old
    company.seats[seat] = Seat(Person(request.visitor, old.name, old.pace))
    if company.host == old.visitor:
        company.host = request.visitor
    table.record(seat, "seat-moved", old.name)
    return _changed(kind)


def _changed(kind: Kind[Any]) -> Outcome:
    return Outcome(forgets=not kind.has_common_history)


def _hosts_seat(company: Company, visitor: str) -> int:
    seat = own_seat(company, visitor)
    check_powers(company, seat)
    return seat


def _seat_number(company: Company, text: str) -> int:
    return whole_number(text, 0, len(company.seats) - 1, "A seat")


def _open_seat(kind: Kind[Any], table: Table[Any], wanted: int | None) -> int:
    """Unless one is wanted, a seat that comes with no cards goes first."""
    company = table.company
    free = [n for n, seat in enumerate(company.seats) if seat.is_open]
    if not free:
        raise RefusedError(
            f"All {len(company.seats)} seats are taken. You can watch, or ask the host to free one."
        )
    if wanted is not None and wanted not in free:
        raise RefusedError("That seat has been taken. Choose another, or watch.")
    return min(free, key=partial(kind.holds_cards, table)) if wanted is None else wanted


def _name(company: Company, request: Request) -> str:
    name = read_name(request.form.get("name", request.preferences.name))
    reserved = ["You", *COMPUTERS, *(f"Seat {n + 1}" for n in range(len(company.seats)))]
    return told_apart(name, [*reserved, *(s.person.name for s in company.seats if s.person)])


def _plain_name(company: Company, seat: int) -> str:
    person = company.seats[seat].person
    return person.name if person else ""


def _vacate(company: Company, seat: int) -> None:
    company.seats[seat] = Seat()
    if company.seat_kept_for(company.host) is None:
        company.host = next((person.visitor for _, person in company.players()), "")
    if not any(place.person for place in company.seats):  # or nobody could ever open it again
        company.is_closed = False


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


OPS: dict[str, Callable[[Kind[Any], Table[Any], Request], Outcome]] = {
    "join": join,
    "leave": _leave,
    "open": _open,
    "computer": _computer,
    "close": _door(closes=True),
    "reopen": _door(closes=False),
    "link": _link,
    "claim": _claim,
}
