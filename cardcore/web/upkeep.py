"""Keeping the store sound: its health, expiry, and setting damage aside."""

from flask import Blueprint, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.service import records, upkeep
from cardcore.store.model import Own
from cardcore.web.play import own_match
from cardcore.web.session import get_service, visitor

bp = Blueprint("upkeep", __name__)


@bp.before_app_request
def expire() -> None:
    if (days := current_app.config["EXPIRE_DAYS"]) and request.method == "POST":
        current_app.extensions.setdefault(
            "expiry", upkeep.Expiry(get_service().store, days)
        ).sweep()


@bp.get("/healthz")
def health() -> Reply:
    get_service().store.check()
    return "ok\n", {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}


@bp.post("/recover/<name>")
def recover(name: str) -> Reply:
    if name == "record":
        records.set_damage_aside(get_service().store, visitor())
        return redirect(url_for("record.page"), 303)
    if name == "table":
        upkeep.set_damage_aside(get_service(), Own(visitor(), name))
        return redirect(url_for("freetable.page"), 303)
    upkeep.set_damage_aside(get_service(), own_match(name))
    return redirect(url_for("play.page", name=name), 303)
