"""Choosing the store that the host's settings name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardcore.store.sqlite import SqliteStore
from cardcore.store.store import Store


def open_store(config: Mapping[str, Any]) -> Store:
    """The store at ``DATABASE_URL``, or else in ``DATA_DIR``, up to date. Raises StorageError."""
    if url := config.get("DATABASE_URL"):
        from cardcore.store.postgres.store import PostgresStore  # noqa: PLC0415 (an extra)

        return PostgresStore(url)
    return SqliteStore(Path(config["DATA_DIR"]).expanduser())
