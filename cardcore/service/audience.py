"""Whose pages are waiting on which tables, as far as this process knows."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cardcore.store.model import Address
from cardcore.tables.forms import RefusedError

MOST_WATCHERS = 100


class Audience:
    """``address in audience`` says whether any page is following that table."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pages: Counter[tuple[Address, bool]] = Counter()

    def __contains__(self, address: Address) -> bool:
        return (address, False) in self._pages or (address, True) in self._pages

    @contextmanager
    def including(self, address: Address, *, is_watcher: bool) -> Iterator[None]:
        """Count one more page while inside. Raises RefusedError for one watcher too many."""
        key = address, is_watcher
        with self._lock:
            if is_watcher and self._pages[key] >= MOST_WATCHERS:
                raise RefusedError(
                    f"{MOST_WATCHERS} people are watching this table already, which is the most. "
                    "This page will follow the play when one of them goes."
                )
            self._pages[key] += 1
        try:
            yield
        finally:
            with self._lock:
                self._pages[key] -= 1
                if not self._pages[key]:
                    del self._pages[key]
