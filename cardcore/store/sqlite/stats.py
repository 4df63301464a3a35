"""What the file holds."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cardcore.store.dialect import PATIENCE
from cardcore.store.errors import StorageError
from cardcore.store.sqlite import schema
from cardcore.store.sqlite.errors import explain
from cardcore.store.stats import Stats, gather


def read_stats(path: Path) -> Stats:
    """Raises StorageError."""
    nothing = StorageError(f"There is no database in {path.parent}. Name its --data-dir.")
    try:
        if not path.is_file():
            raise nothing
        with closing(sqlite3.connect(path, timeout=PATIENCE)) as connection:
            connection.text_factory = lambda raw: raw.decode(errors="replace")
            connection.execute("BEGIN")  # so that the counts are of one moment
            if not (version := schema.version_of(connection)):
                raise nothing
            files = path, path.with_name(f"{path.name}-wal")
            size = sum(file.stat().st_size for file in files if file.exists())
            return gather(lambda statement: connection.execute(statement).fetchall(), version, size)
    except sqlite3.Error as error:
        raise explain(error) from error
    except OSError as error:
        raise StorageError(f"{path.parent} cannot be read ({error.strerror}).") from error
