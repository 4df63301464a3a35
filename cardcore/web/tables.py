"""A table's page and its forms, whatever is played there and whoever sits at it."""

from functools import partial
from typing import NamedTuple

from flask import Response, abort, redirect, request
from werkzeug.exceptions import TooManyRequests
from werkzeug.wrappers import Response as Reply

from cardcore.games import GAMES
from cardcore.service import sharing, upkeep
from cardcore.service.screen import Screen
from cardcore.service.service import Service
from cardcore.service.session import NoSuchTableError
from cardcore.store.model import Address, Own, Shared
from cardcore.tables.codes import read_code
from cardcore.tables.forms import Form, RefusedError
from cardcore.web.invitations import invitation
from cardcore.web.limits import guard_codes
from cardcore.web.replies import visitor
from cardcore.web.templating import render
from cardcore.wording import listed, quoted

_STATUS = {"done": 200, "refused": 409, "invalid": 400}


class Place(NamedTuple):
    """A table, with the paths of its page and of its forms."""

    address: Address
    page: str
    action: str


def free_table() -> Place:
    return Place(Own(visitor(), "table"), "/", "/table")


def own_match(service: Service, name: str) -> Place:
    """The visitor's match of that game. Answers 404 if there is no such game."""
    if name not in service.kinds or service.kinds[name].family != "match":
        abort(404, f"There is no game called {quoted(name)}. Try {listed(list(GAMES), 'or')}.")
    return Place(Own(visitor(), name), f"/play/{name}", f"/play/{name}")


def shared_table(service: Service, typed: str) -> Place:
    """The table of a code as someone wrote it. Raises NoSuchTableError if that is no code."""
    code = read_code(typed)
    try:
        guard_codes()
    except TooManyRequests:  # another pupil's guessing must not cost anyone their seat
        if code not in service.store.shared_tables(visitor()):
            raise
    if not code:
        raise NoSuchTableError
    return Place(Shared(code), f"/t/{code}", f"/t/{code}")


def show(service: Service, place: Place) -> Reply:
    part = "fragment" if "HX-Request" in request.headers else "page"
    return _reply(service, place, part, service.look(visitor(), place.address), 200)


def act(service: Service, place: Place) -> Reply:
    """The fragment for htmx, or else a redirect to the page, which then shows the result."""
    who, form = visitor(), submitted()
    stamp = form.pop("stamp", "")
    if form.get("op") == "wait":
        return _wait(service, place, stamp, form)
    screen = service.act(who, place.address, form, stamp)
    if "HX-Request" in request.headers:
        return _reply(service, place, "fragment", screen, _STATUS[screen.notice.outcome])
    service.notices.keep(who, place.address, screen.revision, screen.notice)
    return redirect(request.script_root + place.page, 303)


def recover(service: Service, place: Place) -> Reply:
    assert isinstance(place.address, Own)
    upkeep.set_damage_aside(service, place.address)
    return redirect(request.script_root + place.page, 303)


def submitted() -> dict[str, str]:
    """The request's form, which for a GET is its query."""
    fields = request.form if request.method == "POST" else request.args
    return {name: " ".join(values) for name, values in fields.lists()}


def _wait(service: Service, place: Place, stamp: str, form: Form) -> Reply:
    is_hidden, is_idle = form.get("hold") == "off", form.get("idle") == "on"
    try:
        answer = service.wait(visitor(), place.address, stamp, is_hidden=is_hidden, is_idle=is_idle)
    except RefusedError as error:
        abort(429, str(error))
    if isinstance(answer, Screen):
        return _reply(service, place, "fragment", answer, 200)
    return Response(status=204, headers={"Ask-Again-In": f"{answer:.2f}"})


def _reply(service: Service, place: Place, part: str, screen: Screen, status: int) -> Reply:
    page = render(
        f"{screen.kind.templates}/{part}.html",
        **vars(screen),
        url=request.script_root + place.action,
        invitation=screen.company and invitation(place.page),
        your_tables=partial(sharing.tables_of, service, visitor()),
    )
    return Response(page, status)
