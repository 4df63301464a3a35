"""Who in this process is waiting for which table to change."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

_LONGEST_GOODBYE = 1.0  # seconds; the thread may be waiting for a database that is down


@dataclass
class _Audience:
    revision: int = 0  # the latest that they have been woken for
    wakes: list[Callable[[], None]] = field(default_factory=list)


class Listeners:
    """News of a table costs the same however many listen to other tables.

    ``watch`` brings the news from other processes. It runs in a thread of its own for as long as
    ``is_wanted``, which it must ask every so often, and return once the answer is no.
    """

    def __init__(self, watch: Callable[[], None], revision_of: Callable[[int], int]) -> None:
        self._watch = watch
        self._revision_of = revision_of
        self._lock = threading.Lock()
        self._by_table: dict[int, _Audience] = {}
        self._watcher: threading.Thread | None = None

    @contextmanager
    def listening(self, table_id: int, wake: Callable[[], None]) -> Iterator[None]:
        """As ``Store.listening``."""
        with self._lock:
            if not self._watcher:
                watcher = threading.Thread(target=self._watch, name="news", daemon=True)
                watcher.start()  # first, because the system may have no thread to give
                self._watcher = watcher
            audience = self._by_table.setdefault(table_id, _Audience())
            audience.wakes.append(wake)
        try:
            # Only once they are listed, or a save between the two would be missed.
            if not audience.revision:
                revision = self._revision_of(table_id)
                with self._lock:
                    audience.revision = audience.revision or revision
            yield
        finally:
            with self._lock:
                audience.wakes.remove(wake)
                if not audience.wakes:
                    del self._by_table[table_id]

    def tables(self) -> list[int]:
        """The ids of the tables that have listeners."""
        with self._lock:
            return list(self._by_table)

    def tell(self, table_id: int, revision: int | None = None) -> None:
        """Wake the table's listeners, unless they have heard of this revision."""
        with self._lock:
            audience = self._by_table.get(table_id)
            if not audience or (revision and revision == audience.revision):
                return
            # With no revision yet, they are all still on their way in.
            wakes = list(audience.wakes) if audience.revision else []
            audience.revision = revision or audience.revision
        for wake in wakes:
            wake()

    def is_wanted(self) -> bool:
        """Whether the calling thread should go on watching."""
        with self._lock:
            is_watcher = self._watcher is threading.current_thread()
            if is_watcher and not self._by_table:
                self._watcher = None
            return is_watcher and self._watcher is not None

    def close(self) -> None:
        """End the watching thread. The next listener starts another."""
        with self._lock:
            watcher, self._watcher = self._watcher, None
        if watcher:
            watcher.join(_LONGEST_GOODBYE)
