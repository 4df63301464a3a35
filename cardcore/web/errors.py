"""Error pages, each of which names the cause. A program is given the same words as JSON."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import BadHost, BadRequest, Conflict, HTTPException, NotFound

from cardcore.service import upkeep
from cardcore.service.listings import Listing
from cardcore.service.service import NoSuchTableError
from cardcore.store.errors import DamagedRowError, StorageError
from cardcore.store.model import Shared
from cardcore.tables.codes import read_code
from cardcore.tables.forms import InvalidError, RefusedError
from cardcore.web import addresses, programs
from cardcore.web.guards import BODY_LIMIT
from cardcore.web.limits import count_wrong_code
from cardcore.web.session import get_service, visitor

bp = Blueprint("errors", __name__)

_BAD_HOST = "The request’s Host header is no host name."
_NO_SUCH_TABLE = (
    "No table has that code. A code is ten letters and digits: check it with whoever sent it."
)
_REASONS: dict[int | None, str] = {
    405: "That address does not take this kind of request.",
    413: f"That is more than the table takes at once ({BODY_LIMIT // 1024} KB).",
    500: "Something went wrong on the server. Your cards are as they were last saved.",
}


@bp.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Reply:
    if isinstance(request.routing_exception, BadHost):  # no link can be built on such a name
        return programs.refusal(_BAD_HOST, 400) if programs.is_from_program() else error
    if isinstance(error, NotFound) and (meant := addresses.without_punctuation()):
        return redirect(meant, 307)
    reason = _REASONS.get(error.code, error.description)
    if reason == NotFound.description:
        reason = "There is no page at this address."
    status = error.code or 500
    if programs.is_from_program():
        return programs.refusal(reason, status, error.get_headers())
    may_pass = status >= 500 or request.method == "POST"
    back = addresses.last_table(may_be_this_page=may_pass)
    tables = _your_tables() if isinstance(error, NotFound) else []
    title = "That cannot be done now" if isinstance(error, Conflict) else error.name
    page = render_template(
        "error.html", title=title, reason=reason, recovery=None, back=back, tables=tables
    )
    return page, status, error.get_headers()


@bp.app_errorhandler(RefusedError)
def refusal(error: RefusedError) -> Reply:
    return http_error((BadRequest if isinstance(error, InvalidError) else Conflict)(str(error)))


@bp.app_errorhandler(NoSuchTableError)
def unknown_code(_: NoSuchTableError) -> Reply:
    count_wrong_code()
    if programs.is_from_program():
        return programs.refusal(_NO_SUCH_TABLE, 404)
    code, tables = (request.view_args or request.args).get("code", ""), _your_tables()
    page = render_template("company/unknown.html", reason=_NO_SUCH_TABLE, code=code, tables=tables)
    return page, 404


@bp.app_errorhandler(StorageError)
def storage_error(error: StorageError) -> Reply:
    error.log()
    if programs.is_from_program():
        return programs.refusal(error, 503)
    place, recovery = request.view_args or {}, None
    if isinstance(error, DamagedRowError):
        if code := read_code(place.get("code", "")):
            if upkeep.is_damaged(get_service(), Shared(code)):
                has_seat = code in get_service().store.memberships(visitor())
                return render_template("company/damaged.html", code=code, has_seat=has_seat), 503
            recovery = url_for("upkeep.recover_shared", code=code)
        else:
            name = "record" if request.path.startswith("/record") else place.get("name", "table")
            recovery = url_for("upkeep.recover", name=name)
    back = addresses.last_table(may_be_this_page=not recovery)
    title = "The table is not available"
    page = render_template(
        "error.html", title=title, reason=error, recovery=recovery, back=back, tables=[]
    )
    return page, 503


def _your_tables() -> list[Listing]:
    """An address that was typed does not say which table its visitor came from."""
    return list(get_service().listings.of(visitor())) if request.cookies else []
