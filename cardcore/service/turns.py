"""Whose question is thought about next."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from typing import Any, NamedTuple

from cardcore.tables.table import Question


class Urgency(IntEnum):
    """The lower comes first."""

    MOVE = 0
    HINT = 1
    LATER = 2  # a review, or a move that is thought about ahead of time


class Asker(NamedTuple):
    """A request that asks questions."""

    visitor: str
    urgency_of: Callable[[Question], Urgency]
    deadline: float  # by ``time.monotonic()``
    has_gone: Callable[[], bool] = lambda: False


class Turn(NamedTuple):
    """One asking of a question. All who ask the same share its answer."""

    question: Question
    answer: Future[Any]
    asker: Asker
    urgency: Urgency

    @property
    def is_wanted(self) -> bool:
        """Whether no worker has begun on it, and its asker still waits."""
        is_begun = self.answer.running() or self.answer.done()
        return not (is_begun or time.monotonic() > self.asker.deadline or self.asker.has_gone())


class Turns:
    """The most urgent comes first. Among equals, visitors take turns, however much each asks."""

    def __init__(self) -> None:
        self._lines: dict[tuple[Urgency, str], deque[Turn]] = {}  # the longest unserved first

    def add(self, turn: Turn) -> None:
        self._lines.setdefault((turn.urgency, turn.asker.visitor), deque()).append(turn)

    def take(self, down_to: Urgency) -> Turn | None:
        """The next, if any is that urgent. Those that are not wanted are dropped."""
        for key, line in list(self._lines.items()):
            while line and not line[0].is_wanted:
                line.popleft()
            if not line:
                del self._lines[key]
        first = min(self._lines, key=lambda key: key[0], default=None)
        if first is None or first[0] > down_to:
            return None
        self._lines[first] = self._lines.pop(first)
        return self._lines[first].popleft()
