"""A table as one visitor found it in the store, and putting it back."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from cardcore.service import records
from cardcore.service.papers import read_preferences
from cardcore.store import documents
from cardcore.store.errors import StorageError
from cardcore.store.model import Address, Change, Own, Store, StoredTable
from cardcore.tables.company import AWAY_AFTER, Company
from cardcore.tables.preferences import Preferences
from cardcore.tables.saved import SavedTable, read_table, write_table
from cardcore.tables.table import Kind, Table

Loader = Callable[[Address, str], tuple[Kind[Any], Table[Any]]]

_FAMILIES = ("table", "match")
_PRESENCE_STEP = 10  # seconds; noting every sign of life would cost a write each


class NoSuchTableError(Exception):
    """No table has that code."""


@dataclass
class Session:
    """It holds no lock. Saving fails with ConflictError if the table has changed since."""

    store: Store
    visitor: str
    address: Address
    kind: Kind[Any]
    table: Table[Any]
    stored: StoredTable | None
    preferences: Preferences
    stored_notice: str | None

    @property
    def seat(self) -> int | None:
        return self.table.company.seat_of(self.visitor)

    @property
    def stamp(self) -> str:
        """The revision, then who is away. A page that has another stamp is out of date."""
        company = self.table.company
        absences = [*map(company.is_away, range(len(company.seats))), company.is_host_gone]
        return f"{self.table.revision}.{sum(away << n for n, away in enumerate(absences))}"

    def document(self) -> str:
        """The table's stored form, as it is now."""
        return documents.dump(self.kind.family, write_table(self.kind, self.table))

    def save(self, change: Change) -> None:
        """Store the next revision, or the first."""
        while self.table.endings:  # first, since this can be done again if the save fails
            records.add_match(self.store, *self.table.endings.pop())
        if self.stored:
            self.stored = self.store.save(self.stored.id, self.stored.revision, change)
        else:
            self.stored = self.store.create(self.address, change)
        self.table.revision = self.stored.revision

    def note_presence(self) -> None:
        """Let the others know that a seated visitor is here."""
        if not (self.stored and self.visitor in self.stored.members):
            return
        idle = time.time() - self.stored.members[self.visitor]
        if idle > _PRESENCE_STEP:
            with suppress(StorageError):  # a table that cannot be written can still be seen
                self.store.note_presence(self.stored.id, self.visitor, wakes=idle > AWAY_AFTER)


def open_session(
    store: Store, kinds: Mapping[str, Kind[Any]], visitor: str, at: Address, load: Loader
) -> Session:
    """Read the table, or begin the visitor's own. Raises NoSuchTableError or StorageError."""
    preferences, notice, stored = store.read(visitor, at)
    if stored:
        kind, read = load(at, stored.document)
        company = _with_absences(read.company, stored, visitor)
        table = Table(company, read.state, read.log, stored.revision)
    elif isinstance(at, Own):
        kind = kinds[at.name]
        table = Table(Company.alone(visitor), kind.new())
    else:
        raise NoSuchTableError
    return Session(store, visitor, at, kind, table, stored, read_preferences(preferences), notice)


def _with_absences(company: Company, stored: StoredTable, visitor: str) -> Company:
    """Someone whom the store has forgotten has been away for ever."""
    if not company.is_shared:
        return company
    now, others = time.time(), {person.visitor for _, person in company.players()} - {visitor}
    return replace(company, idle={other: now - stored.members.get(other, 0) for other in others})


def load_table(
    kinds: Mapping[str, Kind[Any]], at: Address, text: str
) -> tuple[Kind[Any], Table[Any]]:
    """A stored document's table, and its kind. Raises StorageError."""
    saved = documents.load(text, SavedTable, *_FAMILIES)
    with documents.naming_damage():
        kind = kinds[at.name if isinstance(at, Own) else saved.game]
        table = read_table(kind, saved, at.visitor if isinstance(at, Own) else "")
        if table.company.is_shared == isinstance(at, Own):
            raise ValueError("The company does not fit the address")
        return kind, table
