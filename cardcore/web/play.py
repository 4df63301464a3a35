"""The list of games, and a match against the computer."""

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.games import GAMES, PATIENCES
from cardcore.service.overview import overview_of
from cardcore.store.errors import MissingGameError
from cardcore.store.model import Own
from cardcore.web import tables
from cardcore.web.session import get_service, visitor
from cardcore.wording import listed, quoted

bp = Blueprint("play", __name__)


@bp.get("/games")
def index() -> Reply:
    return render_template("games.html", **vars(overview_of(get_service(), visitor())))


@bp.get("/play/<name>")
def page(name: str) -> Reply:
    return tables.show(own_match(name), url_for(".act", name=name))


@bp.post("/play/<name>")
def act(name: str) -> Reply:
    return tables.act(own_match(name), url_for(".act", name=name))


def own_match(name: str) -> Own:
    """The visitor's table of that game or patience. Answers 404 if there is no such game.

    Raises MissingGameError if there was one, and the visitor has a table of it.
    """
    kind = get_service().kinds.get(name)
    if not (kind and kind.family != "table"):
        if name != "table" and name in get_service().store.own_tables(visitor()):
            raise MissingGameError(name.partition("-")[0])
        names = listed([*GAMES, *PATIENCES], "or")
        abort(404, f"There is no game called {quoted(name)}. Try {names}.")
    return Own(visitor(), name)
