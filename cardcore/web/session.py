"""The session, which the server keeps: the cookie is only a random name for it.

``flask.session`` holds the visitor, which is a hash of that name, so a backup opens nobody's table.
Their hand, in its order, is in the ``Session`` that ``open_session`` reads from the store.
"""

import hashlib
import re
import secrets
from datetime import timedelta

from flask import Flask, Request, Response, current_app, request, session
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from werkzeug.http import parse_cookie

from cardcore.service.service import Service
from cardcore.service.session import Session
from cardcore.store.model import Address
from cardcore.web.programs import is_from_program

_COOKIE = "cardtable"
_COOKIE_LIFE = timedelta(days=400)  # the most that browsers allow; every page renews it


def open_session(address: Address, *, to_look: bool = False) -> Session:
    return get_service().open_session(
        visitor(), address, to_look=to_look, is_program=is_from_program()
    )


def visitor() -> str:
    return str(session["visitor"])


def get_service() -> Service:
    service: Service = current_app.extensions["service"]
    return service


class StoredSessions(SessionInterface):
    """Only the cookie is written here. Each action saves its own change, so none undoes another."""

    def open_session(self, app: Flask, request: Request) -> SessionMixin:
        name = parse_cookie(request.environ).get(_COOKIE, "")
        if is_new := not re.fullmatch("[0-9a-f]{48}", name):
            name = secrets.token_hex(24)
        opened = SecureCookieSession({"name": name, "visitor": _hashed(name)})
        opened.new = is_new
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.accessed and (session.new or request.method != "POST"):
            response.set_cookie(
                _COOKIE,
                session["name"],
                max_age=_COOKIE_LIFE,
                path=request.script_root or "/",
                secure=request.is_secure,
                httponly=True,
                samesite="Lax",
            )


def _hashed(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()
