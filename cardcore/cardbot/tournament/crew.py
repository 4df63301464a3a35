"""Worker processes, which a bot may hang or kill without harm to the rest.

``ProcessPoolExecutor`` will not do: it cannot end one worker, and all fail when one does.
"""

import linecache
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from traceback import FrameSummary
from typing import Any, NamedTuple, TypeVar

from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.faults import Fault, trace_of
from cardcore.cardbot.tournament.guard import Guard, Stop
from cardcore.cardbot.tournament.watch import NOBODY, RUNNING, TIMEOUT
from cardcore.games.loading import loaded_files

Item = TypeVar("Item")
Answer = TypeVar("Answer")

HUNG, DIED = "ran out of time", "ended its process"
_ENDED = object()
_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\x[0-9a-f]{2}|\\u[0-9a-f]{4}|\\U[0-9a-f]{8}")


class Crew(NamedTuple):
    """So many workers, in which a bot has so long for a move."""

    size: int
    seconds: float

    def map(
        self, task: Callable[[Item, Guard], Answer], items: Sequence[Item], together: int = 1
    ) -> Generator[Answer, None, None]:
        """The task's answer for each item, in order. Closing this ends the workers.

        Each run of ``together`` items goes to one worker. When a bot takes a worker down, a new one
        begins that item again, and its guard raises BotError where the bot was. Raises
        CommandError if a worker ends through no bot's fault.
        """
        shares: defaultdict[int, list[int]] = defaultdict(list)
        for n in range(len(items)):
            shares[n // together % self.size].append(n)
        stops: dict[int, dict[int, Stop]] = {}
        workers: dict[int, _Worker] = {}

        def start(share: int, first: int) -> None:
            left = [(items[n], stops.get(n, {})) for n in shares[share] if n >= first]
            workers[share] = _Worker([(loaded_files(), self.seconds), (task, left)])

        try:
            for share in shares:
                start(share, 0)
            for n in range(len(items)):
                share = n // together % self.size
                while (answer := workers[share].answer()) is _ENDED:
                    bot, stop = _inquest(workers.pop(share).end())
                    stops.setdefault(n, {})[bot] = stop
                    start(share, n)
                yield answer
        finally:
            for worker in workers.values():
                worker.end()


class _Worker:
    def __init__(self, orders: Sequence[object]) -> None:
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (``end`` closes it)
        self._log.write(RUNNING.pack(NOBODY, 0, 0))
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "cardcore.cardbot.tournament.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": "0"},  # for the order of sets
            start_new_session=True,
        )
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._talk = threading.Thread(target=self._converse, args=[orders], daemon=True)
        self._talk.start()

    def answer(self) -> Any:
        """The next one, or ``_ENDED``."""
        while True:
            with suppress(Empty):  # on Windows, Ctrl-C cannot end a wait that has no limit
                return self._answers.get(timeout=0.2)

    def end(self) -> bytes:
        """End it, with any process that a bot has started, and return its log."""
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        with suppress(OSError), self._process:  # leaving closes its pipes and waits for it
            self._process.kill()
            self._talk.join()
        with self._log:
            self._log.seek(0)
            return self._log.read()

    def _converse(self, orders: Sequence[object]) -> None:
        assert self._process.stdin
        assert self._process.stdout
        try:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                for order in orders:
                    pickle.dump(order, self._process.stdin)
                self._process.stdin.flush()
                while True:
                    self._answers.put(pickle.load(self._process.stdout))
        finally:
            self._answers.put(_ENDED)


def _inquest(log: bytes) -> tuple[int, Stop]:
    """Which bot ended a worker, and how. Raises CommandError if none did."""
    bot, step, seconds = RUNNING.unpack_from(log)
    text = log[RUNNING.size :].decode(errors="replace")
    if bot == NOBODY:
        raise CommandError(f"A worker stopped, through no bot's fault.\n{text}".strip())
    main_thread = text.rpartition("(most recent call first)")[2]
    trace = trace_of(_frame(*found) for found in reversed(_FRAME.findall(main_thread)))
    if TIMEOUT in text:
        story = f"It was still running after {seconds:g} s. --seconds gives a bot more time."
        return bot, Stop(step, Fault(HUNG, story, trace))
    story = "It ended the process that it ran in, or crashed it."
    return bot, Stop(step, Fault(DIED, story, trace))


def _frame(file: str, line: str, function: str) -> FrameSummary:
    """From faulthandler, which writes only ASCII."""
    if not linecache.getline(file, 1):
        file = _ESCAPE.sub(lambda found: chr(int(found[0][2:], 16)), file)
    return FrameSummary(file, int(line), function)
