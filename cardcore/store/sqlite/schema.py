"""The schema of the SQLite file, and its migrations.

To change it, append a step here and in ``postgres.schema``, and add a sample under tests/samples.
A released step is never edited.
"""

import sqlite3

from cardcore.store.errors import NewerDataError, StorageError
from cardcore.store.sqlite.errors import DAMAGED_FILE

_APPLICATION_ID = int.from_bytes(b"Card", "big")

# Step n takes the schema from version n to n + 1.
STEPS: list[tuple[str, ...]] = [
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
    (
        "ALTER TABLE tables RENAME COLUMN state TO document",
        "ALTER TABLE history RENAME COLUMN state TO document",
        "ALTER TABLE tables ADD COLUMN code TEXT",
        "ALTER TABLE tables ADD COLUMN deserted_at INTEGER",
        "CREATE UNIQUE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL",
        "CREATE INDEX deserted_tables ON tables (deserted_at) WHERE deserted_at IS NOT NULL",
        """CREATE TABLE members (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            seen_at REAL NOT NULL,
            PRIMARY KEY (table_id, visitor_id)
        ) WITHOUT ROWID""",
        "CREATE INDEX members_by_visitor ON members (visitor_id)",
        """CREATE TABLE own_tables (
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            name TEXT NOT NULL,  -- 'table', or the name of a game
            table_id INTEGER NOT NULL,
            PRIMARY KEY (visitor_id, name)
        ) WITHOUT ROWID""",
        "INSERT INTO own_tables SELECT * FROM seats WHERE room NOT LIKE 'damaged %'",
        """CREATE TABLE damaged_tables (
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            table_id INTEGER NOT NULL,  -- SQLite 3.40's integrity check needs the key first
            name TEXT NOT NULL,
            PRIMARY KEY (visitor_id, table_id)
        ) WITHOUT ROWID""",
        """INSERT INTO damaged_tables  -- from a name such as 'damaged hearts 12'
            SELECT visitor_id, table_id, rtrim(substr(room, 9), ' 0123456789')
            FROM seats WHERE room LIKE 'damaged %'""",
        "DROP TABLE seats",
        """CREATE TABLE damaged_papers (
            visitor_id TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            name TEXT NOT NULL,
            document TEXT NOT NULL,
            PRIMARY KEY (visitor_id, name)
        )""",
        """INSERT INTO damaged_papers SELECT id, 'preferences', damaged_preferences
            FROM visitors WHERE damaged_preferences IS NOT NULL""",
        """CREATE TABLE new_visitors (
            id TEXT PRIMARY KEY,  -- a hash of the cookie, so a backup opens nobody's table
            active_at INTEGER NOT NULL,
            preferences TEXT,
            notice TEXT,
            record TEXT
        )""",
        "INSERT INTO new_visitors SELECT id, active_at, preferences, notice, NULL FROM visitors",
        "DROP TABLE visitors",
        "ALTER TABLE new_visitors RENAME TO visitors",
        "CREATE INDEX visitors_by_activity ON visitors (active_at)",
    ),
    (
        """CREATE TABLE past_matches (
            table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            document TEXT NOT NULL,
            PRIMARY KEY (table_id, number)
        )""",
    ),
    (
        """CREATE TABLE counts (
            key TEXT PRIMARY KEY,
            times INTEGER NOT NULL,
            ends_at REAL NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX counts_by_end ON counts (ends_at)",
    ),
]


def version_of(connection: sqlite3.Connection) -> int:
    """The file's version, 0 if it is empty. Raises StorageError unless it is ours to open."""
    version, owner, objects = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(STEPS):
        raise NewerDataError
    if objects and owner != _APPLICATION_ID:
        raise StorageError(DAMAGED_FILE)
    return int(version)


def migrate(connection: sqlite3.Connection) -> int:
    """Bring the schema up to date, inside the caller's write transaction. Returns its old version.

    Foreign keys must be off, or rebuilding a table would delete the rows that refer to it.
    """
    found = version_of(connection)
    for step in STEPS[found:]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(STEPS)}")
    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    return found
