"""What is SQLite's own in the store: its file, its two connections and its news."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from cardcore.store.dialect import Dialect, Row, Transaction
from cardcore.store.errors import StorageError, logging_faults
from cardcore.store.sqlite import schema
from cardcore.store.sqlite.connection import SharedConnection
from cardcore.store.sqlite.folder import FolderLock
from cardcore.store.store import Store

T = TypeVar("T")

FILE_NAME = "cardtable.sqlite3"
_POLL = 0.025  # seconds between looks for what other processes have saved

_DIALECT = Dialect(
    version="SELECT user_version FROM pragma_user_version",
    new_id="SELECT last_insert_rowid()",
    json_object="json_group_object",
    json_numbers="SELECT value FROM json_each(?)",
    locked="",  # a transaction has the whole file
    announce=None,
)


class SqliteStore(Store):
    """One file, safe to share among threads and among the processes of one machine.

    A process has a second connection for reading, so a page still loads while a write waits.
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
        self._lock: FolderLock | None = FolderLock(folder)
        # No connection is left open: a server may fork next, and none must cross a fork.
        with closing(SharedConnection(self.path, foreign_keys=False)) as connection:
            found = connection.write(schema.migrate)
        super().__init__(_DIALECT, found, len(schema.STEPS))
        self._reader = SharedConnection(self.path)
        self._writer = SharedConnection(self.path)

    def __str__(self) -> str:
        return f"SQLite in {self.path.parent}"

    def changes(self, watched: Callable[[], list[int]]) -> Iterator[Mapping[int, int | None]]:
        seen = None
        while True:
            revisions = {}
            with suppress(StorageError):  # the next click reports it
                # This ignores a connection's own commits, so a lone process has nothing to do.
                if watched() and (version := self._writer.query("PRAGMA data_version")) != seen:
                    revisions, seen = self.revisions(watched()), version
            yield revisions
            time.sleep(_POLL)

    def close(self) -> None:
        self._reader.close()
        self._writer.close()
        if self._lock:
            self._lock.release()
        self._lock = None

    @logging_faults()
    def _query(self, statement: str, values: Sequence[object] = ()) -> list[Row]:
        # Every write empties the other connection's cache of pages, so the writer reads faster.
        rows = self._writer.query_if_free(statement, values)
        return self._reader.query(statement, values) if rows is None else rows

    @logging_faults()
    def _write(self, work: Callable[[Transaction], T]) -> T:
        self._lock = self._lock or FolderLock(self.path.parent)
        return self._writer.write(work)
