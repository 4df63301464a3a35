"""Making a shared table."""

from contextlib import suppress

from cardcore.service import companies
from cardcore.service.preferences import read_preferences
from cardcore.service.service import Service
from cardcore.service.session import Session
from cardcore.store.errors import ConflictError
from cardcore.store.model import Shared
from cardcore.tables.codes import new_code
from cardcore.tables.company import Company
from cardcore.tables.evening import line_up
from cardcore.tables.forms import Form
from cardcore.tables.table import Table


def open_table(service: Service, visitor: str, form: Form, click: str, *, is_program: bool) -> str:
    """Make a table with the visitor as host in seat 0, and return its code. Raises RefusedError.

    The code follows from the click, so a repeat finds the table that it made.
    """
    kind = companies.shared_kind(service.kinds, form)
    state, sizes = kind.new_shared(form)
    store, address = service.store, Shared(new_code(click and f"{visitor}/{click}"))
    saved, _, made_before = store.read(visitor, address)
    if not made_before:
        company = Company([], visitor, address.code, False, None)
        line_up(company, sizes)
        table, preferences = Table(company, state), read_preferences(saved)
        session = Session(store, service.waiting, visitor, address, kind, table, None, preferences)
        session.is_program = is_program
        with suppress(ConflictError):  # a repeat was quicker
            joining = {"op": "join", "name": form.get("name", preferences.name)}
            companies.perform(service.kinds, session, joining)
    return address.code
