"""A visitor's session at a table: the cards, with each hand in its order, and their preferences.

It is read from the store for each request. Nothing is locked, yet of parallel clicks none is lost:
``save`` fails if another came first, and the click is then done again on what that one left.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cardcore.games.registry import GAME_NAME
from cardcore.service import records
from cardcore.service.waiting import Waiting
from cardcore.store import documents
from cardcore.store.errors import MissingGameError, StorageError
from cardcore.store.model import Address, Change, Own, StoredTable
from cardcore.store.store import Store
from cardcore.tables.company import AWAY_AFTER
from cardcore.tables.preferences import Preferences
from cardcore.tables.saved import SavedTable, read_table, write_table
from cardcore.tables.table import Kind, Table

_PRESENCE_STEP = 10  # seconds; noting every sign of life would cost a write each


@dataclass
class Session:
    """No template is given one: it has every secret of the table."""

    store: Store
    waiting: Waiting
    visitor: str
    address: Address
    kind: Kind[Any]
    table: Table[Any]
    stored: StoredTable | None  # None until the first save
    preferences: Preferences
    stored_notice: str | None = None
    is_program: bool = False  # the request is for JSON

    @property
    def seat(self) -> int | None:
        return self.table.company.seat_of(self.visitor)

    @property
    def stamp(self) -> str:
        """The revision, then who is away. A page that has another stamp is out of date."""
        company = self.table.company
        hosts = [company.is_host_gone, not company.is_host_awaited]
        absences = [*hosts, *[idle > AWAY_AFTER for idle in company.idle.values()]]
        return f"{self.table.revision}.{sum([away << n for n, away in enumerate(absences)])}"

    def has_only_reactions_since(self, revision: int | None, stamp: str) -> bool:
        """Whether a page of that revision and stamp lacks nothing else."""
        is_recent = revision in range(self.table.revision_of_play, self.table.revision + 1)
        return is_recent and stamp.partition(".")[2] == self.stamp.partition(".")[2]

    def document(self) -> str:
        """The table's stored form, as it is now."""
        return documents.dump(self.kind.family, write_table(self.kind, self.table))

    def save(self, change: Change) -> None:
        """Store the next revision, or the first. Raises ConflictError if another came first."""
        while self.table.endings:  # first, since this can be done again if the save fails
            records.note_ending(self.store, *self.table.endings.pop())
        if self.stored:
            self.stored = self.store.save(self.stored.id, self.stored.revision, change)
        else:
            self.stored = self.store.create(self.address, change)
        self.table.revision = self.stored.revision
        self.waiting.wake(self.stored)

    def note_presence(self) -> None:
        """Let the others know that a seated visitor is here."""
        if not ((stored := self.stored) and self.visitor in stored.members):
            return
        idle = time.time() - stored.members[self.visitor]
        if idle > _PRESENCE_STEP:
            with suppress(StorageError):  # a table that cannot be written can still be seen
                self.store.note_presence(stored.id, self.visitor, is_back=idle > AWAY_AFTER)
                if idle > AWAY_AFTER and (table := self.store.read_table(stored.id)):
                    self.waiting.wake(table)


def load_table(
    kinds: Mapping[str, Kind[Any]], at: Address, text: str
) -> tuple[Kind[Any], Table[Any]]:
    """A stored document's table, and its kind. Raises StorageError."""
    saved = documents.load(text, SavedTable, "table", "match", "patience")
    if not isinstance(at, Own) and saved.game not in kinds and GAME_NAME.fullmatch(saved.game):
        raise MissingGameError(saved.game)
    with documents.naming_damage():
        kind = kinds[at.name if isinstance(at, Own) else saved.game]
        table = read_table(kind, saved, at.visitor if isinstance(at, Own) else "")
        if table.company.is_shared == isinstance(at, Own):
            raise ValueError("The company does not fit the address")
        return kind, table
