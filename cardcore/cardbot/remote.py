"""A table on a server, reached by its link. Asking again after a failure does nothing twice."""

import json
import re
import secrets
import sys
from http.client import HTTPException
from http.cookiejar import LWPCookieJar
from time import monotonic, sleep
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, Request, build_opener

import msgspec

from cardcore import __version__
from cardcore.cardbot.errors import CommandError
from cardcore.wording import quoted

PATIENCE = 300  # seconds for which a server that has answered once is tried again
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5
_TIMEOUT = 30  # a server holds a request for 20 seconds at most
_LINK = re.compile(r"(?is)(?:.*?(https?://)|[\s<(\"'“‘]*)([^\s/@]+)((?:/[^\s/?#]+)*/t/[^\s/?#]+)")
_NEARBY = re.compile(r"(?i)[^.]*|[\d.]+|.*:\d+|.*\.local(host)?")  # hosts that seldom have HTTPS
_HEADERS = {"Accept": "application/json", "User-Agent": f"cardbot/{__version__}"}


class State(msgspec.Struct):
    """The JSON of docs/programs.md."""

    game: str
    seat: int | None
    moves: list[str]
    number: int
    stamp: str
    is_over: bool
    view: dict[str, Any] | None
    error: str = ""
    notice: str = ""


class _Reply(NamedTuple):
    status: int
    body: bytes
    ask_again_in: float


class _OutOfReachError(Exception):
    """What has gone wrong may pass."""


def read_link(text: str) -> str:
    """The table's address, from its link as someone pasted it. Raises CommandError."""
    if found := _LINK.match(text):
        scheme, host, path = found.groups()
        scheme = scheme or ("http://" if _NEARBY.fullmatch(host) else "https://")
        url = scheme + host + quote(re.sub(r"[\W_]+$", "", path), safe="/%@+")
        try:
            if urlsplit(url).port != 0 and host.encode("idna"):
                return url
        except ValueError:
            pass
    raise CommandError(
        f"{quoted(text)} is not a table’s link, such as http://localhost:8000/t/7K3M9QX2TD. "
        "Press Play with friends to make a table, and then Copy link."
    )


class RemoteTable:
    """One visitor at it. Each method raises CommandError if the table cannot be had."""

    def __init__(self, link: str) -> None:
        self.url, self.cookies = read_link(link), LWPCookieJar()
        self._opener = build_opener(HTTPCookieProcessor(self.cookies))
        self._has_answered = False

    def look(self, patience: float = PATIENCE) -> State:
        """The first look brings the cookie, and is not tried again."""
        return self._state(self._ask(None, patience if self._has_answered else 0))

    def do(self, op: str, patience: float = PATIENCE, **fields: object) -> State:
        """The table afterwards. If the op was refused, ``error`` says why."""
        return self._state(self._ask({"op": op, "click": secrets.token_hex(8), **fields}, patience))

    def wait(self, stamp: str) -> State:
        """The table, once its stamp is another."""
        while (reply := self._ask({"op": "wait", "stamp": stamp}, PATIENCE)).status == 204:
            sleep(reply.ask_again_in)
        return self._state(reply)

    def _ask(self, form: dict[str, object] | None, patience: float) -> _Reply:
        deadline, pause = monotonic() + patience, _FIRST_PAUSE
        while True:
            try:
                reply = self._send(form, min(patience or _TIMEOUT, _TIMEOUT))
            except _OutOfReachError as error:
                if monotonic() + pause > deadline:
                    raise CommandError(f"{self.url} cannot be reached: {error}") from error
                if pause == _FIRST_PAUSE:
                    print(f"The table is out of reach: {error} Trying again.", file=sys.stderr)
            else:
                if pause > _FIRST_PAUSE:
                    print("The table is in reach again.", file=sys.stderr)
                return reply
            sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _send(self, form: dict[str, object] | None, timeout: float) -> _Reply:
        body = None if form is None else urlencode(form, errors="replace").encode()
        try:
            try:
                response = self._opener.open(Request(self.url, body, _HEADERS), timeout=timeout)
            except HTTPError as refusal:
                response = refusal
            with response:
                status, content = response.status, response.read()
                reply = _Reply(status, content, float(response.headers.get("Ask-Again-In", 1)))
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            if getattr(cause, "reason", "") == "WRONG_VERSION_NUMBER":
                cause = "It does not use HTTPS, so begin the link with http://"
            raise _OutOfReachError(f"{getattr(cause, 'strerror', None) or cause}.") from error
        if status >= 500 or status == 429:
            raise _OutOfReachError(_error_in(content) or f"The server answered {status}.")
        if self._has_answered and not content and status != 204:
            raise _OutOfReachError("The reply was cut short.")
        if not self._has_answered:
            self.url = response.url  # a redirect would turn a POST into a GET
        return reply

    def _state(self, reply: _Reply) -> State:
        try:
            state = msgspec.json.decode(reply.body, type=State)
        except (msgspec.DecodeError, UnicodeError):
            stranger = f"{self.url} is no Card Table, or one too old to seat a program."
            raise CommandError(_error_in(reply.body) or stranger) from None
        self._has_answered = True
        return state


def _error_in(body: bytes) -> str:
    """A refusal's reason, if it is written as a Card Table writes one."""
    try:
        found = json.loads(body)
    except ValueError:
        return ""
    reason = found.get("error") if isinstance(found, dict) else None
    is_sentence = isinstance(reason, str) and reason.isprintable() and reason.endswith(".")
    return str(reason) if is_sentence else ""
