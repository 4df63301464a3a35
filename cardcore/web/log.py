"""Requests in the log. Each is named by its route's pattern, since a path may be a secret."""

import logging
import time
from collections.abc import Iterable
from http import HTTPMethod
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, g, request
from werkzeug.exceptions import InternalServerError

from cardcore.log import log
from cardcore.web.limits import client_address

_access = logging.getLogger("cardtable.access")


def init_app(app: Flask) -> None:
    """Apply ``ACCESS_LOG``. Call it first, so that a request that is refused is timed too."""
    app.logger = log
    app.log_exception = _log_exception  # type: ignore[method-assign]
    if not (app.testing or app.debug):
        app.wsgi_app = _never_raising(app.wsgi_app)  # type: ignore[method-assign,assignment]
    if app.config["ACCESS_LOG"]:
        logging.basicConfig()  # to stderr, unless the log has somewhere to go already
        _access.setLevel(logging.INFO)
        app.before_request(_start_the_clock)
        app.after_request(_log_request)


def _log_exception(exc_info: Any) -> None:
    log.error("%s failed", _route(), exc_info=exc_info)


def _never_raising(app: WSGIApplication) -> WSGIApplication:
    """If even the error page fails, a WSGI server would log the request's path."""

    def answer(environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        try:
            return app(environ, respond)
        except Exception:
            log.exception("An error page failed")
            return InternalServerError()(environ, respond)

    return answer


def _start_the_clock() -> None:
    g.began = time.perf_counter()


def _log_request(response: Response) -> Response:
    milliseconds = 1000 * (time.perf_counter() - g.began)
    client = client_address() or "-"
    _access.info("%s %s %d %.0f ms", client, _route(), response.status_code, milliseconds)
    return response


def _route() -> str:
    method = request.method if request.method in HTTPMethod.__members__ else "-"
    return f"{method} {request.url_rule or '-'}"
