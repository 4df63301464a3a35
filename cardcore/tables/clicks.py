"""A click counts once, however often it arrives: it is stored with whatever it changed."""

import hashlib

from cardcore.tables.forms import Form

REMEMBERED = 128  # clicks, at each table and in each visitor's preferences
_LENGTH = 10


def click_of(visitor: str, place: str, form: Form) -> str:
    """A short name for this click, or "" if the form has no ``click`` field.

    Without scripts all of a form's buttons share one value, so the other fields count too, but
    for those that only say how the page stood.
    """
    if not form.get("click"):
        return ""
    fields = sorted(field for field in form.items() if field[0] not in ("stamp", "number"))
    return hashlib.sha256(ascii((visitor, place, fields)).encode()).hexdigest()[:_LENGTH]


def is_among(click: str, clicks: str) -> bool:
    return bool(click) and click in clicks


def with_click(clicks: str, click: str) -> str:
    """The latest clicks, once this one has come."""
    return f"{clicks} {click}"[-REMEMBERED * (_LENGTH + 1) :] if click else clicks
