"""Moving a person to another device: by a private link, or next week by their name."""

import hashlib
import secrets
from typing import Any

from cardcore.tables.company import GONE_HOME_AFTER, Company, Person, Seat
from cardcore.tables.forms import RefusedError
from cardcore.tables.names import read_name
from cardcore.tables.notice import Notice
from cardcore.tables.powers import announce, reseated, taking_part
from cardcore.tables.seating import drop
from cardcore.tables.table import CompanyOp, Kind, Outcome, Request, Table

USED_LINK = "That private link has been used or replaced. Ask the host for a seat."


def person_of_key(company: Company, key: str) -> Person | None:
    """Whom a private link's key moves, if the link still holds."""
    return next((each for each in company.everyone() if each.key_hash == _hashed(key)), None)


def _link(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    """The table keeps only the key's hash, so each link is new, and ends the one before."""
    key = secrets.token_hex(16)
    taking_part(table.company, request.visitor).key_hash = _hashed(key)
    text = "Scan the private QR code with your other device, or open its link there."
    return Outcome(Notice(text, offer={"key": key}))


def _claim(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company, visitor = table.company, request.visitor
    if not (person := person_of_key(company, request.form.get("key", ""))):
        raise RefusedError(USED_LINK)
    double = company.person_of(visitor)
    if double and double is not person:  # as when the table's own link was tried first
        _send_away(kind, table, double)
    if company.host == person.visitor:
        company.host = visitor
    outcome = _move(kind, table, person, request, "seat-moved")
    return outcome._replace(forgets=True) if double else outcome


def _send_away(kind: Kind[Any], table: Table[Any], double: Person) -> None:
    company, seat = table.company, table.company.seat_kept_for(double.visitor)
    if double.visitor in company.held or (seat is not None and kind.holds_cards(table, seat)):
        raise RefusedError("This browser has another seat at this table already.")
    drop(kind, table, double)


def come_back_by_name(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome | None:
    """A newcomer who gives the name of someone who has gone home is that person, if no hand shows.

    The host's powers stay behind, since anyone can give a name. Raises RefusedError.
    """
    company = table.company
    if company.is_closed or company.person_of(request.visitor):
        return None
    person = company.person_named(request.form.get("name", "") and read_name(request.form["name"]))
    if not (person and company.is_idle(person.visitor, GONE_HOME_AFTER)):
        return None
    seat = company.seat_kept_for(person.visitor)
    if seat is not None and kind.holds_cards(table, seat):
        return None
    if company.host == person.visitor:
        company.hosts_seat = None
    return _move(kind, table, person, request, "seat-resumed")


def _move(
    kind: Kind[Any], table: Table[Any], person: Person, request: Request, event: str
) -> Outcome:
    company, old, visitor = table.company, person.visitor, request.visitor
    if (seat := company.seat_kept_for(old)) is not None:
        company.seats[seat] = Seat(person)
    if old in company.held:
        company.held[visitor] = company.held[old]
    person.visitor, person.key_hash, person.is_program = visitor, "", request.is_program
    announce(table, person, event)
    return reseated(kind)._replace(unlists=old)


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


OPS: dict[str, CompanyOp] = {"link": _link, "claim": _claim}
