"""Under the ``cardtable`` command, all that would be printed is one line of the log, on stderr."""

import logging
import threading
import warnings
from typing import Any

import gevent

from cardcore.log import fold_traceback, log
from cardcore.store.errors import DamagedLogWarning


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return " ".join(super().format(record).split())


def log_to_stderr() -> None:
    """Call after ``gevent.monkey.patch_all``."""
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    handler.addFilter(fold_traceback)  # for a library's records too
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
    log.error("Work outside a request failed", exc_info=error)
