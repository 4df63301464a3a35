"""What can go wrong with stored data, in words for the person who meets it."""

import sqlite3


class StorageError(Exception):
    """The data cannot be read or written now. Whatever was stored is untouched."""


class ConflictError(Exception):
    """Someone else changed the table first. Read it again, and try again."""


class DamagedRowError(StorageError):
    """One visitor's stored data makes no sense. Other visitors are not affected."""

    def __init__(self) -> None:
        super().__init__("What was saved for you is damaged. It has been left as it is.")


class NewerDataError(StorageError):
    """The data is in a format that this release does not know."""

    def __init__(self) -> None:
        super().__init__(
            "The data was saved by a newer version of Card Table and has been left as it is. "
            "Upgrade Card Table to open it."
        )


BUSY = "The database is locked by another program, so nothing was changed. Try again shortly."
DAMAGED_FILE = (
    "The database file is damaged or is not Card Table's, and has been left as it is. "
    "Restore it from a backup, or move it away to start afresh."
)
_UNWRITABLE = "The data folder cannot be written. Make it writable, or choose another."
_CAUSES = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_FULL: "The server's disk is full, so nothing was changed. Free some space.",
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
