"""Which pages are waiting for which tables to change, in this process."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar

from cardcore.store.errors import StorageError
from cardcore.store.model import StoredTable
from cardcore.store.store import Store
from cardcore.tables.forms import RefusedError

Key = TypeVar("Key")

MOST_WATCHERS = 100
_EACH_VISITOR = 2  # a browser has only six connections to a host, however many tabs are open


@dataclass(eq=False)
class Page:
    """A page whose request is waiting. Its bell rings when any of these fields changes."""

    visitor: str
    stamp: str
    is_watcher: bool
    table: StoredTable  # the newest that is known
    is_held: bool = False  # it may go on waiting
    is_overtaken: bool = False  # by a click from the same page, whose reply brings the table
    # Looked up late, so that under gevent it is gevent's own, which is far quicker.
    bell: threading.Event = field(default_factory=lambda: threading.Event())  # noqa: PLW0108


class Waiting:
    """It holds up to ``most`` requests: on an unknown server none, as each may take a thread."""

    def __init__(self, store: Store, most: int) -> None:
        self.most, self._store = most, store
        self._lock = threading.Lock()
        self._by_table: dict[int, list[Page]] = {}
        self._by_visitor: dict[str, list[Page]] = {}
        self._count = 0
        self._listener: threading.Thread | None = None  # for what other processes save

    def pages_at(self, table_id: int) -> list[Page]:
        return list(self._by_table.get(table_id, ()))

    @contextmanager
    def including(self, page: Page) -> Iterator[None]:
        """List the page while inside. Raises RefusedError for one watcher too many."""
        table_id = page.table.id
        with self._lock:
            others = self.pages_at(table_id)
            if page.is_watcher and sum(other.is_watcher for other in others) >= MOST_WATCHERS:
                raise RefusedError(
                    f"{MOST_WATCHERS} people are watching this table already, which is the most. "
                    "This page will follow the play when one of them goes."
                )
            page.is_held = self._count < self.most
            if page.is_held and not self._listener:
                listener = threading.Thread(target=self._listen, name="listener", daemon=True)
                listener.start()  # first, because the system may have no thread to give
                self._listener = listener
            self._count += 1
            self._by_table.setdefault(table_id, []).append(page)
            self._by_visitor.setdefault(page.visitor, []).append(page)
            for oldest in self._by_visitor[page.visitor][:-_EACH_VISITOR]:
                _let_go(oldest)
            if others and others[0].table.revision > page.table.revision:
                page.table = others[0].table
        try:
            if page.is_held and not others:  # a save just before it was listed woke nobody
                self._hear(self._store.revisions([table_id]))
            yield
        finally:
            with self._lock:
                self._count -= 1
                _remove(self._by_table, table_id, page)
                _remove(self._by_visitor, page.visitor, page)

    def wake(self, table: StoredTable) -> None:
        """Hand this reading of a table to every page that waits on it."""
        with self._lock:
            for page in self._by_table.get(table.id, ()):
                if table.revision >= page.table.revision:
                    page.table = table
                    page.bell.set()

    def overtake(self, table_id: int, visitor: str, stamp: str) -> None:
        """A click has come from a page of that stamp, which would discard its wait's reply."""
        for page in self.pages_at(table_id):
            if (page.visitor, page.stamp) == (visitor, stamp):
                page.is_overtaken = True
                page.bell.set()

    def close(self) -> None:
        """Let every request go, and hold no more."""
        with self._lock:
            self.most, listener, self._listener = 0, self._listener, None
            for pages in self._by_table.values():
                for page in pages:
                    _let_go(page)
        if listener:
            listener.join(timeout=1)  # it may be waiting for a database that is down

    def _listen(self) -> None:
        for revisions in self._store.changes(lambda: list(self._by_table)):
            if not self.most:
                return
            self._hear(revisions)

    def _hear(self, revisions: Mapping[int, int | None]) -> None:
        """Read each table that has moved on, once for all its pages."""
        for table_id, revision in revisions.items():
            pages, table = self.pages_at(table_id), None
            if any(revision != page.table.revision for page in pages):
                with suppress(StorageError):
                    table = self._store.read_table(table_id)
                if table:
                    self.wake(table)
                for page in () if table else pages:  # its next request is told what is wrong
                    _let_go(page)


def _let_go(page: Page) -> None:
    page.is_held = False
    page.bell.set()


def _remove(lists: dict[Key, list[Page]], key: Key, page: Page) -> None:
    lists[key].remove(page)
    if not lists[key]:
        del lists[key]
