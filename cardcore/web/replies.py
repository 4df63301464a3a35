"""What every reply gets: security headers and compression."""

import zlib
from functools import lru_cache

from flask import Response, request
from werkzeug.http import parse_accept_header

from cardcore.web.forms import is_from_htmx
from cardcore.web.programs import JSON

_LONG = 12_000  # bytes; below this, time matters more than the tenth that harder work would save
_HTML = "text/html; charset=utf-8"
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def finish(response: Response) -> Response:
    response.headers.extend(_SECURITY_HEADERS)
    if response.content_type in (_HTML, JSON) and response.status_code != 204:
        if request.method != "POST":  # no cache gives one POST the reply to another
            response.headers.add("Vary", "Accept")
        response.headers.add("Cache-Control", _keeping(response))
        if accepts_gzip():
            body = response.get_data()
            response.set_data(zlib.compress(body, 1 if len(body) < _LONG else 6, wbits=31))
            response.headers.add("Content-Encoding", "gzip")
    return response


def _keeping(response: Response) -> str:
    """Back must not show a stale hand. But a refused form has none, and cannot be fetched again."""
    is_refused_form = (
        request.method == "POST" and response.status_code >= 400 and not is_from_htmx()
    )
    return "private, max-age=0" if is_refused_form else "no-store"


def accepts_gzip() -> bool:
    return _lists_gzip(request.headers.get("Accept-Encoding"))


@lru_cache(maxsize=16)
def _lists_gzip(header: str | None) -> bool:
    return parse_accept_header(header)["gzip"] > 0
