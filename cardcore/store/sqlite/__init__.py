"""The store that needs no setting up: one SQLite file."""

from cardcore.store.sqlite.store import FILE_NAME, SqliteStore

__all__ = ["FILE_NAME", "SqliteStore"]
