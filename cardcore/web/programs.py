"""A table and its refusals as JSON, for a program. The contract is in docs/programs.md."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec
from flask import Response, request
from werkzeug.http import parse_accept_header

from cardcore.games.viewjson import write_view
from cardcore.service.session import Session
from cardcore.tables.notice import Notice

JSON = "application/json"


def is_from_program() -> bool:
    """Whether the request asks for JSON by name, and likes HTML no better."""
    return _prefers_json(request.headers.get("Accept", ""))


def table(session: Session, notice: Notice, status: int = 200) -> Response:
    """What the visitor's seat may know, or else a watcher."""
    position = session.kind.position(session.table, session.seat)
    view = write_view(position.view) if position.view else None
    fields: dict[str, Any] = {
        "game": position.game,
        "seat": session.seat,
        "moves": view["legal_moves"] if view else [],
        "number": position.number,
        "stamp": session.stamp,
        "is_over": position.is_over,
    }
    if status >= 400:
        fields["error"] = notice.text
    elif text := (not notice.offer and notice.text) or position.remark:  # only a page shows offers
        fields["notice"] = text
    if status < 400 and notice.op == "hint":
        fields["hint"] = [move for move in notice.marked if move in fields["moves"]]
    return reply({**fields, "view": view}, status)


def refusal(reason: object, status: int, headers: Iterable[tuple[str, str]] = ()) -> Response:
    return reply({"error": str(reason)}, status, headers)


def reply(fields: object, status: int, headers: Iterable[tuple[str, str]] = ()) -> Response:
    return Response(msgspec.json.encode(fields) + b"\n", status, headers, content_type=JSON)


@lru_cache(maxsize=64)
def _prefers_json(header: str) -> bool:
    liking = {kind.partition(";")[0].lower(): q for kind, q in parse_accept_header(header)}
    return 0 < liking.get(JSON, 0) >= liking.get("text/html", 0)
