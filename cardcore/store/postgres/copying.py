"""Moving from SQLite to PostgreSQL: all of it, checked, in one transaction."""

import hashlib
import sqlite3
import tempfile
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from cardcore.store.dialect import Row
from cardcore.store.errors import StorageError
from cardcore.store.postgres import schema
from cardcore.store.postgres.connection import Connection, Database
from cardcore.store.sqlite import SqliteStore
from cardcore.store.sqlite.backup import back_up
from cardcore.store.sqlite.folder import kept_from_servers

Report = Callable[[str], None]

_REPORT_EVERY = 50_000  # rows
_OF_A_VISITOR = "visitor_id IN (SELECT id FROM visitors)"
_OF_A_TABLE = "table_id IN (SELECT id FROM tables)"
# Each after those that it refers to, with the rows that anything can reach. The counts of
# the limits last only minutes, and stay behind.
_ROWS = {
    "visitors": "true",
    "tables": "true",
    "history": _OF_A_TABLE,
    "past_matches": _OF_A_TABLE,
    "members": f"{_OF_A_TABLE} AND {_OF_A_VISITOR}",
    "own_tables": _OF_A_VISITOR,
    "damaged_tables": _OF_A_VISITOR,
    "damaged_papers": _OF_A_VISITOR,
}


def copy_database(source: Path, url: str, report: Report) -> None:
    """Copy the file, which is only read, into a database with no data. Raises StorageError."""
    with (
        kept_from_servers(source),
        Database(url).alone(may_take_long=True) as target,
        target.transaction(),
    ):
        schema.migrate(target)
        target.execute(f"LOCK TABLE {', '.join(_ROWS)} IN EXCLUSIVE MODE")
        if any(target.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchall() for name in _ROWS):
            raise StorageError("The PostgreSQL database already holds data. Name an empty one.")
        # A snapshot is one moment of the source, and can be migrated without changing it.
        with tempfile.TemporaryDirectory() as folder:
            report(f"Reading {source}")
            back_up(source, Path(folder, source.name))
            SqliteStore(Path(folder)).close()
            with closing(sqlite3.connect(Path(folder, source.name))) as snapshot:
                snapshot.text_factory = bytes
                for name in _ROWS:
                    _copy_rows(snapshot, target, name, report)
                # A lost table's id must never go to another visitor.
                for last_id in snapshot.execute("SELECT max(seq) FROM sqlite_sequence WHERE seq"):
                    statement = "SELECT setval(pg_get_serial_sequence('tables', 'id'), %s)"
                    target.execute(statement, last_id)
        target.execute(f"ANALYZE {', '.join(_ROWS)}")


def _copy_rows(source: sqlite3.Connection, target: Connection, name: str, report: Report) -> None:
    described = target.execute(f"SELECT * FROM {name} LIMIT 0").description or []
    columns = ", ".join(column.name for column in described)
    kinds = [column.type_display for column in described]
    rows = f"FROM {name} WHERE {_ROWS[name]}"
    [(total,)] = source.execute(f"SELECT count(*) {rows}")
    sent = 0
    with target.cursor().copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
        for count, stored in enumerate(source.execute(f"SELECT {columns} {rows}"), 1):
            row = tuple(map(_fitted, stored, kinds))
            copy.write_row(row)
            sent += _checksum([row])
            if count % _REPORT_EVERY == 0:
                report(f"{name}: {count:,} of {total:,}")
    with target.cursor("checking") as written:  # a named cursor fetches a little at a time
        if _checksum(written.execute(f"SELECT {columns} FROM {name}")) != sent:
            raise StorageError(f"The copy of {name} differs from its source, so none was kept.")
    report(f"{name}: {total:,} copied and checked")


def _fitted(value: object, kind: str) -> object:
    """The value as its column can hold it. What SQLite held damaged stays damaged."""
    if value is None:
        return None
    if kind == "text":
        text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
        return text.replace("\0", "\N{REPLACEMENT CHARACTER}")
    number = int if kind == "int8" else float
    return value if isinstance(value, number) else number(-1)


def _checksum(rows: Iterable[Row]) -> int:
    """A sum, so that the order of the rows does not matter."""
    return sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)
