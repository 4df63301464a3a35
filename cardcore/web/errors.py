"""Error pages, each of which names the cause."""

from flask import Flask, request
from werkzeug.exceptions import HTTPException, NotFound

from cardcore.service.session import NoSuchTableError
from cardcore.store.errors import DamagedRowError, StorageError
from cardcore.web.guards import BODY_LIMIT
from cardcore.web.limits import count_wrong_code
from cardcore.web.templating import render

_REASONS: dict[int | None, str] = {
    405: "That address does not take this kind of request.",
    413: f"That is more than the table takes at once ({BODY_LIMIT // 1024} KB).",
    500: "Something went wrong on the server. Your cards are as they were last saved.",
}


def add_error_pages(app: Flask) -> None:
    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> tuple[str, int, list[tuple[str, str]]]:
        reason = _REASONS.get(error.code, error.description)
        if reason == NotFound.description:
            reason = "There is no page at this address."
        page = render("error.html", title=error.name, reason=reason, damaged=None)
        return page, error.code or 500, error.get_headers()

    @app.errorhandler(NoSuchTableError)
    def unknown_code(_: NoSuchTableError) -> tuple[str, int]:
        count_wrong_code()
        code = (request.view_args or request.args).get("code", "")
        return render("company/unknown.html", code=code), 404

    @app.errorhandler(StorageError)
    def storage_error(error: StorageError) -> tuple[str, int]:
        app.logger.error("%s (%s)", error, error.__cause__ or request.endpoint)
        name = (request.view_args or {}).get("name", "table")
        if request.path.startswith("/record"):
            name = "record"
        is_shared = "code" in (request.view_args or {})  # and so not one visitor's to set aside
        damaged = name if isinstance(error, DamagedRowError) and not is_shared else None
        title = "The table is not available"
        return render("error.html", title=title, reason=error, damaged=damaged), 503
