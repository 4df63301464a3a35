"""Slow questions are answered in worker processes, each only once, in the order of ``turns``.

Work that can wait has workers of its own, at the system's lowest priority. So a move or a hint
never waits for a review to end, and takes the processor from it.

``ProcessPoolExecutor`` will not do: its workers run the host's main module again, outlive a
server that is killed, and all fail when one does.
"""

import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from cardcore.games.loading import loaded_files
from cardcore.service.turns import Asker, Turn, Turns, Urgency
from cardcore.tables.table import Question

_REMEMBERED = 2048  # answers
_TRIES = 2
_NICE, _NICEST = 10, 19  # a click comes before any thought
_ANYONE = Asker("", lambda _: Urgency.MOVE, math.inf)
_asker = ContextVar("asker", default=_ANYONE)


@contextmanager
def asking_as(asker: Asker) -> Iterator[None]:
    """The questions that are asked inside are this asker's. Any other counts as a move."""
    token = _asker.set(asker)
    try:
        yield
    finally:
        _asker.reset(token)


class Thinker:
    """No process or thread is started until a slow question is asked."""

    def __init__(self) -> None:
        self._lock = threading.Lock()  # for the crews too, as one question may be with both
        self._answers: OrderedDict[Question, Future[Any]] = OrderedDict()  # the last asked last
        self._urgent, self._patient = _Crew(self._lock, _NICE), _Crew(self._lock, _NICEST)

    def ask(self, question: Question) -> Future[Any]:
        """The answer, which may be on its way already. A quick one is worked out here.

        If all who asked have stopped waiting before its turn, it comes only when asked again.
        """
        answer: Future[Any] = Future()
        if question.is_quick:
            answer.set_result(question.function(*question.arguments))
            return answer
        with self._lock:
            known = self._answers.pop(question, None)
            if known and not (known.done() and known.exception()):
                answer = known
            self._answers[question] = answer
            if len(self._answers) > _REMEMBERED:
                self._answers.popitem(last=False)
            if not (answer.running() or answer.done()):
                asker = _asker.get()
                urgency = asker.urgency_of(question)
                crew = self._patient if urgency == Urgency.LATER else self._urgent
                crew.add(Turn(question, answer, asker, urgency))
        return answer

    def close(self) -> None:
        """Drop the questions that are waiting, and stop the workers."""
        with self._lock:
            while self._answers:
                self._answers.popitem()[1].cancel()
        self._urgent.close()
        self._patient.close()


class _Crew:
    """Up to a worker for each core, all of one niceness, and the questions that wait for them."""

    def __init__(self, lock: threading.Lock, niceness: int) -> None:
        self._lock, self._niceness = lock, niceness
        self._turns, self._busy = Turns(), 0
        self._pool: ThreadPoolExecutor | None = None  # a thread waits on each busy worker
        self._idle: list[subprocess.Popen[bytes]] = []

    def add(self, turn: Turn) -> None:
        """Call with the lock held."""
        self._turns.add(turn)
        self._hand_out()

    def close(self) -> None:
        with self._lock:
            pool, self._pool, self._turns = self._pool, None, Turns()
        if pool:
            pool.shutdown()
        while self._idle:
            _stop(self._idle.pop())

    def _hand_out(self) -> None:
        while self._busy < _cores() and (turn := self._turns.take()):
            self._pool = self._pool or ThreadPoolExecutor(_cores(), "thinker")
            turn.answer.set_running_or_notify_cancel()
            self._busy += 1
            self._pool.submit(self._think, turn)

    def _think(self, turn: Turn) -> None:
        try:
            turn.answer.set_result(self._answer(turn.question))
        except Exception as error:  # for whoever waits to raise
            turn.answer.set_exception(error)
        with self._lock:
            self._busy -= 1
            self._hand_out()

    def _answer(self, question: Question) -> Any:
        """A worker that dies is replaced. If none can answer, this process does."""
        for _ in range(_TRIES):
            with self._lock:
                worker = self._idle.pop() if self._idle else None
            try:
                worker = worker or _start(self._niceness)
                assert worker.stdin
                assert worker.stdout
                pickle.dump((question.function, question.arguments), worker.stdin)
                worker.stdin.flush()
                answer = pickle.load(worker.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                if worker:
                    _stop(worker)
            else:
                self._idle.append(worker)
                return answer
        return question.function(*question.arguments)


def answer_by(deadline: float, thinking: Future[Any]) -> Any:
    """The answer, or None if it is not ready by that ``time.monotonic()``."""
    with suppress(TimeoutError, CancelledError):
        return thinking.result(max(deadline - time.monotonic(), 0))
    return None


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start(niceness: int) -> subprocess.Popen[bytes]:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command = [
        sys.executable,
        "-P",
        "-m",
        "cardcore.service.worker",
        str(niceness),
        *loaded_files(),
    ]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _stop(worker: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), worker:  # leaving closes its pipes and waits for it
        worker.kill()
