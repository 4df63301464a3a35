"""What a request says: its form, the click that sent it, and whether htmx did."""

from flask import request

from cardcore.tables.clicks import click_of
from cardcore.web.session import visitor


def submitted() -> tuple[dict[str, str], str]:
    """The form, which for a GET is the query, and the name of its click."""
    fields = request.form if request.method == "POST" else request.args
    form = {name: " ".join(values) for name, values in fields.lists()}
    click = click_of(visitor(), request.path, form)
    form.pop("click", None)
    return form, click


def is_from_htmx() -> bool:
    return "HX-Request" in request.headers
