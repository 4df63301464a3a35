"""Connections and transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from cardcore.store import formats
from cardcore.store.errors import BUSY, StorageError
from cardcore.store.sqlite.errors import explain, primary_code

FILE_NAME = "cardtable.sqlite3"
PATIENCE = 5.0  # seconds to wait for a lock


class Database:
    """One SQLite file, safe to share among threads and processes.

    A process has one connection for writing and one for reading, so a page still loads while
    a write waits. Every failure is raised as a StorageError and rolls its transaction back.
    """

    def __init__(self, folder: Path) -> None:
        """Create the folder and the file if need be, and bring the schema up to date."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"The data folder cannot be made ({error.strerror}). Choose another."
            ) from error
        self.path = folder / FILE_NAME
        # A plain BEGIN takes the write lock only at the first write, and fails if another
        # writer came between. IMMEDIATE waits its turn before it reads.
        self._writer = _Connection(self.path, "BEGIN IMMEDIATE")
        self._reader = _Connection(self.path, "BEGIN")
        with self.writing() as connection:
            formats.migrate(connection)
        self.close()  # a server may fork next, and a connection must not cross a fork

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction under the write lock that all visitors share: keep it short."""
        return self._writer.transaction()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction that sees one moment and blocks no writer."""
        return self._reader.transaction()

    def close(self) -> None:
        """Close both connections. The next transaction opens its own again."""
        self._reader.close()
        self._writer.close()


def back_up(source: Path, target: Path) -> None:
    """Copy the database, even while it is in use, to a new file. Raises StorageError."""
    if not source.is_file():
        raise StorageError("There is no database to back up.")
    if target.exists() or not target.parent.is_dir():
        raise StorageError(f"Cannot write {target}: name a new file in a folder that exists.")
    try:
        with closing(sqlite3.connect(source, timeout=PATIENCE)) as connection:
            connection.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.Error as error:
        raise explain(error) from error


class _Connection:
    """A connection, opened on first use, that threads take in turn.

    Threads queue on a lock because SQLite's own waiting is by sleeping and trying again.
    """

    def __init__(self, path: Path, begin: str) -> None:
        self._path = path
        self._begin = begin
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        if not self._lock.acquire(timeout=PATIENCE):
            raise StorageError(BUSY)
        try:
            connection = self._connection = self._connection or _connect(self._path)
            connection.execute(self._begin)
            with connection:  # commits, or rolls back
                yield connection
        except sqlite3.Error as error:
            raise explain(error) from error
        finally:
            self._lock.release()

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=PATIENCE, isolation_level=None, check_same_thread=False
    )
    # Bytes that are not text are then one row's damage, and not an error of the database.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    try:
        formats.schema_version(connection)  # before anything can write to a file not ours
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, and two workers may start on a new file at once."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
