"""A patience's pages beside its table: a friend's challenge, and the review of a lost game."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.match.terms import read_rules
from cardcore.patience import deals
from cardcore.patience.commands import read_moves
from cardcore.patience.kind import PatienceKind
from cardcore.patience.model import MOST_MOVES
from cardcore.patience.review import question, review_of
from cardcore.service.session import Session
from cardcore.store.model import Own
from cardcore.tables.forms import RefusedError, whole_number
from cardcore.web import tables
from cardcore.web.session import get_service, open_session, visitor
from cardcore.wording import quoted

bp = Blueprint("patience", __name__, url_prefix="/play")

_LONGEST = 10**7  # seconds that a challenge may claim


@bp.get("/solitaire")
def index() -> Reply:
    return redirect(url_for("play.index", _anchor="solitaire"))


@bp.get("/<name>/challenge")
def challenge(name: str) -> Reply:
    """The deal is started only when the challenge is taken."""
    kind, session = _own_patience(name)
    query, to_beat = request.args, None
    try:
        deal = deals.read_name(query.get("deal", ""))
        given = {rule: query[rule] for rule in vars(kind.game.Rules()) if rule in query}
        rules = read_rules(kind.game, given)
        if "moves" in query and "seconds" in query:
            moves = read_moves(query["moves"])
            to_beat = moves, whole_number(query["seconds"], 0, _LONGEST, "A time in seconds")
    except RefusedError as error:
        abort(400, str(error))
    return render_template(
        "patience/challenge.html",
        kind=kind,
        deal=deal,
        rules=rules,
        to_beat=to_beat,
        is_under_way=kind.glance(session.table, 0).is_under_way,
    )


@bp.get("/<name>/review")
def review(name: str) -> Reply:
    kind, session = _own_patience(name)
    if not (attempt := session.table.state.given_up):
        abort(404, "You have given up no game here, so there is none to review.")
    step = whole_number(request.args.get("step", "0"), 0, MOST_MOVES, "A step")
    if not (answers := get_service().judge(visitor(), [question(attempt.game)])):
        abort(503, "The solver is busy. Load this page again in a moment.")
    return render_template(
        "patience/review.html",
        kind=kind,
        review=review_of(attempt.game, answers[0], step),
        preferences=session.preferences,
        is_under_way=kind.glance(session.table, 0).is_under_way,
    )


@bp.post("/<name>/review")
def give_up(name: str) -> Reply:
    """An op of the table, after which a page goes on to the review."""
    return tables.act(Own(visitor(), _patience(name).name), url_for(".review", name=name))


def _own_patience(name: str) -> tuple[PatienceKind, Session]:
    return _patience(name), open_session(Own(visitor(), name), to_look=True)


def _patience(name: str) -> PatienceKind:
    if not isinstance(kind := get_service().kinds.get(name), PatienceKind):
        abort(404, f"There is no patience called {quoted(name)}.")
    return kind
