"""What a request says: its form, the click that sent it, and whether htmx did."""

from flask import abort, request

from cardcore.tables.clicks import click_of
from cardcore.web.session import visitor

_NOT_A_FORM = (
    "The body must be a form, not JSON: send op=start&level=expert"
    " as application/x-www-form-urlencoded."
)


def submitted() -> tuple[dict[str, str], str]:
    """The form, which for a GET is the query, and the name of its click."""
    fields = request.form if request.method == "POST" else request.args
    if request.method == "POST" and (request.is_json or next(iter(fields), "").startswith("{")):
        abort(400, _NOT_A_FORM)
    form = {name: " ".join(values) for name, values in fields.lists()}
    click = click_of(visitor(), request.path, form)
    form.pop("click", None)
    return form, click


def is_from_htmx() -> bool:
    return "HX-Request" in request.headers
