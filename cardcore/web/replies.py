"""What every reply gets: security headers, compression and the visitor's cookie."""

import hashlib
import re
import secrets
import zlib
from datetime import timedelta
from functools import lru_cache

from flask import Response, request
from werkzeug.http import parse_accept_header

_COOKIE = "cardtable"
_COOKIE_LIFE = timedelta(days=400)  # the most that browsers allow; every visit renews it
_COOKIE_FORM = re.compile("[0-9a-f]{48}")
_LONG = 12_000  # bytes; below this, time matters more than the tenth that harder work would save
_HTML = "text/html; charset=utf-8"
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def visitor() -> str:
    """Who is asking: a hash of their cookie, which the reply sets if they have none."""
    notes = request.environ  # Flask's ``g`` would be shared by requests inside one app context
    if "cardtable.visitor" not in notes:
        cookie = request.cookies.get(_COOKIE, "")
        if not _COOKIE_FORM.fullmatch(cookie):
            cookie = notes["cardtable.cookie"] = secrets.token_hex(24)
        elif request.method != "POST":
            notes["cardtable.cookie"] = cookie
        notes["cardtable.visitor"] = hashlib.sha256(cookie.encode()).hexdigest()
    return str(notes["cardtable.visitor"])


def finish(response: Response) -> Response:
    response.headers.extend(_SECURITY_HEADERS)
    if cookie := request.environ.get("cardtable.cookie"):
        response.set_cookie(
            _COOKIE,
            cookie,
            max_age=_COOKIE_LIFE,
            path=request.script_root or "/",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
    if response.content_type == _HTML and response.status_code != 204:
        response.headers.add("Cache-Control", "no-store")  # or Back would show a stale hand
        if accepts_gzip():
            body = response.get_data()
            response.set_data(zlib.compress(body, 1 if len(body) < _LONG else 6, wbits=31))
            response.headers.add("Content-Encoding", "gzip")
    return response


def accepts_gzip() -> bool:
    return _names_gzip(request.headers.get("Accept-Encoding"))


@lru_cache(maxsize=16)
def _names_gzip(accepted: str | None) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0
