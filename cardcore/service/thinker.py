"""Slow questions are answered in worker processes, each only once, in the order of ``turns``.

Work that can wait never takes the last worker, unless there is only one. So a move or a hint
does not wait for a review: with one worker, only for the question that is under way.

``ProcessPoolExecutor`` will not do: its workers run the host's main module again, outlive a
server that is killed, and all fail when one does.
"""

import math
import queue
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

from cardcore.service.turns import Asker, Turn, Turns, Urgency
from cardcore.service.worker import Worker
from cardcore.tables.table import Question

_REMEMBERED = 2048  # answers
_IDLE_SECONDS = 300  # after which a worker goes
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


class _Desk:
    """A worker, and the thread that waits on it. Its inbox has a turn, or None for it to stop."""

    def __init__(self, attend: Callable[["_Desk"], None]) -> None:
        self.worker = Worker()
        self.inbox: queue.SimpleQueue[Turn | None] = queue.SimpleQueue()
        self.thread = threading.Thread(target=attend, args=[self], name="thinker", daemon=True)
        self.thread.start()


class Thinker:
    """Workers are started as slow questions need them, up to ``most``, and go when long idle."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._lock = threading.Lock()
        self._answers: OrderedDict[Question, Future[Any]] = OrderedDict()  # the last asked last
        self._turns = Turns()
        self._busy: dict[_Desk, Urgency] = {}
        self._idle: list[_Desk] = []  # the last is used first, so that those to spare stay idle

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
                self._turns.add(Turn(question, answer, asker, asker.urgency_of(question)))
                self._hand_out()
        return answer

    def close(self) -> None:
        """Drop every question, and stop the workers."""
        with self._lock:
            while self._answers:
                self._answers.popitem()[1].cancel()
            desks = [*self._idle, *self._busy]
            self._turns, self._idle, self._busy = Turns(), [], {}
        for desk in desks:
            desk.inbox.put(None)
            desk.worker.dismiss()
        for desk in desks:
            desk.thread.join(timeout=1)  # it may be doing a dead worker's thinking

    def _hand_out(self) -> None:
        """Call with the lock held."""
        while len(self._busy) < self.most:
            has_room = [*self._busy.values()].count(Urgency.LATER) < max(self.most - 1, 1)
            if not (turn := self._turns.take(Urgency.LATER if has_room else Urgency.HINT)):
                return
            desk = self._idle.pop() if self._idle else _Desk(self._attend)
            turn.answer.set_running_or_notify_cancel()
            self._busy[desk] = turn.urgency
            desk.inbox.put(turn)

    def _attend(self, desk: _Desk) -> None:
        while turn := self._next_turn(desk):
            try:
                settle = partial(turn.answer.set_result, desk.worker.answer(turn.question))
            except Exception as error:  # for whoever waits to raise
                settle = partial(turn.answer.set_exception, error)
            with self._lock:  # first, or the asker's next question would start another worker
                if self._busy.pop(desk, None) is not None:
                    self._idle.append(desk)
                    self._hand_out()
            settle()
        desk.worker.close()

    def _next_turn(self, desk: _Desk) -> Turn | None:
        try:
            return desk.inbox.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            with self._lock:
                if desk in self._idle:
                    self._idle.remove(desk)
                    return None
            return desk.inbox.get()  # it was given a turn just then


def answer_by(deadline: float, thinking: Future[Any]) -> Any:
    """The answer, or None if it is not ready by that ``time.monotonic()``."""
    with suppress(TimeoutError, CancelledError):
        return thinking.result(max(deadline - time.monotonic(), 0))
    return None
