"""Typed cards: each is fetched into the hand from wherever it is, or discarded from there."""

from collections.abc import Collection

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
            added[_fetch(top, seat, change, added)] = None
        else:
            dropped[_drop(top, seat, change, dropped)] = None
    for kind, pieces in (("fetch", added), ("drop", dropped)):
        if pieces:
            table.record(seat, kind, *Sight.of(top, list(pieces), seat))
    return Outcome(Notice(marked=[piece.id for piece in added]), "the typed cards")


def _fetch(top: Tabletop, seat: int, change: Change, added: Collection[Piece]) -> Piece:
    """One more copy: from the deck if it has one, and from the hand itself as a last resort."""
    if face := next((face for face in _faces(change) if face in top.deck), None):
        top.deck.remove(face)
        piece = Piece(new_id(), face)
    else:
        held = top.hands[seat].cards
        places = (*top.in_the_open(), [piece for piece in held if piece not in added])
        copies = [piece for cards in places for piece in _copies(cards, change)]
        if not copies:
            _check_not_repeated(change, added, "this pack")
            raise _cannot(change, f"this pack has no {_name(change)}")
        piece = copies[0]
        top.lift([piece])
    piece.turn(up=True)
    top.give(seat, [piece])
    return piece


def _drop(top: Tabletop, seat: int, change: Change, dropped: Collection[Piece]) -> Piece:
    if not (copies := _copies(top.hands[seat].cards, change)):
        _check_not_repeated(change, dropped, "the hand")
        raise _cannot(change, f"the {_name(change)} is not in the hand")
    piece = copies[0]
    top.lift([piece])
    top.discard.append(piece)
    return piece


def _check_not_repeated(change: Change, done: Collection[Piece], source: str) -> None:
    """Call when no copy is left. Raises RefusedError if the list itself has used them up."""
    if count := len(_copies(done, change)):
        times, most = ("twice", "one") if count == 1 else (f"{count + 1} times", count)
        raise _cannot(change, f"the {_name(change)} is named {times}, and {source} has only {most}")


def _cannot(change: Change, cause: str) -> RefusedError:
    return RefusedError(f"Cannot do {quoted(change.text)}: {cause}.")


def _copies(pieces: Collection[Piece], change: Change) -> list[Piece]:
    return [piece for piece in pieces if piece.face.code in change.codes]


def _name(change: Change) -> str:
    return _faces(change)[0].name if len(change.codes) == 1 else "joker"


def _faces(change: Change) -> list[Face]:
    return [FACE_BY_CODE[code] for code in change.codes]
