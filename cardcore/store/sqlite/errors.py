"""SQLite's errors, each with its cause and its remedy."""

import sqlite3

from cardcore.store.errors import BUSY, FULL, StorageError

DAMAGED_FILE = (
    "The database file is damaged or is not Card Table's, and has been left as it is. "
    "Restore it from a backup, or move it away to start afresh."
)
_UNWRITABLE = "The data folder cannot be written. Make it writable, or choose another."
_CAUSES = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: (
        "The server's disk is full or failing, so nothing was changed. Check its free space."
    ),
    sqlite3.SQLITE_CORRUPT: DAMAGED_FILE,
    sqlite3.SQLITE_NOTADB: DAMAGED_FILE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
}


def primary_code(error: sqlite3.Error) -> int:
    """SQLite's result code without its detail, or 0 if Python raised the error itself."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explain(error: sqlite3.Error) -> StorageError:
    """The same error, with its cause and its remedy."""
    other = f"The database failed ({error}), so nothing was changed."
    return StorageError(_CAUSES.get(primary_code(error), other))
