"""A table's page and its forms, whatever is played there and whoever sits at it."""

import warnings
from collections.abc import Hashable
from functools import lru_cache

from flask import abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.service.screen import screen_of
from cardcore.service.session import Session
from cardcore.store.errors import DamagedLogWarning
from cardcore.store.model import Address
from cardcore.tables.forms import Form, RefusedError
from cardcore.tables.notice import Notice
from cardcore.web import limits, programs
from cardcore.web.forms import is_from_htmx, submitted
from cardcore.web.invitations import invitation
from cardcore.web.parts import Parts, Stamp
from cardcore.web.session import get_service, open_session

STATUS = {"done": 200, "repeated": 200, "refused": 409, "invalid": 400}


def show(address: Address, url: str) -> Reply:
    """The page, whose forms post to ``url``. This leaves the table as it is."""
    session = open_session(address, to_look=True)
    session.note_presence()
    if session.is_program:
        return programs.table(session, Notice())
    notice = get_service().notices.read(
        session.stored_notice, address, session.table.revision_of_play
    )
    page = _render("fragment" if is_from_htmx() else "page", session, notice, Stamp(), url)
    is_awaited = session.seat in session.kind.awaited(session.table)[0]
    return page, {"Your-Turn": "on"} if is_awaited else {}  # for a review's page to ask


def act(address: Address, url: str, page: str = "") -> Reply:
    """JSON or an update for htmx, or else a redirect to the ``page`` endpoint or to ``url``."""
    service, (form, click) = get_service(), submitted()
    stamp = Stamp.read(form.pop("stamp", ""))
    if form.get("op") == "wait":
        return _wait(address, url, stamp, form)
    session = open_session(address)
    if not session.stored:
        limits.count_new_table(limits.NEW_OWN_TABLES)
    if not any(stamp):  # it is from no page, since those say what they have
        stamp = Stamp(parts=[*_last_panel(session, url)])
    session, notice = service.act(session, form, click, stamp.table)
    if session.is_program or is_from_htmx():
        return _update(session, notice, stamp, url, is_aside=notice.is_reaction)
    has_reacted = notice.is_reaction and notice.outcome == "done"
    if not (has_reacted or notice.outcome == "repeated"):  # or it would take the last one's place
        service.notices.keep(session.visitor, address, session.table.revision_of_play, notice)
    return redirect(url_for(page) if page else url, 303)


def _wait(address: Address, url: str, stamp: Stamp, form: Form) -> Reply:
    """A hidden page is not held. Neither it nor an idle one is a sign that its person is here."""
    session, is_hidden = open_session(address, to_look=True), form.get("hold") == "off"
    if not (is_hidden or form.get("idle") == "on"):
        session.note_presence()
    try:
        answer = get_service().wait(session, stamp.table, may_hold=not is_hidden)
    except RefusedError as error:
        abort(429, str(error))
    if isinstance(answer, Session):
        notice = Notice(offer={"card": form["picked"]}) if "picked" in form else Notice()
        return _update(answer, notice, stamp, url, is_aside=True)
    return "", 204, {"Ask-Again-In": f"{answer:.2f}"}


def _update(session: Session, notice: Notice, stamp: Stamp, url: str, *, is_aside: bool) -> Reply:
    """For a wait or a reaction, htmx leaves the cloth alone if only reactions are new to it."""
    if session.is_program:
        return programs.table(session, notice, STATUS[notice.outcome])
    keeps_cloth = is_aside and session.has_only_reactions_since(stamp.revision, stamp.table)
    html = _render("fragment", session, notice, stamp, url)
    return html, STATUS[notice.outcome], {"HX-Reswap": "none"} if keeps_cloth else {}


def _render(name: str, session: Session, notice: Notice, stamp: Stamp, url: str) -> str:
    """No game is lost to its log: a damaged event goes untold, with those before it."""
    table, fault = session.table, None
    while True:
        try:
            html = _render_whole(name, session, notice, stamp, url)
        except Exception as error:
            if not table.log:  # so the fault is not there
                raise
            table.log, fault = table.log[1:], error.__cause__ or error
        else:
            if fault:
                warnings.warn(f"A damaged event: {type(fault).__name__}", DamagedLogWarning, 1)
            return html


def _render_whole(name: str, session: Session, notice: Notice, stamp: Stamp, url: str) -> str:
    screen, code = screen_of(session, notice, stamp.revision), session.table.company.code
    listings = get_service().listings
    parts = Parts(
        stamp.parts, session.stamp if screen.is_live else "", notice, is_update=name == "fragment"
    )
    html = render_template(
        f"{session.kind.templates}/{name}.html",
        **vars(screen),
        url=url,
        match_url=f"{url}/matches/{session.table.company.match_number}" if code else url,
        parts=parts,
        invitation=invitation(code) if code else None,
        your_tables=[] if code else [*listings.of(session.visitor, is_fresh=name == "page")],
    )
    _last_panel(session, url)[:] = parts.fingerprints
    return html


def _last_panel(session: Session, url: str) -> list[str]:
    """The fingerprints last sent to the visitor, if nothing has changed since."""
    return _panels(session.visitor, url, session.table.revision, session.preferences)


@lru_cache(maxsize=1024)
def _panels(*_: Hashable) -> list[str]:
    return []
