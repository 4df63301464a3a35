"""The store that several servers can share. Only this package needs the ``postgres`` extra."""

from cardcore.store.errors import StorageError

try:
    import psycopg  # noqa: F401
    import psycopg_pool  # noqa: F401
except ImportError as error:
    raise StorageError(
        "PostgreSQL's driver is not installed. In Card Table's folder, run: "
        "pip install '.[postgres]'"
    ) from error
