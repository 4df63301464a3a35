"""A table's stored form: its company, its log, and the state that its kind writes."""

from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from cardcore.tables.company import Company
from cardcore.tables.events import Event
from cardcore.tables.faces import give_faces
from cardcore.tables.table import Kind, Table

State = TypeVar("State")


class SavedTable(Struct, omit_defaults=True):
    """Of a company of one, only the seat is kept."""

    game: str
    company: Company | None
    log: list[Event]
    state: Any
    seat: Annotated[int, Meta(ge=0, lt=4)] = 0
    clicks: str = ""


def write_table(kind: Kind[State], table: Table[State]) -> SavedTable:
    """It leaves out the oldest events."""
    company, state = table.company, kind.write(table.state)
    log = table.log[-kind.log_length(company) :]
    if company.is_shared:
        give_faces(company)
        return SavedTable(kind.name, replace(company, idle={}), log, state, 0, table.clicks)
    return SavedTable(kind.name, None, log, state, company.seat_of(company.host) or 0, table.clicks)


def read_table(kind: Kind[State], saved: SavedTable, visitor: str) -> Table[State]:
    """A table with no company is the visitor's own. Raises ValueError, LookupError or TypeError."""
    company = saved.company or Company.alone(visitor, saved.seat)
    if saved.game != kind.name or company.last_actor not in (None, *range(len(company.seats))):
        raise ValueError(f"This is no table of {kind.name}")
    if company.is_shared:
        give_faces(company)  # at a table that was stored without them
    return Table(company, kind.read(saved.state, company), saved.log, clicks=saved.clicks)
