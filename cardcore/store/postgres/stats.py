"""What the database holds."""

from cardcore.store.errors import StorageError
from cardcore.store.postgres import schema
from cardcore.store.postgres.connection import Database
from cardcore.store.stats import Stats, gather


def read_stats(url: str) -> Stats:
    """Raises StorageError."""
    with Database(url).alone(may_take_long=True) as connection, connection.transaction():
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if not (version := schema.version_of(connection)):
            raise StorageError("That PostgreSQL database holds no data of Card Table's.")
        [(size,)] = connection.execute("SELECT pg_database_size(current_database())")
        return gather(lambda statement: connection.execute(statement).fetchall(), version, size)
