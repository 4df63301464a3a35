"""Making a shared table."""

from contextlib import suppress

from cardcore.service import actions
from cardcore.service.preferences import read_preferences
from cardcore.service.service import Service
from cardcore.service.session import Session
from cardcore.store.errors import ConflictError
from cardcore.store.model import Shared
from cardcore.tables.codes import new_code
from cardcore.tables.company import Company, Seat
from cardcore.tables.forms import Form, one_of
from cardcore.tables.table import Table


def open_table(service: Service, visitor: str, form: Form, click: str) -> str:
    """Make a table with the visitor as host in seat 0, and return its code. Raises RefusedError.

    The code follows from the click, so a repeat finds the table that it made.
    """
    games = [name for name, kind in service.kinds.items() if kind.can_be_shared]
    kind = service.kinds[one_of(form.get("game", ""), games, "a game")]
    state, seats = kind.new_shared(form)
    store, address = service.store, Shared(new_code(click and f"{visitor}/{click}"))
    saved, _, made_before = store.read(visitor, address)
    if not made_before:
        company = Company([Seat() for _ in range(seats)], visitor, address.code, False, None)
        table, preferences = Table(company, state), read_preferences(saved)
        session = Session(store, service.waiting, visitor, address, kind, table, None, preferences)
        with suppress(ConflictError):  # a repeat was quicker
            actions.reseat(session, "join", "", {"name": form.get("name", preferences.name)})
    return address.code
