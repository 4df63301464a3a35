"""Reaching PostgreSQL, and saying why that failed. No message holds the password."""

import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self, TypeVar

import psycopg
from psycopg import errors
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool, PoolTimeout

from cardcore.log import log
from cardcore.store.dialect import PATIENCE, Row
from cardcore.store.errors import BUSY, FULL, StorageError

T = TypeVar("T")

MOST_CONNECTIONS = 10  # in a process's pool; it has one more for listening

_LONGEST_PAUSE = 2  # seconds in mid-transaction, after which a frozen Card Table loses its locks
_MARGIN = 1.1  # PostgreSQL has the first chance to give up, since it can say why
_RESPITE = 0.1  # of PATIENCE: for so long, whoever has just waited in vain does not wait again

# In an outage the driver would warn of every try. The store logs each fault itself.
logging.getLogger("psycopg").setLevel(logging.ERROR)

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
# Not lock_timeout, which starts again for each place that a click moves up in a row's queue.
_SESSION = """
    SELECT set_config('default_transaction_isolation', 'read committed', false),
        count(set_config(name, wanted, false))
    FROM pg_settings JOIN (
        VALUES ('statement_timeout', %s), ('idle_in_transaction_session_timeout', %s)
    ) AS ours (name, wanted) USING (name)
    WHERE source <> 'client'  -- which is the URL's own options
"""
_TIMEOUT = "SELECT extract(epoch FROM CAST(current_setting('statement_timeout') AS INTERVAL))"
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


class Connection(psycopg.Connection[Row]):
    """It hangs up on a server that does not answer.

    Nothing else would: a frozen server enforces no timeout, and its system answers keepalives.
    """

    _patience: float | None = None

    def limit_waits(self) -> None:
        """From now on neither side waits long for the other, unless the URL says that it may."""
        self._patience = PATIENCE * _MARGIN
        self.execute(_SESSION, [f"{PATIENCE}s", f"{_LONGEST_PAUSE}s"])
        [(seconds,)] = self.execute(_TIMEOUT)
        self._patience = float(seconds) * _MARGIN or None

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        """Every exchange with the server passes through here, a commit too."""
        if timeout is not None or self._patience is None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, self._patience)
        except psycopg.OperationalError as error:
            if self.info.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.close()
            raise errors.ConnectionTimeout("it does not answer") from error


class _PooledConnection(Connection):
    """The pool connects in the background, so only the log can say why that fails."""

    @classmethod
    def connect(cls, conninfo: str = "", **settings: Any) -> Self:
        try:
            return super().connect(conninfo, **settings)
        except psycopg.Error as error:
            log.error("%s", _explain(error, settings))
            raise


class Database:
    """A pool that is opened on first use, so that a server may fork before that."""

    def __init__(self, url: str) -> None:
        """Raises StorageError if the URL makes no sense."""
        self._settings: dict[str, Any] = _DEFAULTS | _read_url(url) | _FIXED
        self._lock = threading.Lock()
        self._pool: ConnectionPool[_PooledConnection] | None = None
        self._caller = threading.local()

    @contextmanager
    def alone(self, *, may_take_long: bool = False) -> Iterator[Connection]:
        """A connection outside the pool. Its errors are for the host, in the driver's detail."""
        try:
            with Connection.connect(**self._settings) as connection:
                if not may_take_long:
                    connection.limit_waits()
                yield connection
        except (psycopg.Error, UnicodeError) as error:  # the second, for a host such as a..b
            raise _explain(error, self._settings) from None

    def use(self, work: Callable[[Connection], T], *, writes: bool) -> T:
        """Do the work on a pooled connection. Every failure is raised as a StorageError.

        A click makes several calls. If one waits in vain, those that follow it fail at once.
        """
        began = time.monotonic()
        if began < getattr(self._caller, "rests_until", 0):
            raise StorageError(_DOWN)
        try:
            return self._use(work, began + PATIENCE, writes=writes)
        except StorageError as error:
            if isinstance(error.__cause__, PoolTimeout | errors.ConnectionTimeout):
                self._caller.rests_until = time.monotonic() + _RESPITE * PATIENCE
            raise

    def close(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.close(timeout=0.1)  # for each of its threads, which may be trying to connect

    def _use(self, work: Callable[[Connection], T], deadline: float, *, writes: bool) -> T:
        pool = self._pool or self._open()
        while True:
            try:
                connection = pool.getconn(deadline - time.monotonic())
            except psycopg.Error as error:
                raise StorageError(_DOWN) from error
            try:
                return work(connection)
            except (errors.DeadlockDetected, errors.IdleInTransactionSessionTimeout):
                continue  # it has been rolled back, so that another could go ahead
            except psycopg.Error as error:
                if connection.closed or isinstance(error, errors.ReadOnlySqlTransaction):
                    pool.drain()  # after a restart or a failover, the others are no better
                if not connection.closed:
                    other = f"The database failed ({type(error).__name__}), so nothing was changed."
                    raise StorageError(_CAUSES.get(type(error), other)) from error
                if writes:  # it may have been committed, so trying again could do it twice
                    raise StorageError(_CUT_OFF) from error
            finally:
                pool.putconn(connection)

    def _open(self) -> ConnectionPool[_PooledConnection]:
        with self._lock:
            self._pool = self._pool or ConnectionPool(
                connection_class=_PooledConnection,
                kwargs=self._settings,
                configure=Connection.limit_waits,
                min_size=1,
                max_size=MOST_CONNECTIONS,
                # Give up rather than back off for minutes: the next click asks again.
                reconnect_timeout=PATIENCE,
                open=True,
            )
            return self._pool


def _explain(error: Exception, settings: dict[str, Any]) -> StorageError:
    reason = " ".join(str(error).partition("\n")[0].split())
    if password := settings.get("password"):
        reason = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "…", reason)
    other = f"PostgreSQL cannot be used ({reason}). Check that it runs, and the database's URL."
    return StorageError(_CAUSES.get(type(error), other))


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
