"""The pages on which a host chooses what a shared table plays next."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.service.kinds import for_company
from cardcore.service.session import Session
from cardcore.tables.evening import next_line
from cardcore.tables.forms import RefusedError
from cardcore.tables.names import isolated
from cardcore.tables.notice import Notice
from cardcore.tables.powers import beginner
from cardcore.tables.scene import company_scene
from cardcore.web import programs
from cardcore.web.forms import submitted
from cardcore.web.friends import shared_table
from cardcore.web.session import get_service, open_session
from cardcore.web.tables import STATUS

bp = Blueprint("next_game", __name__, url_prefix="/t/<code>/next")


@bp.get("")
def page(code: str) -> Reply:
    """The games, or the terms of the one that ``game`` names."""
    session = open_session(shared_table(code), to_look=True)
    session.note_presence()
    return _render(session, request.args.get("game", ""), Notice())


@bp.post("")
def choose(code: str) -> Reply:
    """As ``op=choose`` at the table, but a refusal comes back to the form, to be corrected."""
    address, (form, click) = shared_table(code), submitted()
    session, notice = get_service().act(open_session(address), {**form, "op": "choose"}, click, "")
    if STATUS[notice.outcome] == STATUS["done"]:
        return redirect(url_for("friends.page", code=address.code), 303)
    if session.is_program:
        return programs.table(session, notice, STATUS[notice.outcome])
    return _render(session, form.get("game", ""), notice), STATUS[notice.outcome]


def _render(session: Session, game: str, notice: Notice) -> str:
    playing, table = session.kind, session.table
    try:
        beginner(playing, table, session.visitor)
    except RefusedError as error:
        abort(409, str(error))
    kinds = for_company(get_service().kinds)
    kind, terms = kinds.get(game), None
    if kind and kind.has_computer:
        terms = kind.new().terms._replace(is_practice=False)
        if playing.has_computer:  # the level and practice carry over, and a game's own rules
            rules = table.state.terms.rules if kind is playing else terms.rules
            terms = table.state.terms._replace(rules=rules, deal="")
    return render_template(
        "company/next_terms.html" if kind else "company/next_games.html",
        kinds=kinds.values(),
        kind=kind,
        terms=terms,
        notice=notice,
        playing=playing,
        line=[isolated(person.name) for person in next_line(playing, table)],
        company=company_scene(playing, table, session.visitor),
        url=url_for("friends.act", code=table.company.code),
    )
