"""The review of a finished deal, from a table or from the visitor's record."""

from typing import NamedTuple

from flask import abort, redirect, request
from werkzeug.wrappers import Response as Reply

from cardcore.match.played import Played
from cardcore.match.presenters import PRESENTERS
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.match.review.deal import Deal
from cardcore.service import reviews
from cardcore.service.service import Service
from cardcore.service.sharing import preferences_of
from cardcore.tables.forms import InvalidError, RefusedError, is_on, one_of, whole_number
from cardcore.web.replies import visitor
from cardcore.web.tables import Place
from cardcore.web.templating import render

_MOST = 999_999  # more than any match has of deals, or any deal of steps


class Source(NamedTuple):
    """A match, the path that its reviews lie under, and the way back from them."""

    played: Played | None
    path: str
    back: str
    back_label: str


def at_table(service: Service, place: Place) -> Source:
    played = reviews.played_at_table(service, visitor(), place.address)
    return Source(played, place.page, place.page, "Back to the table")


def in_record(service: Service, key: str) -> Source:
    played = reviews.played_in_record(service, visitor(), key)
    return Source(played, f"/record/{key}", "/record", "Back to your record")


def answer(service: Service, source: Source, number: str) -> Reply | str:
    """A GET shows a phase of the deal, and a POST tries it again from a step."""
    deal = _deal(source.played, number)
    try:
        if request.method == "POST":
            return _try_again(service, source, deal)
        return _show(service, source, deal)
    except RefusedError as error:
        abort(400 if isinstance(error, InvalidError) else 409, str(error))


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


def _show(service: Service, source: Source, deal: Deal) -> str:
    phase = whole_number(request.args.get("trick", "0"), 0, deal.tricks, "A trick")
    judges = is_on(request.args.get("judge", "off"), "a setting of judge")
    return render(
        "review/fragment.html" if "HX-Request" in request.headers else "review/page.html",
        review=reviews.review(service, visitor(), deal, phase, judges=judges),
        preferences=preferences_of(service, visitor()),
        deals_url=f"{request.script_root}{source.path}/deals",
        back_url=request.script_root + source.back,
        back_label=source.back_label,
    )


def _try_again(service: Service, source: Source, deal: Deal) -> Reply:
    one_of(request.form.get("op", "again"), ["again"], "an action")
    step = whole_number(request.form.get("step", ""), 0, _MOST, "A step")
    origin = f"{source.path}/deals/{deal.number}?trick={deal.phase_of(step)}"
    name = reviews.try_again(service, visitor(), deal, step, origin)
    return redirect(f"{request.script_root}/play/{name}", 303)
