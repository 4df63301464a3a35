"""The host's log: a line for each start, stop, migration and fault.

A line is made of our own words, numbers and names from the source. A request's text never goes
in, nor does an unexpected error's message, which may quote it. So no line gives a secret away.
"""

import logging
import time
import traceback
from pathlib import PurePath

_QUIET_SECONDS = 60
_FRAMES = 8


class _Repeats(logging.Filter):
    """Lets the same fault through once a minute, so that an outage does not flood the log."""

    def __init__(self) -> None:
        super().__init__()
        self.seen: dict[str, tuple[float, int]] = {}  # when it may next pass, and how many did not

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        line, now = record.getMessage(), time.monotonic()
        due, left_out = self.seen.get(line, (now, 0))
        if now < due:
            self.seen[line] = due, left_out + 1
            return False
        self.seen[line] = now + _QUIET_SECONDS, 0
        if left_out:
            record.msg, record.args = "%s (and %d more since its last line)", (line, left_out)
        return True


def fold_traceback(record: logging.LogRecord) -> bool:
    """A filter that passes every record, with only the class and place of its error and cause."""
    if record.exc_info and (error := record.exc_info[1]):
        errors = [_placed(each) for each in (error, error.__cause__) if each is not None]
        record.msg, record.args = "%s: %s", (record.getMessage(), "; from ".join(errors))
        record.exc_info = None
    return True


def _placed(error: BaseException) -> str:
    """The innermost frame comes first."""
    frames = [
        f"{'/'.join(PurePath(frame.f_code.co_filename).parts[-2:])}:{line} {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return f"{type(error).__name__} at {' < '.join(reversed(frames[-_FRAMES:]))}"


log, repeats = logging.getLogger("cardtable"), _Repeats()
log.addFilter(fold_traceback)
log.addFilter(repeats)
