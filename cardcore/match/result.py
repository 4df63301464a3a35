"""A shared match's result, as the table's standings keep it."""

from cardcore.match.model import Match, State
from cardcore.match.naming import last_player
from cardcore.match.presenters.base import AnyPresenter
from cardcore.tables.events import Viewer
from cardcore.tables.names import isolated
from cardcore.tables.standings import Result, Side
from cardcore.tables.table import Table


def result_of(presenter: AnyPresenter, table: Table[State], match: Match) -> Result:
    """It holds only what a watcher may know."""
    company, view = table.company, match.view(None)
    people = [last_player(company, match, seat) for seat in range(len(company.seats))]
    names = [person or company.computers[seat] for seat, person in enumerate(people)]
    watcher = Viewer(None, tuple(map(isolated, names)))
    sides = []
    for side in presenter.sides(watcher):
        partner = presenter.partner_of(side.seat, len(names))
        seats = [seat for seat in (side.seat, partner) if seat is not None]
        has_won = side.seat in view.winners
        sides.append(Side(tuple(names[n] for n in seats), view.scores[side.seat], has_won))
    return Result(
        company.match_number,
        presenter.title,
        int(match.moved_at),
        len(view.deal_scores),
        tuple(sides),
        tuple(dict.fromkeys(filter(None, people))),
        presenter.why(view, watcher),
    )
