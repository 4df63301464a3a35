"""The review of a finished deal. A GET shows a trick of it, and a POST tries it again."""

from typing import Any
from urllib.parse import quote

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.match.played import Played
from cardcore.match.presenters import presenter_of
from cardcore.match.review.deal import Deal
from cardcore.service import reviews
from cardcore.service.preferences import preferences_of
from cardcore.tables.forms import InvalidError, is_on, one_of, whole_number
from cardcore.web.forms import is_from_htmx, submitted
from cardcore.web.friends import shared_table
from cardcore.web.play import own_match
from cardcore.web.session import get_service, open_session, visitor

bp = Blueprint("reviews", __name__)

_MOST = 999_999  # more than any match has of deals, or any deal of steps


@bp.route("/play/<name>/deals/<number>", methods=["GET", "POST"])
def alone(name: str, number: str) -> Reply:
    session = open_session(own_match(name))
    if before_try := reviews.played_before_try(session):
        played, home = before_try
        return _answer(_deal(played, number), home)
    return _answer(_deal(reviews.played_at_table(session), number), _path("play.page", name=name))


@bp.route("/t/<code>/deals/<number>", methods=["GET", "POST"])
@bp.route(f"/t/<code>/matches/<int(max={_MOST}):match>/deals/<number>", methods=["GET", "POST"])
def shared(code: str, number: str, match: int | None = None) -> Reply:
    """Without a match's number, it is the latest match that has such a deal."""
    address = shared_table(code)
    session = open_session(address)
    session.note_presence()
    if match is None:
        match = reviews.match_with_deal(session, _deal_number(number))
    played = reviews.played_in_company(get_service(), session, match)
    return _answer(_deal(played, number), _path("friends.page", code=address.code))


@bp.route("/record/<key>/deals/<number>", methods=["GET", "POST"])
def recorded(key: str, number: str) -> Reply:
    played = reviews.played_in_record(get_service(), visitor(), key)
    return _answer(_deal(played, number), _path("record.page"))


def _deal(played: Played | None, number: str) -> Deal:
    if played is None:
        abort(404, "There is no match here to review.")
    if (wanted := _deal_number(number)) > len(played.game.deal_scores):
        reason = f"Deal {wanted} of this match has not been played to its end, so it has no review."
        abort(404, f"{reason} Earlier matches and daily deals are in your record.")
    try:
        return Deal(presenter_of(type(played.game)), played, wanted)
    except (ValueError, KeyError):
        abort(404, f"Deal {wanted} has no review, because the match’s list of moves is damaged.")


def _deal_number(text: str) -> int:
    try:
        return whole_number(text, 1, _MOST, "A deal")
    except InvalidError as error:
        abort(404, str(error))


def _answer(deal: Deal, home: str) -> Reply:
    """``home`` is the path of the table or record that the review leads back to."""
    if request.method == "POST":
        return _try_again(deal, home)
    trick = request.args.get("trick")
    phase = None if trick is None else whole_number(trick, 0, deal.rounds, "A trick")
    judges = is_on(request.args.get("judge", "off"), "a setting of judge")
    return render_template(
        "review/fragment.html" if is_from_htmx() else "review/page.html",
        review=reviews.review(get_service(), visitor(), deal, phase, judges=judges),
        preferences=preferences_of(get_service().store, visitor()),
        deals_url=request.script_root + quote(request.path.rpartition("/")[0]),
        back_url=request.script_root + home,
        back_label="Back to your record" if home == _path("record.page") else "Back to the table",
        is_in_company=home.startswith(_path("friends.index") + "/"),
    )


def _try_again(deal: Deal, home: str) -> Reply:
    form, click = submitted()
    one_of(form.get("op", "again"), ["again"], "an action")
    step = whole_number(form.get("step", ""), 0, _MOST, "A step")
    name = reviews.try_again(get_service(), visitor(), deal, step, home, click)
    return redirect(url_for("play.page", name=name), 303)


def _path(endpoint: str, **values: Any) -> str:
    """Within the site, so that it can be stored wherever the site is mounted."""
    return url_for(endpoint, **values).removeprefix(request.script_root)
