"""What is said on standard error while the work goes on."""

import sys
import time
from typing import Self

from cardcore.wording import clocked

_CELLS = 24
_LINE = 64  # no bar is longer
_PAUSE = 0.1  # seconds between drawings


def say(text: str) -> None:
    """Write over any progress bar."""
    _draw("")
    print(text, file=sys.stderr)


class Progress:
    """A bar that is drawn only on a terminal, and leaves nothing behind."""

    def __init__(self, total: int, things: str) -> None:
        self._total, self._things = total, things
        self._began, self._due = time.monotonic(), 0.0

    def __enter__(self) -> Self:
        self.show(0)
        return self

    def __exit__(self, *_: object) -> None:
        _draw("")

    def show(self, done: int) -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + _PAUSE
        bar = "#" * (_CELLS * done // max(self._total, 1))
        line = f"[{bar:-<{_CELLS}}] {done}/{self._total} {self._things}"
        if done:
            line += f", {clocked(round((now - self._began) * (self._total / done - 1)))} left"
        _draw(line)


def _draw(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:{_LINE}}\r", end="", file=sys.stderr, flush=True)
