"""The page that shows the whole deck, and each card as a file."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore import Card, NotationError, Rank, Suit, art
from cardcore.packs import FACE_BY_CODE, JOKERS, Face
from cardcore.service.preferences import preferences_of
from cardcore.web.session import get_service, visitor
from cardcore.wording import quoted

bp = Blueprint("deck", __name__)


@bp.get("/deck")
def page() -> str:
    asked = request.args.get("four_colour")
    four_colour = (
        asked == "on" if asked else preferences_of(get_service().store, visitor()).four_colour
    )
    suits = {suit.name.title(): [Card(rank, suit) for rank in Rank] for suit in Suit}
    return render_template("deck.html", suits=suits, jokers=JOKERS, four_colour=four_colour)


@bp.get("/cards")
def cards() -> Reply:
    return redirect(url_for(".page"))


@bp.get("/cards/<code>.svg")
def card(code: str) -> Response:
    face: Face | None = None
    try:
        if code.lower() != "back":
            face = FACE_BY_CODE.get(code.upper()) or Card.parse(code)
    except NotationError:
        example = url_for(".card", code="QS")
        abort(404, f"There is no card {quoted(code)}. Try {example}, the queen of spades.")
    svg = art.standalone(face, four_colour=request.args.get("four_colour") == "on")
    headers = {"Cache-Control": "public, max-age=86400", "Access-Control-Allow-Origin": "*"}
    return Response(svg, mimetype="image/svg+xml", headers=headers)
