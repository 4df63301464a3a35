"""What every reply gets: security headers and compression."""

import zlib

from flask import Response, request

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
    return request.accept_encodings["gzip"] > 0
