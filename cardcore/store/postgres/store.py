"""What is PostgreSQL's own in the store: a click in one round trip, and notices."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.json import decode

from cardcore.log import log
from cardcore.store import visitors
from cardcore.store.dialect import Dialect, Result, Row, Transaction
from cardcore.store.errors import ConflictError, StorageError, logging_faults
from cardcore.store.model import UNDO_DEPTH, Change, StoredTable
from cardcore.store.postgres import schema
from cardcore.store.postgres.connection import Connection, Database
from cardcore.store.store import Store

T = TypeVar("T")

_CATCH_UP_EVERY = 0.5  # seconds
_LISTEN_FOR = 5  # seconds, before asking again: a frozen server is as quiet as an idle one

_DIALECT = Dialect(
    version="SELECT version FROM cardtable_schema",
    new_id="SELECT lastval()",
    json_object="json_object_agg",
    json_numbers="SELECT CAST(json_array_elements_text(CAST(? AS JSON)) AS BIGINT)",
    locked="FOR UPDATE",
    announce="SELECT pg_notify('cardtable', ?)",
)

# What Store does in up to eight round trips, for a change that leaves the members as they are
# and at most adds to the history. Commits that notify take turns, so only shared tables do.
_CLICK = f"""
    WITH given (id, revision, document, label, before, actor, now) AS (
        VALUES (?::BIGINT, ?::BIGINT, ?, ?, ?, ?, ?::DOUBLE PRECISION)
    ), saved AS (
        UPDATE tables SET
            revision = given.revision + 1,
            document = given.document,
            position = mod(position + (label IS NOT NULL)::INTEGER, {UNDO_DEPTH}),
            undos = least(undos + (label IS NOT NULL)::INTEGER, {UNDO_DEPTH}),
            redos = CASE WHEN label IS NULL THEN redos ELSE 0 END,
            deserted_at = CASE WHEN deserted_at IS NOT NULL THEN floor(now) END
        FROM given WHERE (tables.id, tables.revision) = (given.id, given.revision)
        RETURNING tables.id, tables.revision, position, undos, redos, code,
            label, before, actor, now
    ), remembered AS (
        INSERT INTO history
        SELECT id, mod(position + {UNDO_DEPTH - 1}, {UNDO_DEPTH}), label, before
        FROM saved WHERE label IS NOT NULL
        ON CONFLICT (table_id, slot)
        DO UPDATE SET label = excluded.label, document = excluded.document
    ), present AS (
        UPDATE members SET seen_at = now FROM saved WHERE (table_id, visitor_id) = (id, actor)
    ), active AS (
        INSERT INTO visitors (id, active_at) SELECT actor, floor(now) FROM saved
        WHERE actor IS NOT NULL AND NOT EXISTS (
            SELECT FROM visitors WHERE id = actor AND active_at > now - {visitors.ACTIVITY_STEP}
        )
        ON CONFLICT (id) DO UPDATE SET active_at = excluded.active_at
    )
    SELECT undos, redos, (
        SELECT json_object_agg(visitor_id, CASE visitor_id WHEN actor THEN now ELSE seen_at END)
        FROM members WHERE table_id = id
    ), CASE WHEN code IS NOT NULL
        THEN pg_notify('cardtable', json_build_array(id, revision)::TEXT) END
    FROM saved
"""


class PostgresStore(Store):
    """A database that any number of servers share. A save locks only its own table."""

    def __init__(self, url: str) -> None:
        """Create the schema or bring it up to date. Nothing is left open."""
        self._database = Database(url)
        with self._database.alone() as connection, connection.transaction():
            found = schema.migrate(connection)
        super().__init__(_DIALECT, found, max(schema.STEPS))

    def __str__(self) -> str:
        return "PostgreSQL"

    def save(self, table_id: int, revision: int, change: Change) -> StoredTable:
        keeps_past = change.retires or change.oldest_match
        if change.forgets or change.travels or change.members is not None or keeps_past:
            return super().save(table_id, revision, change)
        step = change.remembers or (None, None)
        values = (table_id, revision, change.document, *step, change.actor, visitors.now())
        if not (rows := self._query(_CLICK, values, writes=True)):
            raise ConflictError
        [(undos, redos, members, _)] = rows
        return StoredTable(table_id, revision + 1, change.document, undos, redos, members or {})

    def changes(self, watched: Callable[[], list[int]]) -> Iterator[Mapping[int, int | None]]:
        is_lost = False
        while True:
            try:
                with self._database.alone() as connection:
                    while True:
                        connection.execute("LISTEN cardtable")
                        if is_lost:
                            log.info("Listening to PostgreSQL for other servers' moves again")
                        is_lost = False
                        yield from self._listen(connection, watched)
            except StorageError as error:
                if not is_lost:
                    log.warning("No longer listening for other servers' moves. %s", error)
                is_lost = True
            yield self._catch_up(watched())  # the pool may work although listening does not
            time.sleep(_CATCH_UP_EVERY)

    def _listen(
        self, connection: Connection, watched: Callable[[], list[int]]
    ) -> Iterator[Mapping[int, int | None]]:
        end = time.monotonic() + _LISTEN_FOR
        while time.monotonic() < end:
            yield self._catch_up(watched())
            for notice in connection.notifies(timeout=_CATCH_UP_EVERY):
                with suppress(ValueError):  # any program may send a notice
                    yield dict([decode(notice.payload, type=tuple[int, int | None])])

    def _catch_up(self, table_ids: list[int]) -> dict[int, int]:
        """For whatever came with no notice, or while the connection was lost."""
        with suppress(StorageError):
            return self.revisions(table_ids) if table_ids else {}
        return {}

    def close(self) -> None:
        self._database.close()

    @logging_faults()
    def _query(
        self, statement: str, values: Sequence[object] = (), *, writes: bool = False
    ) -> list[Row]:
        return self._database.use(
            lambda connection: _Marks(connection).execute(statement, values).fetchall(),
            writes=writes,
        )

    @logging_faults()
    def _write(self, work: Callable[[Transaction], T]) -> T:
        def transaction(connection: Connection) -> T:
            with connection.transaction():
                return work(_Marks(connection))

        return self._database.use(transaction, writes=True)


class _Marks:
    """A connection that takes ``?`` for a value."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def execute(self, statement: str, values: Sequence[Any] = (), /) -> Result:
        return self._connection.execute(statement.replace("?", "%s"), values)
