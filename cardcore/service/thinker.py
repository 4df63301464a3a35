"""Slow questions are answered in worker processes, one for each core, and each only once.

``ProcessPoolExecutor`` will not do: its workers run the host's main module again, outlive a
server that is killed, and all fail when one does.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections import OrderedDict
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from cardcore.tables.table import Question

_REMEMBERED = 2048  # answers
_TRIES = 2


class Thinker:
    """No process or thread is started until a slow question is asked."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._answers: OrderedDict[Question, Future[Any]] = OrderedDict()
        self._pool: ThreadPoolExecutor | None = None  # a thread waits on each worker
        self._workers: dict[int, subprocess.Popen[bytes]] = {}  # by that thread

    def ask(self, question: Question) -> Future[Any]:
        """The answer, which may be on its way already. A quick one is worked out here."""
        if question.is_quick:
            answer: Future[Any] = Future()
            answer.set_result(question.function(*question.arguments))
            return answer
        with self._lock:
            if (known := self._answers.get(question)) and not (known.done() and known.exception()):
                return known
            self._pool = self._pool or ThreadPoolExecutor(_cores(), "thinker")
            answer = self._answers[question] = self._pool.submit(self._answer, question)
            if len(self._answers) > _REMEMBERED:
                self._answers.popitem(last=False)
            return answer

    def close(self) -> None:
        """Drop the questions that are waiting, and stop the workers."""
        with self._lock:
            pool, self._pool = self._pool, None
            self._answers.clear()
        if pool:
            pool.shutdown(cancel_futures=True)
        while self._workers:
            _stop(self._workers.popitem()[1])

    def _answer(self, question: Question) -> Any:
        """A worker that dies is replaced. If none can answer, this process does."""
        thread = threading.get_ident()
        for _ in range(_TRIES):
            try:
                worker = self._workers[thread] = self._workers.get(thread) or _start()
                assert worker.stdin
                assert worker.stdout
                pickle.dump((question.function, question.arguments), worker.stdin)
                worker.stdin.flush()
                return pickle.load(worker.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                if thread in self._workers:
                    _stop(self._workers.pop(thread))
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


def _start() -> subprocess.Popen[bytes]:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command = [sys.executable, "-P", "-m", "cardcore.service.worker"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _stop(worker: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), worker:  # leaving closes its pipes and waits for it
        worker.kill()
