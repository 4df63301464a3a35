"""Making a decision at a table, for a person or for the computer."""

from collections.abc import Sequence

from cardcore.games import Move
from cardcore.match.arranging import keep_orders
from cardcore.match.model import Match, State
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.record import enter_in_records
from cardcore.match.sentences import record_news
from cardcore.tables.table import Table


def make(
    presenter: AnyPresenter, table: Table[State], match: Match, seat: int, moves: Sequence[Move]
) -> None:
    """Decide for an undecided seat and record what came of it."""
    before, others, company = match.view(seat), match.undecided, table.company
    person = None if company.is_computer(seat) else company.seats[seat].person
    match.note_chooser(seat, person.name if person else None)
    news = match.decide(seat, moves)
    for kind, *details in presenter.events(before, moves, match.view(seat)):
        table.record(seat, kind, *details)
    record_news(table, news)
    is_new_deal = len(match.game.deal_scores) > len(before.deal_scores)
    keep_orders(presenter, match, is_new_deal=is_new_deal)
    if is_new_deal:
        _end_deal(table, match, seat)

    # A page from before this is out of date for the seat itself, and for whoever is handed the
    # turn. Alone, a page that left the computer's replies for later is not.
    handed = set(match.undecided).difference(others) if company.is_shared else set()
    for stale in {seat, *handed}:
        if stale == seat or not match.shows_result(stale):
            match.numbers[stale] = table.revision + 1


def play_out(table: Table[State], match: Match, seat: int) -> None:
    """At that seat's wish, play everyone's cards to the end of a deal that they cannot change."""
    game, deals = match.game, len(match.game.deal_scores)
    while len(game.deal_scores) == deals:
        match.note_chooser(game.turn, None)
        match.decide(game.turn, game.legal_moves()[:1])
    match.numbers = [table.revision + 1] * len(match.numbers)
    table.record(seat, "played-out")
    _end_deal(table, match, seat)


def _end_deal(table: Table[State], match: Match, seat: int) -> None:
    table.record(seat, "deal-ended")
    enter_in_records(table, match)
