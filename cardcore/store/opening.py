"""Choosing the store that the host's settings name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardcore.store.interface import Store
from cardcore.store.sqlite import SqliteStore


def open_store(config: Mapping[str, Any]) -> Store:
    """The store in ``DATA_DIR``, made or migrated if need be. Raises StorageError."""
    return SqliteStore(Path(config["DATA_DIR"]).expanduser())
