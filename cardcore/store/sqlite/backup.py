"""A copy of the file that is whole and checked, or no copy."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from cardcore.store.dialect import PATIENCE
from cardcore.store.errors import StorageError
from cardcore.store.sqlite import schema
from cardcore.store.sqlite.errors import DAMAGED_FILE, explain


def back_up(source: Path, target: Path) -> None:
    """Copy the database, even while it is in use, to a new file. Raises StorageError."""
    try:
        if target.exists():
            raise StorageError(f"{target} exists already, and is kept: name a new file.")
        if not target.parent.is_dir():
            raise StorageError(f"Cannot write {target}: name a new file in a folder that exists.")
        with (
            _sound(source) as connection,
            tempfile.TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder,
        ):
            copy = Path(folder, source.name)
            connection.execute("VACUUM INTO ?", (str(copy),))
            with closing(sqlite3.connect(copy)) as written:
                if not _is_whole(written):
                    raise sqlite3.DatabaseError("the copy does not read back")
            with copy.open("rb+") as file:
                os.fsync(file.fileno())
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise StorageError(
            f"No copy was made, because {target.absolute().parent} cannot take it ({reason}). "
            "Check that folder's free space and permissions."
        ) from error


@contextmanager
def _sound(source: Path) -> Iterator[sqlite3.Connection]:
    """A connection to the file, once it is known to be ours and undamaged."""
    where = f"(--data-dir is {source.parent})"
    if not source.is_file() or not source.stat().st_size:
        raise StorageError(f"There is no database to copy. {where}")
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(closing(sqlite3.connect(source, timeout=PATIENCE)))
            if not (schema.version_of(connection) and _is_whole(connection)):
                raise StorageError(DAMAGED_FILE)
        except sqlite3.Error as error:
            raise StorageError(f"{explain(error)} {where}") from error
        except StorageError as error:
            raise StorageError(f"{error} {where}") from error
        yield connection


def _is_whole(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
