"""The pages round shared tables: finding one, opening one, and moving a seat."""

from flask import Response, abort, redirect, request
from werkzeug.wrappers import Response as Reply

from cardcore.service import sharing
from cardcore.service.service import Service
from cardcore.tables.forms import InvalidError, RefusedError
from cardcore.tables.notice import Notice
from cardcore.tables.seating import seat_of_key
from cardcore.web.limits import count_new_table
from cardcore.web.replies import visitor
from cardcore.web.tables import Place, shared_table, submitted
from cardcore.web.templating import render


def show(service: Service) -> Reply:
    """Go to the table of a typed code, or offer a new table of a game, or else list the choices."""
    if "code" in request.args:
        place = shared_table(service, request.args["code"])
        return redirect(request.script_root + place.page, 303)
    return _page(service, request.args.get("game", ""), Notice(), 200)


def open_table(service: Service) -> Reply:
    """Make the table and go to it, or give the form back with what was wrong."""
    form = submitted()
    count_new_table()
    try:
        code = sharing.open_table(service, visitor(), form)
    except RefusedError as error:
        notice = Notice(str(error), outcome="refused", draft=form)
        status = 400 if isinstance(error, InvalidError) else 409
        return _page(service, form.get("game", ""), notice, status)
    return redirect(f"{request.script_root}/t/{code}", 303)


def offer_seat(service: Service, place: Place, key: str) -> str:
    """What a private link opens. The seat moves only when the offer is taken."""
    session = service.open(visitor(), place.address)
    company = session.table.company
    if (seat := seat_of_key(company, key)) is None:
        abort(404, "That private link has been used or replaced. Ask the host for a seat.")
    url, title = request.script_root + place.action, session.kind.title
    return render("company/claim.html", name=company.name_of(seat), title=title, key=key, url=url)


def _page(service: Service, game: str, notice: Notice, status: int) -> Reply:
    kinds = {name: kind for name, kind in service.kinds.items() if kind.can_be_shared}
    if game in kinds:
        name = notice.draft.get("name", sharing.preferences_of(service, visitor()).name)
        page = render("company/new.html", kind=kinds[game], notice=notice, name=name)
    else:
        tables = list(sharing.tables_of(service, visitor()))
        page = render("company/friends.html", kinds=kinds.values(), notice=notice, tables=tables)
    return Response(page, status)
