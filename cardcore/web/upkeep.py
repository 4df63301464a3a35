"""Keeping the store sound: its health, expiry, and setting damage aside."""

from flask import Blueprint, redirect, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue as Reply

from cardcore.service import records, upkeep
from cardcore.store.errors import StorageError
from cardcore.store.model import Own
from cardcore.web.friends import shared_table
from cardcore.web.play import own_match
from cardcore.web.session import get_service, visitor

bp = Blueprint("upkeep", __name__)


@bp.record
def expire_before_actions(state: BlueprintSetupState) -> None:
    if days := state.app.config["EXPIRE_DAYS"]:
        expiry = upkeep.Expiry(state.app.extensions["service"].store, days)
        state.app.before_request(lambda: expiry.sweep() if request.method == "POST" else None)


@bp.get("/healthz")
def health() -> Reply:
    """Anyone may ask, under any host name, so only the log says what is wrong."""
    headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    try:
        get_service().store.check()
    except StorageError as error:
        error.log()
        return "unavailable\n", 503, headers
    return "ok\n", headers


@bp.post("/recover/<name>")
def recover(name: str) -> Reply:
    if name == "record":
        records.set_damage_aside(get_service().store, visitor())
        return redirect(url_for("record.page"), 303)
    if name == "table":
        upkeep.set_damage_aside(get_service(), visitor(), Own(visitor(), name))
        return redirect(url_for("freetable.page"), 303)
    upkeep.set_damage_aside(get_service(), visitor(), own_match(name))
    return redirect(url_for("play.page", name=name), 303)


@bp.post("/t/<code>/recover")
def recover_shared(code: str) -> Reply:
    service, address = get_service(), shared_table(code)
    upkeep.set_damage_aside(service, visitor(), address)
    if upkeep.is_damaged(service, address):
        return redirect(url_for("friends.index"), 303)
    return redirect(url_for("friends.page", code=address.code), 303)
