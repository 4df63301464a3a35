"""Under the ``cardtable`` command, all that would be printed is one line of the log, on stderr."""

import logging
import threading
import warnings
from typing import Any

import gevent

from cardcore.log import log, traced
from cardcore.store.errors import DamagedLogWarning


class OneLine(logging.Formatter):
    """For a library's records too, which may have a traceback or several lines."""

    def format(self, record: logging.LogRecord) -> str:
        when = self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z")
        error = record.exc_info and record.exc_info[1]
        text = f"{record.getMessage()}: {traced(error)}" if error else record.getMessage()
        return " ".join(f"{when} {record.levelname} {text}".split())


def log_to_stderr() -> None:
    """Call after ``gevent.monkey.patch_all``."""
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    logging.basicConfig(handlers=[handler])
    log.setLevel(logging.INFO)
    warnings.showwarning = _log_warning
    warnings.simplefilter("always", DamagedLogWarning)
    threading.excepthook = lambda failure: _log_failure(failure.exc_value)
    hub: Any = gevent.get_hub()
    hub.print_exception = lambda _context, _class, error, _trace: _log_failure(error)


def _log_warning(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
    log.warning("%s: %s", category.__name__, message)


def _log_failure(error: BaseException | None) -> None:
    if error:
        log.error("Work outside a request failed: %s", traced(error))
