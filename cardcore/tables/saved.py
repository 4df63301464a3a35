"""A table's stored form: its company, its log, and the state that its kind writes."""

from typing import Any, TypeVar

from cardcore.snapshots import read, read_below
from cardcore.tables.company import Company, Person, Seat
from cardcore.tables.events import Event
from cardcore.tables.preferences import PACES
from cardcore.tables.table import Document, Kind, Table

State = TypeVar("State")

_MOST_SEATS_ALONE = 4


def write_table(kind: Kind[State], table: Table[State]) -> Document:
    """JSON-ready data. It leaves out the oldest events, and a company of one but for its seat."""
    company = table.company
    own = 0 if company.is_shared else company.seat_of(company.host)
    return {
        "game": kind.name,
        "company": _write_company(company) if company.is_shared else None,
        **({"seat": own} if own else {}),
        "log": table.log[-kind.log_length(company) :],
        "state": kind.write(table.state),
    }


def read_table(kind: Kind[State], document: Document, visitor: str) -> Table[State]:
    """What ``write_table`` wrote. Raises ValueError, LookupError or TypeError for anything else.

    A table with no company is the visitor's own.
    """
    if document["game"] != kind.name:
        raise ValueError(f"This is no table of {kind.name}")
    shared, own = document["company"], read_below(_MOST_SEATS_ALONE, document.get("seat", 0))
    company = Company.alone(visitor, own) if shared is None else _read_company(shared)
    log = [
        Event(read(int, revision), seat, read(str, what), tuple(details))
        for revision, seat, what, details in document["log"]
    ]
    return Table(company, kind.read(document["state"], company), log)


def _write_company(company: Company) -> Document:
    return {
        "code": company.code,
        "host": company.host,
        "closed": company.is_closed,
        "last_actor": company.last_actor,
        "seats": [
            [s.person and [*vars(s.person).values()], s.computer, s.is_left] for s in company.seats
        ],
    }


def _read_company(document: Document) -> Company:
    seats = [
        Seat(_read_person(who), read(bool, computer), read(bool, is_left))
        for who, computer, is_left in document["seats"]
    ]
    last_actor = document["last_actor"]
    return Company(
        seats,
        read(str, document["host"]),
        read(str, document["code"]),
        read(bool, document["closed"]),
        None if last_actor is None else read_below(len(seats), last_actor),
    )


def _read_person(fields: list[Any] | None) -> Person | None:
    if fields is None:
        return None
    person = Person(*[read(str, field) for field in fields])
    if person.pace not in PACES:
        raise ValueError("No such pace")
    return person
