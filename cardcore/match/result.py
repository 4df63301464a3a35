"""A shared match's result, as the table's standings keep it."""

from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.tables.company import Company
from cardcore.tables.events import Viewer
from cardcore.tables.names import isolated
from cardcore.tables.standings import Result, Side
from cardcore.tables.table import Table


def result_of(presenter: AnyPresenter, table: Table[State], match: Match) -> Result:
    """It holds only what a watcher may know."""
    company, view = table.company, match.view(None)
    people = [_person_at(company, match, seat) for seat in range(len(company.seats))]
    names = [person or company.computers[seat] for seat, person in enumerate(people)]
    watcher = Viewer(None, tuple(map(isolated, names)))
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
        tuple(dict.fromkeys(filter(None, people))),
        presenter.why(view, watcher),
    )


def _person_at(company: Company, match: Match, seat: int) -> str:
    """The name of the last person who played the seat, whoever has it now; "" for none."""
    names = [chooser.name for chooser in match.choosers if chooser.seat == seat]
    if not names and (person := company.seats[seat].person):  # its turn never came
        return person.name
    return next(filter(None, reversed(names)), "")
