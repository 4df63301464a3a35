"""Error pages, each of which names the cause."""

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import BadHost, BadRequest, Conflict, HTTPException, NotFound

from cardcore.service.service import NoSuchTableError
from cardcore.store.errors import DamagedRowError, StorageError
from cardcore.tables.forms import InvalidError, RefusedError
from cardcore.web.guards import BODY_LIMIT
from cardcore.web.limits import count_wrong_code

bp = Blueprint("errors", __name__)

_REASONS: dict[int | None, str] = {
    405: "That address does not take this kind of request.",
    413: f"That is more than the table takes at once ({BODY_LIMIT // 1024} KB).",
    500: "Something went wrong on the server. Your cards are as they were last saved.",
}


@bp.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Reply:
    if isinstance(request.routing_exception, BadHost):  # no link can be built on such a name
        return error
    reason = _REASONS.get(error.code, error.description)
    if reason == NotFound.description:
        reason = "There is no page at this address."
    page = render_template("error.html", title=error.name, reason=reason, damaged=None)
    return page, error.code or 500, error.get_headers()


@bp.app_errorhandler(RefusedError)
def refusal(error: RefusedError) -> Reply:
    return http_error((BadRequest if isinstance(error, InvalidError) else Conflict)(str(error)))


@bp.app_errorhandler(NoSuchTableError)
def unknown_code(_: NoSuchTableError) -> Reply:
    count_wrong_code()
    code = (request.view_args or request.args).get("code", "")
    return render_template("company/unknown.html", code=code), 404


@bp.app_errorhandler(StorageError)
def storage_error(error: StorageError) -> Reply:
    current_app.logger.error("%s (%s)", error, error.__cause__ or request.endpoint)
    place = request.view_args or {}
    name = "record" if request.path.startswith("/record") else place.get("name", "table")
    # A shared table is not one visitor's to set aside.
    damaged = name if isinstance(error, DamagedRowError) and "code" not in place else None
    title = "The table is not available"
    return render_template("error.html", title=title, reason=error, damaged=damaged), 503
