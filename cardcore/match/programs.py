"""A program's place in a match. It reads no result, but leaves people the time to read theirs."""

import time
from dataclasses import replace

from cardcore.games.game import view_after
from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.tables.company import Company
from cardcore.tables.preferences import PACES
from cardcore.tables.table import Position, Table


def position_of(presenter: AnyPresenter, table: Table[State], seat: int | None) -> Position:
    """Its view is as if the first moves of a pass had been played, as in the library."""
    match, name = table.state, presenter.game.name
    if not isinstance(match, Match):
        return Position(name)
    if seat is None or not may_move(table.company, match, seat):
        view = replace(match.view(seat), legal_moves=())
    elif begun := match.moves_begun(seat):
        view = view_after(match.game, seat, begun)
    else:
        view = match.view(seat)
    return Position(name, view, 0 if seat is None else match.numbers[seat], match.is_over)


def may_move(company: Company, match: Match, seat: int) -> bool:
    is_held = is_paused(company, match) if company.is_program(seat) else match.shows_result(seat)
    return seat in match.undecided and not is_held


def is_paused(company: Company, match: Match) -> bool:
    """Whether all the people are reading a result, and so programs and the computer wait."""
    people = [seat for seat, person in company.players() if not person.is_program]
    if len(people) < len(company.players()):  # whoever has yet to move may be a program too
        people = [seat for seat in people if any(each.seat == seat for each in match.choosers)]
    return bool(people) and all(map(match.shows_result, people))


def delay(presenter: AnyPresenter, table: Table[State]) -> float:
    """The seconds that people still need to take in a finished trick, or the like."""
    match, company = table.state, table.company
    people = [p for n, p in company.players() if not (p.is_program or company.is_away(n))]
    if not (people and isinstance(match, Match) and match.undecided):
        return 0
    if not presenter.lingers(match.view(match.undecided[0])):
        return 0
    pause = min(max(PACES[person.pace] for person in people), PACES["slow"])
    return min(max(match.moved_at + pause - time.time(), 0), pause)
