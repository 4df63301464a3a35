"""Reaching PostgreSQL, and saying why that failed. No message holds the password."""

import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from cardcore.store.dialect import PATIENCE
from cardcore.store.errors import BUSY, FULL, StorageError

T = TypeVar("T")
Connection = psycopg.Connection[tuple[Any, ...]]

MOST_CONNECTIONS = 10  # in a process's pool; it has one more for listening

_DEFAULTS = {
    "application_name": "cardtable",
    "connect_timeout": int(PATIENCE),
    # These notice a machine that has vanished without hanging up.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_FIXED = {"autocommit": True, "client_encoding": "utf8"}  # whatever the URL says
_SESSION = (
    # Not lock_timeout, which starts again for each place that a click moves up in a row's queue.
    f"SET statement_timeout = '{PATIENCE}s';"
    f"SET idle_in_transaction_session_timeout = '{2 * PATIENCE}s';"
    "SET default_transaction_isolation = 'read committed'"
)
_BAD_URL = (
    "The database's URL should look like postgresql://USER:PASSWORD@HOST:PORT/NAME. "
    "In a password, write @ as %40, / as %2F, % as %25 and a space as %20. "
    "After a ?, put only PostgreSQL's own options."
)
_DOWN = (
    "The PostgreSQL database cannot be reached or is too busy, so nothing was changed. "
    "Try again shortly."
)
_CUT_OFF = (
    "The connection to the PostgreSQL database was lost. "
    "Reload the page to see whether your last action was stored."
)
_NO_RIGHTS = (
    "The PostgreSQL user may not make or change Card Table's tables, so nothing was changed. "
    "Make that user the owner of the database, its schema and its tables."
)
_CAUSES: dict[type[Exception], str] = {
    errors.QueryCanceled: BUSY,
    errors.DiskFull: FULL,
    errors.InsufficientPrivilege: _NO_RIGHTS,
    errors.InvalidSchemaName: _NO_RIGHTS,  # there is no schema that the user may use
    errors.ReadOnlySqlTransaction: (
        "The PostgreSQL database is read-only, so nothing was changed. "
        "Use the primary server, or make the database writable."
    ),
    errors.DuplicateTable: (
        "The PostgreSQL database holds tables that are not Card Table's. Give it one of its own."
    ),
}


class Database:
    """A pool that is opened on first use, so that a server may fork before that."""

    def __init__(self, url: str) -> None:
        """Raises StorageError if the URL makes no sense."""
        self._settings: dict[str, Any] = _DEFAULTS | _read_url(url) | _FIXED
        self._lock = threading.Lock()
        self._pool: ConnectionPool[Connection] | None = None

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """A connection outside the pool. Its errors are for the host, in the driver's detail."""
        try:
            with psycopg.connect(**self._settings) as connection:
                yield connection
        except (psycopg.Error, UnicodeError) as error:  # the second, for a host such as a..b
            reason = " ".join(str(error).partition("\n")[0].split())
            if password := self._settings.get("password"):
                reason = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "…", reason)
            other = (
                f"PostgreSQL cannot be used ({reason}). Check that it runs, and the database's URL."
            )
            raise StorageError(_CAUSES.get(type(error), other)) from None

    def use(self, work: Callable[[Connection], T], *, writes: bool) -> T:
        """Do the work on a pooled connection. Every failure is raised as a StorageError."""
        pool, deadline = self._pool or self._open(), time.monotonic() + PATIENCE
        while True:
            try:
                connection = pool.getconn(deadline - time.monotonic())
            except psycopg.Error as error:
                raise StorageError(_DOWN) from error
            try:
                return work(connection)
            except errors.DeadlockDetected:
                continue  # it has been rolled back, and the other party has gone ahead
            except psycopg.Error as error:
                if connection.broken or isinstance(error, errors.ReadOnlySqlTransaction):
                    pool.drain()  # after a restart or a failover, the others are no better
                if not connection.broken:
                    other = f"The database failed ({type(error).__name__}), so nothing was changed."
                    raise StorageError(_CAUSES.get(type(error), other)) from error
                if writes:  # it may have been committed, so trying again could do it twice
                    raise StorageError(_CUT_OFF) from error
            finally:
                pool.putconn(connection)

    def close(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.close(timeout=1)

    def _open(self) -> ConnectionPool[Connection]:
        with self._lock:
            self._pool = self._pool or ConnectionPool(
                kwargs=self._settings,
                configure=_configure,
                min_size=1,
                max_size=MOST_CONNECTIONS,
                # Give up rather than back off for minutes: the next click asks again.
                reconnect_timeout=PATIENCE,
                open=True,
            )
            return self._pool


def _configure(connection: Connection) -> None:
    connection.execute(_SESSION)


def _read_url(url: str) -> dict[str, Any]:
    """The driver's complaints quote the URL, and parts of a bare password pass for a host."""
    try:
        settings = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        raise StorageError(_BAD_URL) from None
    host, port, name = (str(settings.get(key, "")) for key in ("host", "port", "dbname"))
    is_url = url.startswith(("postgresql://", "postgres://"))
    if not is_url or "@" in host + name or not re.fullmatch("[0-9,]*", port):
        raise StorageError(_BAD_URL)
    return settings
