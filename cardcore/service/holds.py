"""Requests that are held open until something happens, and the threads that they take."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_EACH_VISITOR = 2  # a browser has only six connections to a host, however many tabs are open


class Hold:
    """One request's leave to wait."""

    def __init__(self, *, is_granted: bool) -> None:
        self.is_over = not is_granted
        self._bell = threading.Event()

    def wake(self) -> None:
        """End the current ``sleep``, or else the next one."""
        self._bell.set()

    def end(self) -> None:
        self.is_over = True
        self.wake()

    def sleep(self, seconds: float) -> None:
        self._bell.wait(seconds)
        self._bell.clear()


class Holds:
    """By default none is granted, because an unknown server may have no thread to spare."""

    def __init__(self, most: int = 0) -> None:
        self.most = most
        # Told how many threads are waiting, whenever that changes.
        self.provide_threads: Callable[[int], object] = lambda _: None
        self._lock = threading.Lock()
        self._by_visitor: dict[str, list[Hold]] = {}
        self._waiting = 0

    @contextmanager
    def hold(self, visitor: str) -> Iterator[Hold]:
        """A hold, which is over from the start if there is no room. It may end an older one."""
        with self._lock:
            hold = Hold(is_granted=self._waiting < self.most)
            theirs = self._by_visitor.setdefault(visitor, [])
            theirs.append(hold)
            for oldest in theirs[:-_EACH_VISITOR]:
                oldest.end()
        try:
            with self.waiting():
                yield hold
        finally:
            with self._lock:
                theirs.remove(hold)
                if not theirs:
                    del self._by_visitor[visitor]

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Count this thread as one that serves no clicks for now."""
        with self._lock:
            self._waiting += 1
            self.provide_threads(self._waiting)
        try:
            yield
        finally:
            with self._lock:
                self._waiting -= 1
                self.provide_threads(self._waiting)

    def close(self) -> None:
        """End every hold, and grant no more."""
        with self._lock:
            self.most = 0
            for theirs in self._by_visitor.values():
                for hold in theirs:
                    hold.end()
