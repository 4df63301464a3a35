"""Who has the data folder: any number of servers, or else one copy to PostgreSQL.

The lock is the system's, on the folder itself. It leaves no file, and ends with its process.
"""

import os
import sqlite3
import sys
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardcore.store.errors import StorageError
from cardcore.store.sqlite.errors import primary_code

_IN_USE = (
    "A server or another program is using {}, and its later moves would be left behind. "
    "Stop it, and then copy again."
)
_BEING_COPIED = (
    "The data is being copied to PostgreSQL, so nothing was changed. "
    "When that is done, serve the copy with --database or CARDTABLE_DATABASE_URL."
)


class FolderLock:
    """It is held until it is released or forgotten, also by a process that forks from this one."""

    def __init__(self, folder: Path, *, is_shared: bool = True) -> None:
        """Raises StorageError if someone else's lock stands in the way."""
        self._closing = None
        if sys.platform == "win32":
            return
        import fcntl  # noqa: PLC0415 (not on Windows)

        try:
            handle = os.open(folder, os.O_RDONLY)
            self._closing = weakref.finalize(self, os.close, handle)
            fcntl.flock(handle, (fcntl.LOCK_SH if is_shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            self.release()
            raise StorageError(_BEING_COPIED if is_shared else _IN_USE.format(folder)) from None
        except OSError:  # a disk without locks can still be served, and SQLite names other faults
            self.release()

    def release(self) -> None:
        if self._closing:
            self._closing()


@contextmanager
def kept_from_servers(path: Path) -> Iterator[None]:
    """No server has the file while inside. Raises StorageError if one has it now."""
    lock = FolderLock(path.parent, is_shared=False)
    try:
        if _is_open_elsewhere(path):
            raise StorageError(_IN_USE.format(path.parent))
        yield
    finally:
        lock.release()


def _is_open_elsewhere(path: Path) -> bool:
    """This finds a server that takes no lock on the folder: an older release, or one on Windows."""
    uri = f"{path.absolute().as_uri()}?mode=rw"  # which creates no file
    try:
        with closing(sqlite3.connect(uri, timeout=0, uri=True)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.Error as error:
        return primary_code(error) == sqlite3.SQLITE_BUSY
    return False
