"""Shared tables: finding one, opening one, playing at one, and moving a seat."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import TooManyRequests

from cardcore.service import listings, sharing
from cardcore.service.kinds import for_company
from cardcore.service.preferences import preferences_of
from cardcore.service.service import NoSuchTableError
from cardcore.service.session import Session
from cardcore.store.model import Shared
from cardcore.tables.codes import read_code, spelled
from cardcore.tables.company import Person
from cardcore.tables.devices import USED_LINK, person_of_key
from cardcore.tables.forms import InvalidError, RefusedError
from cardcore.tables.names import isolated
from cardcore.tables.notice import Notice
from cardcore.web import invitations, limits, programs, tables
from cardcore.web.forms import submitted
from cardcore.web.session import get_service, open_session, visitor

bp = Blueprint("friends", __name__, url_prefix="/t")


@bp.get("")
def index() -> Reply:
    """Go to the table of a typed code, or offer a new table of a game, or else list the choices."""
    if "code" in request.args:
        return redirect(url_for(".page", code=shared_table(request.args["code"]).code), 303)
    return _choices(request.args.get("game", ""), Notice())


@bp.post("")
def open_table() -> Reply:
    form, click = submitted()
    limits.count_new_table(limits.NEW_TABLES)
    is_program = programs.is_from_program()
    try:
        code = sharing.open_table(get_service(), visitor(), form, click, is_program=is_program)
    except RefusedError as error:
        if is_program:
            raise
        page = _choices(form.get("game", ""), Notice(str(error), outcome="refused", draft=form))
        return page, 400 if isinstance(error, InvalidError) else 409
    url, link = url_for(".page", code=code), invitations.invitation(code).link
    if is_program:
        return programs.reply({"link": link}, 303, [("Location", url)])
    return redirect(url, 303)


@bp.get("/<code>")
def page(code: str) -> Reply:
    address = shared_table(code)
    return tables.show(address, url_for(".act", code=address.code))


@bp.post("/<code>")
def act(code: str) -> Reply:
    address, is_for_list = shared_table(code), request.form.get("op") == "forget"
    return tables.act(address, url_for(".act", code=address.code), ".index" if is_for_list else "")


@bp.get("/<code>/qr.svg")
@bp.get("/<code>/seat/<key>/qr.svg")
def qr_code(code: str, key: str = "") -> Reply:
    """Of the table's link, or of a private one."""
    link = invitations.invitation(shared_table(code).code).link
    if key:
        _offered(code, key)
    return invitations.qr_code(f"{link}/seat/{key}" if key else link), {
        "Content-Type": "image/svg+xml; charset=utf-8",
        "Cache-Control": "no-store" if key else "private, max-age=60",
    }


@bp.get("/<code>/seat/<key>")
def offer_seat(code: str, key: str) -> Reply:
    """What a private link opens. The seat moves only when the offer is taken."""
    session, person = _offered(code, key)
    name, title = isolated(person.name), session.kind.title
    url = url_for(".act", code=session.table.company.code)
    return render_template("company/claim.html", name=name, title=title, key=key, url=url)


def _offered(code: str, key: str) -> tuple[Session, Person]:
    session = open_session(shared_table(code), to_look=True)
    if not (person := person_of_key(session.table.company, key)):
        abort(404, USED_LINK)
    return session, person


def shared_table(typed: str) -> Shared:
    """The table of a code as someone wrote it. Raises NoSuchTableError if that is no code."""
    code = read_code(typed)
    try:
        limits.guard_codes()
    except TooManyRequests:  # another pupil's guessing must not cost anyone their seat
        if code not in get_service().store.memberships(visitor()):
            raise
    if not code:
        raise NoSuchTableError
    return Shared(code)


def _choices(game: str, notice: Notice) -> str:
    service = get_service()
    if kind := for_company(service.kinds).get(game):
        name = notice.draft.get("name", preferences_of(service.store, visitor()).name)
        terms = kind.new().terms._replace(is_practice=False) if kind.has_computer else None
        return render_template("company/new.html", kind=kind, terms=terms, notice=notice, name=name)
    yours = listings.read_listings(service.store, visitor())
    unopened = [(code, spelled(code), why) for code, why in yours.items() if isinstance(why, str)]
    return render_template(
        "company/friends.html",
        notice=notice,
        tables=[table for table in yours.values() if not isinstance(table, str)],
        unopened=unopened,
    )
