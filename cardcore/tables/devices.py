"""Moving a person to another device, by a private link."""

import hashlib
import secrets
from typing import Any

from cardcore.tables.company import Company, Person, Seat
from cardcore.tables.forms import RefusedError
from cardcore.tables.notice import Notice
from cardcore.tables.powers import announce, reseated, taking_part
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
    if company.person_of(visitor) not in (None, person):
        raise RefusedError("This browser has another seat at this table already.")
    old = person.visitor
    if (seat := company.seat_kept_for(old)) is not None:
        company.seats[seat] = Seat(person)
    if old in company.held:
        company.held[visitor] = company.held[old]
    if company.host == old:
        company.host = visitor
    if company.host == visitor:
        company.hosts_seat = None
    person.visitor, person.key_hash = visitor, ""
    announce(table, person, "seat-moved")
    return reseated(kind)._replace(unlists=old)


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


OPS: dict[str, CompanyOp] = {"link": _link, "claim": _claim}
