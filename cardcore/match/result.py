"""A shared match's result, as the table's standings keep it."""

from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.record import seats_played
from cardcore.tables.standings import Result, Side
from cardcore.tables.table import Table


def result_of(presenter: AnyPresenter, table: Table[State], match: Match) -> Result:
    """It holds only what a watcher may know."""
    company, view, watcher = table.company, match.view(None), table.company.viewer(None)
    names = [
        seat.person.name if seat.person else company.computers[n]
        for n, seat in enumerate(company.seats)
    ]
    sides = []
    for side in presenter.sides(watcher):
        seats = [seat for seat in (side.seat, presenter.partner_of(side.seat)) if seat is not None]
        has_won = side.seat in view.winners
        sides.append(Side(tuple(names[n] for n in seats), view.scores[side.seat], has_won))
    return Result(
        company.match_number,
        presenter.title,
        int(match.moved_at),
        len(view.deal_scores),
        tuple(sides),
        tuple(names[seat] for seat in seats_played(table, match)),
        presenter.why(view, watcher),
    )
