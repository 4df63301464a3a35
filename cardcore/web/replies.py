"""What every reply gets: security headers and compression."""

import zlib
from functools import lru_cache

from flask import Response, request
from werkzeug.http import parse_accept_header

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
    if response.content_type == _HTML and response.status_code != 204:
        response.headers.add("Cache-Control", "no-store")  # or Back would show a stale hand
        if accepts_gzip():
            body = response.get_data()
            response.set_data(zlib.compress(body, 1 if len(body) < _LONG else 6, wbits=31))
            response.headers.add("Content-Encoding", "gzip")
    return response


def accepts_gzip() -> bool:
    return _lists_gzip(request.headers.get("Accept-Encoding"))


@lru_cache(maxsize=16)
def _lists_gzip(header: str | None) -> bool:
    return parse_accept_header(header)["gzip"] > 0
