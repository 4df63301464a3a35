"""Inside a worker: holding a bot to its time and to silence.

A worker cannot be trusted to report its own end. So it keeps a log, a file that its parent reads
afterwards. That starts with which bot is running, and Python adds where every thread was.
"""

import faulthandler
import io
import mmap
import os
import signal
import struct
import sys
import threading
import time
from collections.abc import Callable
from traceback import extract_stack
from typing import Any, NoReturn, TypeVar

from cardcore.cardbot.faults import BotError, Fault, raised, trace_of
from cardcore.cardbot.tournament.guard import Guard
from cardcore.wording import quoted

T = TypeVar("T")

RUNNING = struct.Struct("iid")  # the bot or NOBODY, the step, and the seconds that it may take
NOBODY = -1
TIMEOUT = "Timeout ("  # as faulthandler writes it
_LOADING = 3  # times as long as a move, since some libraries are slow to import
_TICK = 0.1  # seconds
_GRACE = 2


class Watch(Guard):
    """It ends the process when a bot is out of time."""

    def __init__(self, log: int, seconds: float) -> None:
        self._log, self._seconds = log, seconds
        self._running = mmap.mmap(log, RUNNING.size)
        self._deadline, self._lock = 0.0, threading.Lock()
        self._ear = _Ear()
        self._stdout = io.TextIOWrapper(self._ear, "utf-8", "replace", write_through=True)
        faulthandler.enable(log)
        threading.Thread(target=self._keep_time, daemon=True).start()

    def load(self, bot: int, step: int, work: Callable[[], T]) -> T:
        return self._run(bot, step, work, _LOADING * self._seconds)

    def ask(self, bot: int, step: int, work: Callable[[], T]) -> T:
        self._ear.heard = None
        move = self._run(bot, step, work, self._seconds)
        if self._ear.heard:
            raise BotError(self._ear.heard)
        return move

    def _run(self, bot: int, step: int, work: Callable[[], T], seconds: float) -> T:
        if bot in self.stops and step >= self.stops[bot].step:
            raise BotError(self.stops[bot].fault)
        sys.stdin, sys.stdout = io.StringIO(), self._stdout  # the last bot may have spoiled them
        RUNNING.pack_into(self._running, 0, bot, step, seconds)
        self._deadline = time.monotonic() + seconds
        try:
            return work()
        except BotError:
            raise
        except BaseException as error:  # such as a KeyboardInterrupt of the bot's own making
            raise BotError(raised(error)) from error
        finally:
            with self._lock:
                self._deadline = 0
                RUNNING.pack_into(self._running, 0, NOBODY, 0, 0)

    def _keep_time(self) -> None:
        while True:
            with self._lock:
                left = self._deadline - time.monotonic() if self._deadline else self._seconds
                if left < 0:
                    os.write(self._log, f"{TIMEOUT})\n".encode())
                    faulthandler.dump_traceback(self._log)
                    end_all()
            # This thread stands still while a bot is deep in C, as in 9**9**9. That timer does not.
            faulthandler.dump_traceback_later(
                max(left, self._seconds) + _GRACE, exit=True, file=self._log
            )
            time.sleep(_TICK)


def end_all() -> NoReturn:
    """End this worker at once, with any process that a bot has started."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


class _Ear(io.RawIOBase):
    """Standard output, which keeps only the first thing that a bot says in a move."""

    name = "<stdout>"
    heard: Fault | None = None

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It stays open for the other bots."""

    def write(self, data: Any) -> int:
        if data and not self.heard and threading.current_thread() is threading.main_thread():
            story = (
                f"It printed {quoted(bytes(data).decode(errors='replace'))}. "
                "Take that out, or add file=sys.stderr, which shows only in a replay."
            )
            self.heard = Fault("printed", story, trace_of(extract_stack()))
        return len(data)
