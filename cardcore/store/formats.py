"""The stored formats, their versions and their migrations.

The schema and the JSON documents in it have a version each. To change either, append a step
to its list and add a sample under tests/samples. A released step is never edited.
"""

import json
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from cardcore.store.errors import DamagedRowError, NewerDataError, StorageError
from cardcore.store.sqlite.errors import DAMAGED_FILE
from cardcore.stored import read

T = TypeVar("T")
Document = dict[str, Any]

_APPLICATION_ID = int.from_bytes(b"Card", "big")

# Step n takes the schema from version n to n + 1.
SCHEMA_STEPS = [
    (
        """CREATE TABLE visitors (
            id TEXT PRIMARY KEY,  -- a hash of the cookie, so a backup opens nobody's table
            active_at INTEGER NOT NULL,
            preferences TEXT,
            damaged_preferences TEXT,
            notice TEXT
        )""",
        "CREATE INDEX visitors_by_activity ON visitors (active_at)",
        """CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,  -- a lost row's id never goes to another visitor
            state TEXT NOT NULL,
            revision INTEGER NOT NULL,  -- goes up with every change, undo included
            position INTEGER NOT NULL,  -- the slot of the history that is written next
            undos INTEGER NOT NULL,
            redos INTEGER NOT NULL
        )""",
        """CREATE TABLE seats (
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            room TEXT NOT NULL,  -- 'table', or the name of a game
            table_id INTEGER NOT NULL REFERENCES tables,
            PRIMARY KEY (visitor_id, room)
        ) WITHOUT ROWID""",
        "CREATE INDEX seats_by_table ON seats (table_id)",
        """CREATE TABLE history (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            slot INTEGER NOT NULL,
            label TEXT NOT NULL,
            state TEXT NOT NULL,
            PRIMARY KEY (table_id, slot)
        )""",
    ),
]

# Step n takes a document from version n + 1 to n + 2. A document's "kind" says what it is.
DOCUMENT_STEPS: list[Callable[[Document], Document]] = []

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def schema_version(connection: sqlite3.Connection) -> int:
    """The file's version, 0 if it is empty. Raises StorageError unless it is ours to open."""
    version, owner, objects = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(SCHEMA_STEPS):
        raise NewerDataError
    if objects and owner != _APPLICATION_ID:
        raise StorageError(DAMAGED_FILE)
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date, inside the caller's write transaction."""
    for step in SCHEMA_STEPS[schema_version(connection) :]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(SCHEMA_STEPS)}")
    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")


def dump(kind: str, document: Document) -> str:
    """The document as JSON of the current version."""
    return _encode({"version": len(DOCUMENT_STEPS) + 1, "kind": kind, **document})


def load(text: str, kind: str, build: Callable[[Document], T]) -> T:
    """What ``build`` makes of the document, once that is brought up to date.

    Raises NewerDataError, or DamagedRowError if the JSON or ``build`` finds fault with it.
    """
    try:
        document = json.loads(text)
        version = read(int, document.pop("version"))
        if version > len(DOCUMENT_STEPS) + 1:
            raise NewerDataError
        if version < 1 or document["kind"] != kind:
            raise DamagedRowError
        for step in DOCUMENT_STEPS[version - 1 :]:
            document = step(document)
        del document["kind"]
        return build(document)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise DamagedRowError from error
