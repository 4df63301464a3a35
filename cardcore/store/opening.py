"""Choosing the store that the host's settings name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardcore.store.sqlite import FILE_NAME, SqliteStore
from cardcore.store.sqlite.stats import read_stats
from cardcore.store.stats import Stats
from cardcore.store.store import Store


def open_store(config: Mapping[str, Any]) -> Store:
    """The store at ``DATABASE_URL``, or else in ``DATA_DIR``, up to date. Raises StorageError."""
    if url := config.get("DATABASE_URL"):
        from cardcore.store.postgres.store import PostgresStore  # noqa: PLC0415 (an extra)

        return PostgresStore(url)
    return SqliteStore(Path(config["DATA_DIR"]).expanduser())


def stats_of(config: Mapping[str, Any]) -> Stats:
    """What that store holds. It is left as it is. Raises StorageError, also if there is none."""
    if url := config.get("DATABASE_URL"):
        from cardcore.store.postgres import stats  # noqa: PLC0415 (an extra)

        return stats.read_stats(url)
    return read_stats(Path(config["DATA_DIR"]).expanduser() / FILE_NAME)
