"""What a request must be before any route sees it: for us, from our pages, and small."""

import ipaddress
import re
from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, abort, request
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.sansio.utils import host_is_trusted

from cardcore.log import log
from cardcore.wording import quoted

BODY_LIMIT = 32 * 1024

_FORWARDED = [f"HTTP_X_FORWARDED_{name}" for name in ("FOR", "HOST", "PROTO", "PREFIX")]
_PLAIN_PATH = re.compile(r"(/[\w.~%@+-]+)*")


def init_app(app: Flask) -> None:
    """Apply ``TRUSTED_HOSTS``, ``BEHIND_PROXY`` and the rules of docs/server.md."""
    # Only a name can be rebound to this server by another site, so any IP address may pass,
    # as a phone on the same network needs. Flask's own check cannot say that.
    names = [".localhost", *(app.config["TRUSTED_HOSTS"] or ())]
    app.config.update(TRUSTED_HOSTS=None, MAX_CONTENT_LENGTH=BODY_LIMIT)
    served = _probed_by_any_name(app.wsgi_app)
    if proxies := int(app.config["BEHIND_PROXY"] or 0):
        served = _behind_proxies(served, proxies)
    app.wsgi_app = served  # type: ignore[method-assign,assignment]

    @lru_cache(maxsize=64)
    def is_trusted(host: str) -> bool:
        return _is_address(host) or any(_matches(host, name) for name in names)

    @app.before_request
    def guard() -> None:
        host = request.host.lower()
        if not is_trusted(host):
            log.warning("A request was refused, as its host is not in CARDTABLE_TRUSTED_HOSTS.")
            abort(403, _why_not_served(host))
        if not proxies and "HTTP_X_FORWARDED_FOR" in request.environ:
            log.warning("A request came by a proxy. If it is yours, set CARDTABLE_BEHIND_PROXY.")
        if (request.content_length or 0) > BODY_LIMIT:
            abort(413)
        if request.method == "POST":
            if not _is_same_origin(host):
                abort(403, "That request came from another site, so it was not carried out.")
            _check_form()


def _probed_by_any_name(app: WSGIApplication) -> WSGIApplication:
    """A platform's probe names whatever host it likes, and learns only whether we are well."""

    def renamed(environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        probe = environ.get("PATH_INFO") == "/healthz" and environ["REQUEST_METHOD"]
        if probe == "OPTIONS":  # a proxy may ask this before every request, so Flask is spared it
            respond("200 OK", [("Allow", "GET, HEAD, OPTIONS"), ("Content-Length", "0")])
            return []
        if probe in ("GET", "HEAD"):
            environ["HTTP_HOST"] = "localhost"
        return app(environ, respond)

    return renamed


def _behind_proxies(app: WSGIApplication, proxies: int) -> WSGIApplication:
    """Of each header, believe the earliest entry that one of the host's own proxies can have made.

    Each proxy adds to ``X-Forwarded-For``, but the others are mostly set once, and a visitor may
    come in at an inner proxy. ``ProxyFix`` alone would ignore a header with too few entries.
    """
    fixed = ProxyFix(app, x_for=1, x_proto=1, x_host=1, x_prefix=1)

    def with_one_entry_each(environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        for name in _FORWARDED:
            environ[name] = environ.get(name, "").split(",")[-proxies:][0].strip()
        # Every link begins with the prefix, so it must not be able to name another site.
        prefix = environ["HTTP_X_FORWARDED_PREFIX"].rstrip("/")
        environ["HTTP_X_FORWARDED_PREFIX"] = prefix if _PLAIN_PATH.fullmatch(prefix) else ""
        return fixed(environ, respond)

    return with_one_entry_each


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(re.sub(r":\d+$", "", host).strip("[]"))
    except ValueError:
        return False
    return True


def _matches(host: str, name: str) -> bool:
    try:
        return host_is_trusted(host, [name.lower()])
    except UnicodeError:  # a name such as a..b, which no host has
        return False


def _why_not_served(host: str) -> str:
    if host:
        return f"To serve the name {quoted(host)}, add it to CARDTABLE_TRUSTED_HOSTS."
    sent = quoted(request.headers.get("Host", ""))  # Werkzeug hides one with other characters
    return f"{sent} is not a host name of letters, digits and hyphens. Use the server's IP address."


def _is_same_origin(host: str) -> bool:
    """Browsers say where a request comes from. Unlike a token, that lasts overnight."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in ("same-origin", "none")
    origin = request.headers.get("Origin")
    return origin is None or origin.lower() in (f"http://{host}", f"https://{host}")


def _check_form() -> None:
    if request.content_length is None:
        # Werkzeug cuts a body of unknown length short in silence, so ask for one byte too many.
        request.max_content_length = BODY_LIMIT + 1
        if len(request.get_data()) > BODY_LIMIT:
            abort(413)
    if None in request.form or None in request.files:
        abort(400, "A part of that form has no name, so it was not carried out.")
