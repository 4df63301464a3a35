"""A pool of threads that is as large as its waiting requests need, and no larger."""

import threading
from collections.abc import Callable

from waitress.task import ThreadedTaskDispatcher

FOR_CLICKS = 8  # more would only take turns at the interpreter


class Threads(ThreadedTaskDispatcher):
    """Waitress's pool, with a few threads beyond those that wait.

    If the system allows no more, as a container may, ``ran_out`` is told how many there are.
    """

    def __init__(self, ran_out: Callable[[int], None]) -> None:
        super().__init__()
        self._ran_out = ran_out
        self._resizing = threading.Lock()
        self._first_in_line: object = None
        self.provide(0)

    def provide(self, waiting: int) -> None:
        """Have a thread for each of so many waiting requests, beside those for clicks.

        Spare ones go at once. In an overload hundreds would otherwise work together, each so
        slowly that none could keep its turn at the database short.
        """
        with self._resizing:
            needed, present = waiting + FOR_CLICKS, len(self.threads) - self.stop_count
            if not needed <= present <= needed + FOR_CLICKS:
                try:
                    self.set_thread_count(needed if present < needed else needed + FOR_CLICKS)
                except RuntimeError:
                    self._ran_out(len(self.threads))

    def start_new_thread(self, target: Callable[[int], object], thread_no: int) -> None:
        try:
            super().start_new_thread(target, thread_no)
        except RuntimeError:
            self.threads.remove(thread_no)  # waitress has counted it already
            raise

    def relieve(self) -> None:
        """If the queue has not moved since the last call, give all in it a thread.

        Every thread is then waiting for the database, and the queue's patience must run out
        together with theirs, not after it.
        """
        with self.lock:
            first = self.queue[0] if self.queue else None
            needed = self.active_count + len(self.queue)
        if first and first is self._first_in_line:
            self.provide(needed)
        self._first_in_line = first
