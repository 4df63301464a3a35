"""The review of a finished deal. A GET shows a trick of it, and a POST tries it again."""

from urllib.parse import quote

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.match.played import Played
from cardcore.match.presenters import PRESENTERS
from cardcore.match.presenters.tricks import TrickPresenter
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
    played = reviews.played_at_table(open_session(own_match(name)))
    return _answer(_deal(played, number), url_for("play.page", name=name), "the table")


@bp.route("/t/<code>/deals/<number>", methods=["GET", "POST"])
def shared(code: str, number: str) -> Reply:
    address = shared_table(code)
    played = reviews.played_at_table(open_session(address))
    return _answer(_deal(played, number), url_for("friends.page", code=address.code), "the table")


@bp.route("/record/<key>/deals/<number>", methods=["GET", "POST"])
def recorded(key: str, number: str) -> Reply:
    played = reviews.played_in_record(get_service(), visitor(), key)
    return _answer(_deal(played, number), url_for("record.page"), "your record")


def _deal(played: Played | None, number: str) -> Deal:
    if played is None:
        abort(404, "There is no match of Hearts or Spades here to review.")
    presenter = PRESENTERS[played.game.name]
    assert isinstance(presenter, TrickPresenter)
    try:
        wanted = whole_number(number, 1, _MOST, "A deal")
    except InvalidError as error:
        abort(404, str(error))
    if wanted > len(played.game.deal_scores):
        reason = f"Deal {wanted} of this match has not been played to its end, so it has no review."
        abort(404, f"{reason} Earlier matches are in your record.")
    try:
        return Deal(presenter, played, wanted)
    except (ValueError, KeyError):
        abort(404, f"Deal {wanted} has no review, because the match’s list of moves is damaged.")


def _answer(deal: Deal, back_url: str, back_to: str) -> Reply:
    if request.method == "POST":
        return _try_again(deal)
    phase = whole_number(request.args.get("trick", "0"), 0, deal.tricks, "A trick")
    judges = is_on(request.args.get("judge", "off"), "a setting of judge")
    return render_template(
        "review/fragment.html" if is_from_htmx() else "review/page.html",
        review=reviews.review(get_service(), visitor(), deal, phase, judges=judges),
        preferences=preferences_of(get_service().store, visitor()),
        deals_url=request.script_root + _deals_path(),
        back_url=back_url,
        back_label=f"Back to {back_to}",
    )


def _try_again(deal: Deal) -> Reply:
    form, click = submitted()
    one_of(form.get("op", "again"), ["again"], "an action")
    step = whole_number(form.get("step", ""), 0, _MOST, "A step")
    origin = f"{_deals_path()}/{deal.number}?trick={deal.phase_of(step)}"
    name = reviews.try_again(get_service(), visitor(), deal, step, origin, click)
    return redirect(url_for("play.page", name=name), 303)


def _deals_path() -> str:
    return quote(request.path.rpartition("/")[0])
