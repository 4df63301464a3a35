"""Typed cards: each is fetched into the hand from wherever it is, or discarded from there."""

from cardcore.freetable.deals import check_alone
from cardcore.freetable.model import Piece, Tabletop, new_id
from cardcore.freetable.sight import Sight
from cardcore.notation import Change, NotationError, read_changes
from cardcore.packs import FACE_BY_CODE, Face
from cardcore.tables.forms import RefusedError, within_limit
from cardcore.tables.notice import Notice
from cardcore.tables.table import Command, Outcome, Table
from cardcore.wording import quoted

LONGEST_TYPED_TEXT = 2000


def apply(table: Table[Tabletop], command: Command) -> Outcome:
    top, seat = table.state, command.seat
    check_alone(top, "A list of typed cards")
    text = within_limit(command.form.get("cards", ""), LONGEST_TYPED_TEXT, "A list of cards")
    try:
        changes = read_changes(text)
    except NotationError as error:
        raise RefusedError(str(error)) from error
    if not changes:
        raise RefusedError("Type some cards first, such as +QC -3C or queen of spades.")
    added: dict[Piece, None] = {}
    dropped: dict[Piece, None] = {}
    for change in changes:
        if change.adds:
            added[_fetch(top, seat, change)] = None
        else:
            dropped[_drop(top, seat, change)] = None
    for kind, pieces in (("fetch", added), ("drop", dropped)):
        if pieces:
            table.record(seat, kind, *Sight.of(top, list(pieces), seat))
    return Outcome(Notice(marked=[piece.id for piece in added]), "the typed cards")


def _fetch(top: Tabletop, seat: int, change: Change) -> Piece:
    """One copy: from the deck if it has one, and from the hand itself only if all are there."""
    if face := next((face for face in _faces(change) if face in top.deck), None):
        top.deck.remove(face)
        piece = Piece(new_id(), face)
    else:
        places = (*top.in_the_open(), top.hands[seat].cards)
        copies = [piece for cards in places for piece in cards if piece.face.code in change.codes]
        if not copies:
            raise RefusedError(
                f"Cannot do {quoted(change.text)}: this pack has no {_name(change)}."
            )
        piece = copies[0]
        top.lift([piece])
    piece.turn(up=True)
    top.give(seat, [piece])
    return piece


def _drop(top: Tabletop, seat: int, change: Change) -> Piece:
    piece = next(
        (piece for piece in top.hands[seat].cards if piece.face.code in change.codes), None
    )
    if piece is None:
        raise RefusedError(
            f"Cannot do {quoted(change.text)}: the {_name(change)} is not in the hand."
        )
    top.lift([piece])
    top.discard.append(piece)
    return piece


def _name(change: Change) -> str:
    return _faces(change)[0].name if len(change.codes) == 1 else "joker"


def _faces(change: Change) -> list[Face]:
    return [FACE_BY_CODE[code] for code in change.codes]
