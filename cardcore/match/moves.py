"""Making a decision at a table, for a person or for the computer."""

from collections.abc import Sequence

from cardcore.games import Move
from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.tables.table import Table


def make(
    presenter: AnyPresenter, table: Table[State], match: Match, seat: int, moves: Sequence[Move]
) -> None:
    """Decide for an undecided seat and record what came of it. Raises RefusedError."""
    before, others = match.view(seat), match.undecided
    is_computer = table.company.is_computer(seat)
    match.note_chooser(seat, is_computer=is_computer)
    match.decide(seat, moves)
    for kind, *details in presenter.events(before, moves, match.view(seat)):
        table.record(seat, kind, *details)

    # A page from before this is out of date for the seat itself, and for whoever a person has
    # handed the turn to. A page that left the computer's replies for later is not.
    handed = set() if is_computer else set(match.undecided).difference(others)
    for stale in {seat, *handed}:
        if stale == seat or not match.shows_result(stale, table.company):
            match.numbers[stale] = table.revision + 1
