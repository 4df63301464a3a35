"""The store, in SQL that both SQLite and PostgreSQL understand. No SQL leaves this package."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from cardcore.log import log
from cardcore.store import errors, history, visitors
from cardcore.store.dialect import Dialect, Row, Transaction
from cardcore.store.errors import ConflictError, DamagedRowError
from cardcore.store.model import (
    Address,
    Change,
    Count,
    DocumentName,
    Own,
    Reading,
    Shared,
    Step,
    StoredTable,
)

T = TypeVar("T")

_COLUMNS = "revision, document, position, undos, redos"


class Store(ABC):
    """Safe to share among threads, and with other processes on the same database.

    Any method may raise StorageError, and has then changed nothing, unless the error says that a
    connection was lost in mid-write.
    """

    def __init__(self, dialect: Dialect, found: int, version: int) -> None:
        """Call once the schema has been brought from the version that was found, or from 0."""
        if not found:
            log.info("Created the database, at version %d", version)
        elif found < version:
            log.info("Migrated the database from version %d to %d", found, version)
        self._dialect = dialect
        self._version = version
        self._members = (
            f"(SELECT CAST({dialect.json_object}(visitor_id, seen_at) AS TEXT)"
            " FROM members WHERE table_id = tables.id)"
        )
        self._shared_columns = f"tables.id, {_COLUMNS}, {self._members}"
        # Every click reads first, so this is where a newer release's migration is noticed.
        documents = f"SELECT ({dialect.version}), preferences, notice"
        visitor = "FROM (SELECT 1) AS always LEFT JOIN visitors ON visitors.id = ?"
        self._read_own = (
            f"{documents}, table_id, {_COLUMNS}, NULL {visitor}"
            " LEFT JOIN own_tables ON visitor_id = ? AND name = ?"
            " LEFT JOIN tables ON tables.id = table_id"
        )
        self._read_shared = (
            f"{documents}, {self._shared_columns} {visitor} LEFT JOIN tables ON code = ?"
        )

    @abstractmethod
    def _query(self, statement: str, values: Sequence[object] = ()) -> list[Row]:
        """The rows of one statement."""

    @abstractmethod
    def _write(self, work: Callable[[Transaction], T]) -> T:
        """Do the work in a transaction."""

    @abstractmethod
    def changes(self, watched: Callable[[], list[int]]) -> Iterator[Mapping[int, int | None]]:
        """Without end, and at least twice a second: what other processes may have changed.

        Each item has tables' ids with their revisions, or with None where someone has come back.
        """

    @abstractmethod
    def close(self) -> None:
        """Let go of every connection. The next call opens its own again."""

    def read(self, visitor: str, address: Address) -> Reading:
        """Raises DamagedRowError if the table's row is not whole."""
        statement = self._read_own if isinstance(address, Own) else self._read_shared
        [(version, preferences, notice, *table)] = self._query(statement, (visitor, *address))
        if version is None:
            raise errors.StorageError(errors.NO_VERSION)
        if version > self._version:
            raise errors.NewerDataError
        return Reading(preferences, notice, None if table[0] is None else _whole_table(table))

    def read_table(self, table_id: int) -> StoredTable | None:
        rows = self._query(f"SELECT {self._shared_columns} FROM tables WHERE id = ?", (table_id,))
        return _whole_table(rows[0]) if rows else None

    def revisions(self, table_ids: Collection[int]) -> dict[int, int]:
        statement = f"SELECT id, revision FROM tables WHERE id IN ({self._dialect.json_numbers})"
        return dict(self._query(statement, (json.dumps(table_ids),)))

    def create(self, address: Address, change: Change) -> StoredTable:
        """Store a new table at revision 1. Raises ConflictError if the address is taken."""

        def work(sql: Transaction) -> StoredTable:
            code = None if isinstance(address, Own) else address.code
            _claim(sql, f"INSERT INTO tables (code, {_COLUMNS}) VALUES (?, 0, '', 0, 0, 0)", code)
            [(table_id,)] = sql.execute(self._dialect.new_id).fetchall()
            if isinstance(address, Own):
                visitors.note_activity(sql, address.visitor)
                _claim(sql, "INSERT INTO own_tables VALUES (?, ?, ?)", *address, table_id)
            return self._save(sql, table_id, 0, change)

        return self._write(work)

    def save(self, table_id: int, revision: int, change: Change) -> StoredTable:
        """Store the next revision. Raises ConflictError unless the table is at ``revision``."""
        return self._write(lambda sql: self._save(sql, table_id, revision, change))

    def _save(self, sql: Transaction, table_id: int, revision: int, change: Change) -> StoredTable:
        rows = sql.execute(
            "SELECT code, (SELECT active_at FROM visitors WHERE id = ?), position, undos, redos"
            f" FROM tables WHERE id = ? AND revision = ? {self._dialect.locked}",
            (change.actor, table_id, revision),
        ).fetchall()
        if not rows:
            raise ConflictError
        [(code, active_at, *counters)] = rows
        if change.retires:
            statement = "INSERT INTO past_matches SELECT id, ?, document FROM tables WHERE id = ?"
            sql.execute(statement, (change.retires, table_id))
        if change.oldest_match:
            statement = "DELETE FROM past_matches WHERE table_id = ? AND number < ?"
            sql.execute(statement, (table_id, change.oldest_match))
        ring = history.turn(sql, table_id, history.whole_ring(*counters), change)
        sql.execute(
            f"UPDATE tables SET ({_COLUMNS}) = (?, ?, ?, ?, ?) WHERE id = ?",
            (revision + 1, change.document, *ring, table_id),
        )
        members = {}
        if code is not None:
            visitors.note_presence(sql, table_id, change.actor)
            members = visitors.update_members(sql, table_id, change.members)
            self._announce(sql, table_id, revision + 1)
        if change.actor and not visitors.is_recent(active_at):
            visitors.note_activity(sql, change.actor)
        return StoredTable(table_id, revision + 1, change.document, ring.undos, ring.redos, members)

    def step(self, table_id: int, revision: int, *, back: bool) -> Step | None:
        """The step that undo or redo would take, if any. Raises ConflictError as ``save`` does."""
        at = "FROM tables WHERE id = ? AND revision = ?"
        if rows := self._query(f"SELECT position, undos, redos {at}", (table_id, revision)):
            if (slot := history.whole_ring(*rows[0]).slot(back=back)) is None:
                return None
            rows = self._query(
                f"SELECT label, document FROM (SELECT id {at}) AS unchanged"
                " LEFT JOIN history ON table_id = id AND slot = ?",
                (table_id, revision, slot),
            )
        if not rows:
            raise ConflictError
        if not all(isinstance(text, str) for text in rows[0]):
            raise DamagedRowError
        return Step(*rows[0])

    def past_match(self, table_id: int, number: int) -> str | None:
        """The table's document as it was when that match was put away, if it is still kept."""
        statement = "SELECT document FROM past_matches WHERE table_id = ? AND number = ?"
        rows = self._query(statement, (table_id, number))
        return rows[0][0] if rows else None

    def note_presence(self, table_id: int, visitor: str, *, is_back: bool = False) -> None:
        """Note that a member is at the table now. The revision stays as it is."""

        def work(sql: Transaction) -> None:
            if visitors.note_presence(sql, table_id, visitor):
                visitors.note_activity(sql, visitor)
            if is_back:
                self._announce(sql, table_id, None)

        self._write(work)

    def own_tables(self, visitor: str) -> set[str]:
        """The names of those that have been stored."""
        rows = self._query("SELECT name FROM own_tables WHERE visitor_id = ?", (visitor,))
        return {name for (name,) in rows}

    def memberships(self, visitor: str) -> dict[str, int]:
        """By code, the revision of each table of which the visitor is a member, last visited first.

        No table's document is read.
        """
        rows = self._query(
            "SELECT code, revision FROM members AS mine"
            " JOIN tables ON id = mine.table_id WHERE mine.visitor_id = ?"
            " ORDER BY mine.seen_at DESC, id DESC",
            (visitor,),
        )
        return dict(rows)

    def end_membership(self, visitor: str, address: Shared) -> None:
        """Take the table off the visitor's list. The revision stays as it is."""

        def work(sql: Transaction) -> None:
            statement = f"SELECT id FROM tables WHERE code = ? {self._dialect.locked}"
            for (table_id,) in sql.execute(statement, address).fetchall():
                members = visitors.update_members(sql, table_id, None)
                visitors.update_members(sql, table_id, members.keys() - {visitor})

        self._write(work)

    def read_document(self, visitor: str, name: DocumentName) -> str | None:
        rows = self._query(f"SELECT {name} FROM visitors WHERE id = ?", (visitor,))
        return rows[0][0] if rows else None

    def update_document(
        self, visitor: str, name: DocumentName, change: Callable[[str | None], str | None]
    ) -> None:
        """Replace it with what ``change`` makes of it, with no other update between."""

        def work(sql: Transaction) -> None:
            visitors.note_activity(sql, visitor)  # which also locks the visitor's row
            statement = f"SELECT {name} FROM visitors WHERE id = ?"
            [(old,)] = sql.execute(statement, (visitor,)).fetchall()
            sql.execute(f"UPDATE visitors SET {name} = ? WHERE id = ?", (change(old), visitor))

        self._write(work)

    def set_document_aside(self, visitor: str, name: DocumentName) -> None:
        """Go back to having no such document, and keep the damaged one for repair."""

        def work(sql: Transaction) -> None:
            sql.execute(
                f"INSERT INTO damaged_papers SELECT id, '{name}', {name} FROM visitors"
                f" WHERE id = ? AND {name} IS NOT NULL {self._dialect.locked}"
                " ON CONFLICT (visitor_id, name) DO UPDATE SET document = excluded.document",
                (visitor,),
            )
            sql.execute(f"UPDATE visitors SET {name} = NULL WHERE id = ?", (visitor,))

        self._write(work)

    def set_table_aside(self, address: Own) -> None:
        """Free the address for a new table, and keep the damaged one whole for repair."""

        def work(sql: Transaction) -> None:
            row = "FROM own_tables WHERE visitor_id = ? AND name = ?"
            sql.execute(
                f"INSERT INTO damaged_tables SELECT visitor_id, table_id, name {row}"
                " ON CONFLICT DO NOTHING",
                address,
            )
            sql.execute(f"DELETE {row}", address)

        self._write(work)

    def leave_damaged_table(self, visitor: str, address: Shared) -> None:
        """End the visitor's membership, and keep the table whole for repair."""

        def work(sql: Transaction) -> None:
            table = "SELECT id FROM tables WHERE code = ?"
            row = f"FROM members WHERE visitor_id = ? AND table_id = ({table})"
            sql.execute(
                f"INSERT INTO damaged_tables SELECT visitor_id, table_id, ? {row}"
                " ON CONFLICT DO NOTHING",
                (address.code, visitor, address.code),
            )
            sql.execute(f"DELETE {row}", (visitor, address.code))

        self._write(work)

    def expire(self, idle_since: float, most: int) -> int:
        """Delete up to ``most`` visitors and deserted tables idle since then. Returns how many."""
        return self._write(lambda sql: visitors.expire(sql, self._dialect, idle_since, most))

    def count(self, key: str, period: float) -> Count:
        """Count one more under the key. Every count whose period has ended is cleared away."""

        def work(sql: Transaction) -> Count:
            now = time.time()
            sql.execute("DELETE FROM counts WHERE ends_at <= ?", (now,))
            sql.execute(
                "INSERT INTO counts VALUES (?, 1, ?)"
                " ON CONFLICT (key) DO UPDATE SET times = counts.times + 1",
                (key, now + period),
            )
            statement = "SELECT times, ends_at FROM counts WHERE key = ?"
            return Count(*sql.execute(statement, (key,)).fetchall()[0])

        return self._write(work)

    def check(self) -> None:
        """Raises StorageError unless the database can be read."""
        self.read("", Own("", ""))

    def _announce(self, sql: Transaction, table_id: int, revision: int | None) -> None:
        if self._dialect.announce:
            sql.execute(self._dialect.announce, (json.dumps([table_id, revision]),))


def _claim(sql: Transaction, insert: str, *values: object) -> None:
    if not sql.execute(f"{insert} ON CONFLICT DO NOTHING", values).rowcount:
        raise ConflictError


def _whole_table(row: Sequence[Any]) -> StoredTable:
    table_id, revision, document, *counters, members = row
    _, undos, redos = history.whole_ring(*counters)
    if not (type(revision) is int and revision > 0 and type(document) is str):
        raise DamagedRowError
    seen = msgspec.json.decode(members) if members else {}
    return StoredTable(table_id, revision, document, undos, redos, seen)
