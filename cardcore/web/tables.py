"""A table's page and its forms, whatever is played there and whoever sits at it."""

from typing import Any

from flask import abort, redirect, render_template
from flask.typing import ResponseReturnValue as Reply
from markupsafe import Markup

from cardcore.service import sharing
from cardcore.service.screen import screen_of
from cardcore.service.session import Session
from cardcore.store.model import Address
from cardcore.tables.forms import Form, RefusedError
from cardcore.tables.notice import Notice
from cardcore.web import limits
from cardcore.web.forms import is_from_htmx, submitted
from cardcore.web.invitations import invitation
from cardcore.web.parts import Parts, Stamp
from cardcore.web.session import get_service, open_session

_STATUS = {"done": 200, "repeated": 200, "refused": 409, "invalid": 400}


def show(address: Address, url: str) -> Reply:
    """The page, whose forms post to ``url``. This leaves the table as it is."""
    session = open_session(address, to_look=True)
    session.note_presence()
    notice = get_service().notices.read(session.stored_notice, address, session.table.revision)
    return _render("fragment" if is_from_htmx() else "page", session, notice, Stamp(), url)


def act(address: Address, url: str, page_url: str = "") -> Reply:
    """An update for htmx, or else a redirect to the page, which then shows the result."""
    service, (form, click) = get_service(), submitted()
    stamp = Stamp.read(form.pop("stamp", ""))
    if form.get("op") == "wait":
        return _wait(address, url, stamp, form)
    session = open_session(address)
    if not session.stored:
        limits.count_new_table(limits.NEW_OWN_TABLES)
    if is_from_htmx() and not any(stamp):  # the sender is taken to have the panel as it is now
        stamp = Stamp(parts=_fingerprints(session, url))
    session, notice = service.act(session, form, click, stamp.table)
    if is_from_htmx():
        return _render("fragment", session, notice, stamp, url), _STATUS[notice.outcome]
    if notice.outcome != "repeated":  # or it would take the place of the first one's
        service.notices.keep(session.visitor, address, session.table.revision, notice)
    return redirect(page_url or url, 303)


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
        return _render("fragment", answer, Notice(), stamp, url)
    return "", 204, {"Ask-Again-In": f"{answer:.2f}"}


def _render(name: str, session: Session, notice: Notice, stamp: Stamp, url: str) -> str:
    """The panel comes first, because the cloth carries the stamp that names its parts."""
    parts = Parts(stamp.parts, notice, is_update=name == "fragment")
    context, folder = _context(session, notice, stamp, url), session.kind.templates
    panel = Markup(render_template(f"{folder}/panel.html", parts=parts, **context))
    new_stamp = Stamp(session.stamp if context["is_live"] else "", parts.in_panel)
    return render_template(
        f"{folder}/{name}.html", parts=parts, panel=panel, stamp=new_stamp, **context
    )


def _fingerprints(session: Session, url: str) -> list[str]:
    parts, context = (
        Parts(None, Notice(), is_update=True),
        _context(session, Notice(), Stamp(), url),
    )
    render_template(f"{session.kind.templates}/panel.html", parts=parts, **context)
    return parts.in_panel


def _context(session: Session, notice: Notice, stamp: Stamp, url: str) -> dict[str, Any]:
    code = session.table.company.code
    return vars(screen_of(session, notice, stamp.revision)) | {
        "url": url,
        "invitation": invitation(code) if code else None,
        "your_tables": [] if code else list(sharing.tables_of(get_service(), session.visitor)),
    }
