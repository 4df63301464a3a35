"""Finding the page that was meant, from an address that led nowhere."""

import re
from urllib.parse import quote, unquote, urlsplit

from flask import current_app, request, url_for

from cardcore.tables.codes import read_code
from cardcore.web.session import get_service


def without_punctuation() -> str | None:
    """The request's address less the slash or stop that a chat app took in, if that has a route."""
    path = re.sub(r"(?<![\W_])[\W_]+$", "", request.path) or "/"
    routes = current_app.url_map.bind("")
    if path == request.path or not routes.test(path, request.method):
        return None
    query = quote(request.query_string, safe="%&=+")
    return request.script_root + quote(path) + (query and f"?{query}")


def last_table(*, may_be_this_page: bool) -> str:
    """The table that this request is about, or else the one that it came from, or the free one."""
    here = request.script_root + request.path
    for path in (here, _came_from()):
        url = _table_of(path.removeprefix(request.script_root))
        if url and (may_be_this_page or url != here):
            return url
    return url_for("freetable.page")


def _came_from() -> str:
    try:
        referrer = urlsplit(request.referrer or "")
    except ValueError:
        return ""
    return unquote(referrer.path) if referrer.netloc == request.host else ""


def _table_of(path: str) -> str | None:
    match path.split("/"):
        case ["", "t", typed, *_] if code := read_code(typed):
            return url_for("friends.page", code=code)
        case ["", "play", name, *_] if name in get_service().kinds.keys() - {"table"}:
            return url_for("play.page", name=name)
        case ["", "table"]:
            return url_for("freetable.page")
    return None
