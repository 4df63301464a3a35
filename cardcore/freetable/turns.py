"""What people who take turns need: a pile for the tricks that each wins, and a marker."""

from cardcore.freetable.columns import felt_of
from cardcore.freetable.model import Piece, Shape, Tabletop
from cardcore.freetable.picks import picked
from cardcore.tables.company import Company
from cardcore.tables.forms import RefusedError, whole_number
from cardcore.tables.table import Command, Outcome, Table


def take_trick(table: Table[Tabletop], command: Command) -> Outcome:
    """Put the picked cards, or else the trick, face down on the taker's pile of tricks."""
    top, text = table.state, command.form.get("card", "")
    pieces = picked(top, command.seat, text) if text.strip() else trick_at(top)
    if not pieces:
        raise RefusedError("There is no trick to take: play to the felt or the discards first.")
    felt, name = felt_of(top), dict(table.company.players())[command.seat].name
    top.lift(pieces)
    for piece in pieces:
        piece.is_up = False
    if pile := felt.tricks_of(name):
        pile.cards.extend(pieces)
    else:
        pile = felt.lay(list(pieces), Shape.SQUARED, None, name)
    pile.tricks += 1
    felt.clear(pile)
    table.record(command.seat, "trick", pile.tricks)
    return Outcome(step="taking the trick")


def trick_at(top: Tabletop) -> list[Piece]:
    """The face-up cards that have been played to the felt, or else those of the discards.

    Rows are melds, and a lone card that came from no hand, such as a trump, was not played.
    """
    piles = [pile for pile in top.felt if pile.shape is Shape.SQUARED and not pile.tricks]
    played = [piece for pile in piles if pile.owner or pile.cards[1:] for piece in pile.cards]
    for cards in (played, top.discard):
        if len(trick := [piece for piece in cards if piece.is_up]) > 1:
            return trick
    return []


def pass_marker(table: Table[Tabletop], command: Command) -> Outcome:
    """``marker:SEAT`` gives it to that person, ``marker`` to the next, ``marker:off`` to nobody."""
    top, company = table.state, table.company
    if command.argument == "off":
        top.marker = None
    elif command.argument:
        top.marker = whole_number(command.argument, 0, len(top.hands) - 1, "A seat")
        if not company.seats[top.marker].player:
            raise RefusedError("Nobody is sitting there.")
    else:
        top.marker = command.seat if top.marker is None else next_player(company, top.marker)
    table.record(command.seat, "marker", -1 if top.marker is None else top.marker)
    return Outcome(step="passing the marker")


def next_player(company: Company, seat: int) -> int:
    """The person on that seat's left. If nobody is playing, the seat itself."""
    return min((n for n, _ in company.players()), key=lambda n: n <= seat, default=seat)
