"""Making shared tables, and listing those at which a visitor has a seat."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cardcore.service import actions
from cardcore.service.papers import read_preferences
from cardcore.service.service import Service
from cardcore.service.session import Session, load_table
from cardcore.store.errors import DamagedRowError, NewerDataError
from cardcore.store.model import Shared
from cardcore.tables.codes import new_code, spelled
from cardcore.tables.company import Company, Seat
from cardcore.tables.forms import Form, one_of
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Table


class Listing(NamedTuple):
    """A table at which the visitor has a seat."""

    code: str
    spelled_code: str
    title: str
    others: list[str]


def preferences_of(service: Service, visitor: str) -> Preferences:
    return read_preferences(service.store.read_document(visitor, "preferences"))


def open_table(service: Service, visitor: str, form: Form) -> str:
    """Make a table with the visitor as host in seat 0, and return its code. Raises RefusedError."""
    games = [name for name, kind in service.kinds.items() if kind.can_be_shared]
    kind = service.kinds[one_of(form.get("game", ""), games, "a game")]
    state, seats = kind.new_shared(form)
    code, preferences = new_code(), preferences_of(service, visitor)
    table = Table(Company([Seat() for _ in range(seats)], visitor, code, False, None), state)
    session = Session(service.store, visitor, Shared(code), kind, table, None, preferences, None)
    actions.reseat(session, "join", "", {"name": form.get("name", preferences.name)})
    return code


def tables_of(service: Service, visitor: str) -> Iterator[Listing]:
    """The last visited first. One that cannot be read is left out; its own page says why."""
    for code, stored in service.store.shared_tables(visitor).items():
        with suppress(DamagedRowError, NewerDataError):
            kind, table = load_table(service.kinds, Shared(code), stored.document)
            company = table.company
            others = [company.name_of(n) for n, who in company.players() if who.visitor != visitor]
            yield Listing(code, spelled(code), kind.title, others)
