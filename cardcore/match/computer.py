"""The moves that the server makes: the computer's, and forced cards for those who wish it."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

from cardcore.bots.levels import decide
from cardcore.games import Move, View
from cardcore.match import moves
from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.programs import is_paused
from cardcore.tables.preferences import PACES, Preferences
from cardcore.tables.table import ComputerMove, Question, Table

_LONGEST_IN_COMPANY = 20  # seconds for which one person's speed may hold up the others


def computer_moves(
    presenter: AnyPresenter, table: Table[State], viewer: int | None, wishes: Preferences
) -> list[ComputerMove]:
    """A move for each seat that the server is to decide for.

    While a person has to decide too, or all are reading a result, they are only thought about.
    The computer never plays on by itself once everyone has left.
    """
    match, company = table.state, table.company
    if not (isinstance(match, Match) and (players := company.players())):
        return []
    paces = [p.pace if company.is_shared else wishes.pace for _, p in players if not p.is_program]
    undecided = match.undecided
    seats = [seat for seat in undecided if company.is_computer(seat)]
    if wishes.forced and undecided == [viewer] and match.is_forced(undecided[0]):
        seats = undecided
    if not seats:
        return []
    due = math.inf
    if seats == undecided and not is_paused(company, match):
        pause = max((PACES[pace] for pace in paces), default=0)
        if not company.is_computer(seats[0]):  # one who asked for this has no need to call for it
            pause = min(pause, PACES["slow"])
        pause *= 2 if presenter.lingers(match.view(seats[0])) else 1
        due = match.moved_at + (min(pause, _LONGEST_IN_COMPANY) if len(players) > 1 else pause)
    return [
        ComputerMove(_question(match, seat), partial(_apply, presenter, table, match, seat), due)
        for seat in seats
    ]


def _question(match: Match, seat: int) -> Question:
    view = match.view(seat)
    is_quick = match.level == "casual" or len(view.legal_moves) == 1
    return Question(think, (view, match.seed_for(seat), match.level), is_quick)


def think(view: View, seed: str, level: str) -> tuple[Move, ...]:
    """The computer's decision, which is the same for the same arguments."""
    return decide(view, Random(seed), level)


def _apply(
    presenter: AnyPresenter, table: Table[State], match: Match, seat: int, chosen: Sequence[Move]
) -> bool:
    if not table.company.is_computer(seat):
        table.record(seat, "forced")
    moves.make(presenter, table, match, seat, chosen)
    return not any(match.chosen)
