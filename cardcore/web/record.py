"""The page of a visitor's record."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.match.review.progress import progress_of
from cardcore.service import records
from cardcore.web.session import get_service, visitor
from cardcore.wording import quoted

bp = Blueprint("record", __name__, url_prefix="/record")


@bp.get("")
def page() -> Reply:
    record = records.read_record(get_service().store, visitor())
    return render_template("review/record.html", progress=progress_of(record))


@bp.post("")
def act() -> Reply:
    if (op := request.form.get("op", "")) != "clear":
        abort(400, f"{quoted(op)} is not an action. Use clear.")
    records.clear(get_service().store, visitor())
    return redirect(url_for(".page"), 303)
