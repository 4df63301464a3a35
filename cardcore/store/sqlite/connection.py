"""Connections to the file, and waiting for its lock."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from cardcore.store.dialect import PATIENCE, Row
from cardcore.store.errors import BUSY, StorageError
from cardcore.store.sqlite import schema
from cardcore.store.sqlite.errors import explain, primary_code

T = TypeVar("T")

_RETRY = 0.002  # seconds


class SharedConnection:
    """A connection, opened on first use, that threads take in turn.

    SQLite itself never waits, since under gevent that would stop every request. The queue for the
    connection and the file's lock together get PATIENCE. Every failure is a StorageError.
    """

    def __init__(self, path: Path, *, foreign_keys: bool = True) -> None:
        self._path = path
        self._foreign_keys = foreign_keys
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def query(self, statement: str, values: Sequence[object] = ()) -> list[Row]:
        """The rows of one statement, which sees one moment and blocks no writer."""
        return self._use(lambda connection: connection.execute(statement, values).fetchall())

    def query_if_free(self, statement: str, values: Sequence[object]) -> list[Row] | None:
        """As ``query``, or None at once if another thread has the connection."""
        if not self._lock.acquire(blocking=False):
            return None
        try:
            return self.query(statement, values)
        finally:
            self._lock.release()

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do the work under the write lock that all visitors share: keep it short."""

        def transaction(connection: sqlite3.Connection) -> T:
            # A plain BEGIN takes the write lock only at the first write, and fails if another
            # writer came between. IMMEDIATE waits its turn before it reads.
            connection.execute("BEGIN IMMEDIATE")
            with connection:  # commits, or rolls back
                return work(connection)

        return self._use(transaction)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        deadline = time.monotonic() + PATIENCE
        if not self._lock.acquire(timeout=PATIENCE):
            raise StorageError(BUSY)
        try:
            while True:
                try:
                    self._connection = self._connection or self._connect()
                    return work(self._connection)
                except sqlite3.Error as error:
                    is_busy = primary_code(error) == sqlite3.SQLITE_BUSY
                    if not is_busy or time.monotonic() >= deadline:
                        raise explain(error) from error
                    time.sleep(_RETRY)
        finally:
            self._lock.release()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path, timeout=0, isolation_level=None, check_same_thread=False
        )
        # Bytes that are not text are then one row's damage, and not an error of the database.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        try:
            schema.version_of(connection)  # before anything can write to a file not ours
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute(f"PRAGMA foreign_keys = {self._foreign_keys:d}")
        except BaseException:
            connection.close()
            raise
        return connection
