"""Beginning a match, alone or in company."""

from dataclasses import replace
from typing import Any

from cardcore.games.game import news_of
from cardcore.match.model import Match, State, Terms
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.sentences import record_news
from cardcore.match.terms import read_deal
from cardcore.tables import evening
from cardcore.tables.company import Company
from cardcore.tables.forms import RefusedError
from cardcore.tables.powers import announce, beginner
from cardcore.tables.table import Kind, Outcome, Request, Table


def deal(presenter: AnyPresenter, table: Table[State], terms: Terms, seat: int) -> None:
    """Lay a new match on the table, and tell what happens before anyone moves."""
    game = presenter.game(terms.deal or None, **vars(terms.rules))
    number = table.revision + 1
    table.state = Match.begin(game, terms.level, is_practice=terms.is_practice, number=number)
    for kind, *details in presenter.opening_events(table.state.view(None)):
        table.record(seat, kind, *details)
    record_news(table, news_of(game))


def start_in_company(
    presenter: AnyPresenter, kind: Kind[Any], table: Table[State], request: Request
) -> Outcome:
    """The terms are the table's, but a rematch is random."""
    company, terms, is_rematch = table.company, table.state.terms, kind.has_begun(table)
    actor = beginner(kind, table, request.visitor)
    if kind.is_being_played(table):
        raise RefusedError("The match has begun. There can be a rematch when it is over.")
    named = read_deal(request.form, is_practice=terms.is_practice)
    terms = terms._replace(deal=named or ("" if is_rematch else terms.deal))
    outcome = evening.put_away(kind, table, actor)
    if is_rematch:
        evening.seat_for_rematch(company)
    evening.fill_seats(kind, table)
    announce(table, actor, "rematch-begun" if is_rematch else "match-begun")
    deal(presenter, table, terms_for(company, terms), company.seat_of(actor.visitor) or 0)
    return outcome


def terms_for(company: Company, terms: Terms) -> Terms:
    """With as many players as there are seats, if those follow the company."""
    players: dict[str, Any] = {"players": len(company.seats)} if company.sizes else {}
    return terms._replace(rules=replace(terms.rules, **players))
