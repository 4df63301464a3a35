"""What people do about their own place at a shared table: come, wait, change seats and go."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from cardcore.tables.company import COMPUTERS, GONE_HOME_AFTER, Company, Person, Seat
from cardcore.tables.forms import RefusedError
from cardcore.tables.names import read_name, told_apart
from cardcore.tables.notice import Notice
from cardcore.tables.powers import announce, own_seat, reseated, seat_number, taking_part
from cardcore.tables.table import CompanyOp, Kind, Outcome, Request, Table

MOST_WAITING = 12
VACATED = Outcome(forgets=True)  # undo must not reach back to when a seat was someone else's


def join(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    """Take a seat, come back to one, or change seats before the start."""
    company, wanted = table.company, request.argument or request.form.get("seat", "")
    seat = seat_number(company, wanted) if wanted else None
    kept = company.seat_kept_for(request.visitor)
    if kept is None:
        return _take_a_seat(kind, table, request, seat)
    person = company.seats[kept].person
    assert person
    if seat not in (None, kept):
        return _change_seats(kind, table, kept, _open_seat(kind, table, request.visitor, seat))
    if company.seats[kept].player:
        return Outcome(Notice("You have your seat already."), changed=False)
    company.seats[kept] = Seat(person)
    announce(table, person, "seat-resumed")
    return reseated(kind)


def seats_for(kind: Kind[Any], table: Table[Any], visitor: str) -> list[int]:
    """Those that the visitor could take.

    With none free before the start, that is one past the last if a seat may be added, or else
    that of anyone who has gone home.
    """
    company = table.company
    free = [n for n, seat in enumerate(company.seats) if seat.is_open]
    if free or kind.has_begun(table) or company.seat_kept_for(visitor) is not None:
        return [n for n in free if company.held.get(visitor, n) == n]
    if company.sizes and len(company.seats) < company.sizes[1]:
        return [len(company.seats)]
    return [
        n for n, person in company.players() if company.is_idle(person.visitor, GONE_HOME_AFTER)
    ]


def seat_to_take_back(kind: Kind[Any], table: Table[Any]) -> int | None:
    """For a host whose seat someone else has freed. It is never one with another person's hand."""
    company, own = table.company, table.company.hosts_seat
    if own is None or company.host in company.held:
        return own
    spare = [n for n, seat in enumerate(company.seats) if not seat.person]
    if spare:
        return own if own in spare else min(spare, key=partial(kind.holds_cards, table))
    if free := seats_for(kind, table, company.host):
        return free[0]
    own = min(own, len(company.seats) - 1)
    return None if kind.holds_cards(table, own) else own


def sit(kind: Kind[Any], table: Table[Any], person: Person, seat: int) -> Outcome:
    """Put someone who has no seat in that one, which may be one past the last.

    Whoever had it then waits, unless they have left.
    """
    company, outcome = table.company, reseated(kind)
    if seat < len(company.seats) and (other := company.seats[seat].person):
        if not company.seats[seat].is_left:
            company.waiting.append(other)
        vacate(kind, table, seat)
        table.record(seat, "seat-retaken", person.name, other.name, seat + 1)
        outcome = VACATED
    company.waiting = [other for other in company.waiting if other is not person]
    company.seats[seat : seat + 1] = [Seat(person)]
    person.is_asking = person.sits_out = False
    if person.visitor == company.host:
        company.hosts_seat = None
    kind.welcome(table, seat)
    return outcome


def vacate(kind: Kind[Any], table: Table[Any], seat: int) -> None:
    """Whoever sat there can have no other seat in this match, as they would know two hands."""
    company, person = table.company, table.company.seats[seat].person
    if person and kind.is_being_played(table):
        company.held[person.visitor] = seat
    company.seats[seat] = Seat()


def part_with(table: Table[Any], person: Person) -> None:
    """See to the host's place and the door, once someone has gone of their own accord."""
    company = table.company
    if person.visitor == company.host:
        company.host, company.hosts_seat = "", None
        company.last_host = company.last_host or person.visitor
        if people := [each for each in company.people() if not each.is_program]:
            company.host = people[0].visitor
            announce(table, people[0], "became-host")
    if not company.everyone():  # or nobody could ever open it again
        company.is_closed = False


def _take_a_seat(
    kind: Kind[Any], table: Table[Any], request: Request, wanted: int | None
) -> Outcome:
    company, visitor = table.company, request.visitor
    _check_door(company, visitor)
    back = seat_to_take_back(kind, table) if visitor == company.host else None
    if back is not None and wanted in (None, back):
        seat = back
    else:
        seat = _open_seat(kind, table, visitor, wanted)
    person = company.person_of(visitor) or _newcomer(company, request)
    outcome = sit(kind, table, person, seat)
    announce(table, person, "seat-taken-by-program" if person.is_program else "seat-taken")
    return outcome


def _queue(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    """Wait for a seat. In a match that is also to ask for one of the computer's."""
    company, seat = table.company, table.company.seat_kept_for(request.visitor)
    if seat is not None and kind.has_begun(table):
        raise RefusedError("Play has begun, so you cannot sit out. You can leave.")
    _check_door(company, request.visitor)
    if is_new := not company.is_waiting(request.visitor):
        if len(company.waiting) >= MOST_WAITING:
            raise RefusedError(f"{MOST_WAITING} people are waiting already. You can watch.")
        company.waiting.append(company.person_of(request.visitor) or _newcomer(company, request))
    person = taking_part(company, request.visitor)
    if seat is not None:
        person.sits_out = True
        announce(table, person, "sat-out")
        vacate(kind, table, seat)
        if after := next(iter(company.waiting_in_line()), None):
            sit(kind, table, after, seat)
            announce(table, after, "seat-taken")
        return VACATED
    if seats_to_ask_for(kind, table, person.visitor) and not person.is_asking:
        person.is_asking = True
        announce(table, person, "seat-asked")
    elif is_new:
        announce(table, person, "queued")
    else:
        return Outcome(Notice("You are waiting for a seat already."), changed=False)
    return Outcome()


def seats_to_ask_for(kind: Kind[Any], table: Table[Any], visitor: str) -> list[int]:
    """The computer's own in a match, but for those whose hand would be the visitor's second."""
    if not kind.is_being_played(table):
        return []
    company = table.company
    own = [n for n, seat in enumerate(company.seats) if seat.computer and not seat.person]
    return [n for n in own if company.held.get(visitor, n) == n]


def _swap(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    own, other = own_seat(table.company, request.visitor), request.argument
    if (seat := seat_number(table.company, other)) == own:
        return Outcome(Notice("You have that seat already."), changed=False)
    return _change_seats(kind, table, own, seat)


def _change_seats(kind: Kind[Any], table: Table[Any], own: int, seat: int) -> Outcome:
    """The computer takes its name along."""
    _check_not_begun(kind, table)
    company, names = table.company, list(table.company.computers)
    person, theirs = company.seats[own].person, company.seats[seat]
    assert person
    other = theirs.person.name if theirs.person else names[seat] if theirs.computer else ""
    company.seats[own], company.seats[seat] = theirs, Seat(person)
    names[own], names[seat] = names[seat], names[own]
    company.computers = tuple(names)
    if other:
        announce(table, person, "seats-swapped", other, own + 1)
    else:
        announce(table, person, "seat-changed", person.name, own + 1)
    for changed in (own, seat):
        kind.welcome(table, changed)
    return VACATED


def _leave(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company = table.company
    person, seat = taking_part(company, request.visitor), company.seat_of(request.visitor)
    if seat is not None and kind.has_begun(table):
        company.seats[seat].is_left, company.seats[seat].computer = True, kind.has_computer
        announce(table, person, "seat-left-to-computer" if kind.has_computer else "seat-kept")
        return reseated(kind)
    drop(kind, table, person)
    return Outcome(forgets=seat is not None)


def drop(kind: Kind[Any], table: Table[Any], person: Person) -> None:
    """Someone goes of their own accord, and no seat is kept for them."""
    company, seat = table.company, table.company.seat_kept_for(person.visitor)
    announce(table, person, "queue-left" if seat is None else "seat-left")
    if seat is None:
        company.waiting.remove(person)
    else:
        vacate(kind, table, seat)
    part_with(table, person)


def _check_door(company: Company, visitor: str) -> None:
    if not company.lets_in(visitor):
        raise RefusedError("The host has closed this table to newcomers. You can watch.")


def _check_not_begun(kind: Kind[Any], table: Table[Any]) -> None:
    if kind.has_begun(table):
        raise RefusedError("Play has begun, so you must keep to your own seat.")


def _open_seat(kind: Kind[Any], table: Table[Any], visitor: str, wanted: int | None) -> int:
    """Unless one is wanted, a seat that comes with no cards goes first."""
    company, free = table.company, seats_for(kind, table, visitor)
    if company.seat_kept_for(visitor) is not None:
        _check_not_begun(kind, table)
    if free and wanted in (None, *free):
        return min(free, key=partial(kind.holds_cards, table)) if wanted is None else wanted
    if visitor in company.held and any(seat.is_open for seat in company.seats):
        raise RefusedError("You have seen another seat’s cards, so wait for the next match.")
    if not free:
        raise RefusedError(
            f"All {len(company.seats)} seats are taken. You can watch, or wait for a seat."
        )
    raise RefusedError("That seat has been taken. Choose another, or watch.")


def _newcomer(company: Company, request: Request) -> Person:
    name = read_name(request.form.get("name", request.preferences.name))
    if request.visitor == company.last_host:
        company.host, company.last_host, company.hosts_seat = request.visitor, "", None
    if not (company.host or request.is_program):  # which would never begin a match
        company.host = request.visitor
    name, pace = told_apart(name, _taken(company)), request.preferences.pace
    return Person(request.visitor, name, pace, is_program=request.is_program)


def _taken(company: Company) -> Iterable[str]:
    yield from ("You", *COMPUTERS, *(f"Seat {n + 1}" for n in range(len(COMPUTERS))))
    yield from (person.name for person in company.everyone())


OPS: dict[str, CompanyOp] = {"join": join, "queue": _queue, "swap": _swap, "leave": _leave}
