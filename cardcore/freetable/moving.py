"""Moving cards. There is one idea: some cards go to a place, one way up."""

from cardcore.freetable.columns import felt_of
from cardcore.freetable.model import Piece, Shape, Tabletop
from cardcore.freetable.picks import check_may_look, check_unmoved, picked
from cardcore.freetable.places import IN_THE_DECK, Target, check_goes_somewhere, put, read_target
from cardcore.freetable.sight import Sight
from cardcore.tables.forms import (
    InvalidError,
    RefusedError,
    one_of,
    whole_number,
)
from cardcore.tables.notice import Notice
from cardcore.tables.table import Command, Outcome, Table


def deal(table: Table[Tabletop], command: Command) -> Outcome:
    top, count = table.state, 1
    if command.form["op"] != "deal":
        count = read_count(top, command.argument)
    pieces = top.draw(count)
    for piece in pieces:
        piece.turn(up=not command.preferences.face_down)
    top.give(command.seat, pieces)
    table.record(command.seat, "deal", *Sight.of(top, pieces, command.seat), len(top.deck))
    step = "the draw" if top.is_shared else "the deal"  # in company a deal is to everyone
    return Outcome(Notice(marked=[piece.id for piece in pieces]), step)


def remove(table: Table[Tabletop], command: Command) -> Outcome:
    pieces = picked(table.state, command.seat, command.argument)
    target = Target("discard")
    up = _side(table.state, command, pieces, target)
    _carry(table, command.seat, pieces, target, up, kind="remove")
    return Outcome(step="the discard")


def move(table: Table[Tabletop], command: Command) -> Outcome:
    """``move`` with the field ``to``, or ``move:PLACE``, which one button can say by itself."""
    top, form = table.state, command.form
    if not form.get("card", "").strip():
        raise InvalidError("That action needs a card.")
    target = read_target(table, command.seat, command.argument or form.get("to", ""), form)
    if form["card"] != "deck":
        pieces = picked(top, command.seat, form["card"])
        up = _side(top, command, pieces, target)
        if form.get("side") == "usual" and _would_bury_a_trick(table, command.seat, pieces, target):
            target = Target("felt")
        if "from" in form and top.is_shared:
            check_unmoved(top, pieces, form["from"])
    elif target.place in ("deck", "shuffled"):
        raise RefusedError("That card is already on top of the deck.")
    else:
        pieces = top.draw(read_count(top, form.get("count", "1")))
        if (up := _side(top, command, pieces, target)) is None:
            up = not command.preferences.face_down and target.place != Shape.SQUARED
        if target.place == Shape.ROW and len(pieces) == 1 and not target.wish:
            target = target._replace(onto=_last_row(top))
    _carry(table, command.seat, pieces, target, up)
    return Outcome(step="the move")


def draw(table: Table[Tabletop], command: Command) -> Outcome:
    """The top card of what is picked goes into the hand, face up."""
    pieces = picked(table.state, command.seat, command.form.get("card", ""))[-1:]
    _carry(table, command.seat, pieces, Target("hand", command.seat), True)
    return Outcome(Notice(marked=[pieces[0].id]), "the draw")


def burn(table: Table[Tabletop], command: Command) -> Outcome:
    _carry(table, command.seat, table.state.draw(1), Target("discard"), False)
    return Outcome(step="the burnt card")


def turn_up(table: Table[Tabletop], command: Command) -> Outcome:
    """Turn cards from the deck onto the discards: as many as are asked for, or are left.

    In patience an empty deck takes them back, so that every click on the deck is the same op.
    """
    top = table.state
    if not top.deck and felt_of(top).recycles:
        return recycle(table, command)
    count = min(read_count(top, command.argument or "1"), len(top.deck))
    _carry(table, command.seat, top.draw(count), Target("discard"), True)
    return Outcome(step="the turn")


def recycle(table: Table[Tabletop], command: Command) -> Outcome:
    """Turn the discards over and put them under the deck, to come again in the same order."""
    top = table.state
    if not top.discard:
        raise RefusedError("There are no discards to turn over.")
    table.record(command.seat, "recycle", len(top.discard))
    top.deck[:0] = [piece.face for piece in reversed(top.discard)]
    top.discard.clear()
    return Outcome(step="turning the discards over")


def gather(table: Table[Tabletop], command: Command) -> Outcome:
    """Make one squared pile of all that is on the felt."""
    pieces = picked(table.state, command.seat, "felt")
    _carry(table, command.seat, pieces, Target(Shape.SQUARED), None)
    return Outcome(step="gathering the felt")


def return_hand(table: Table[Tabletop], command: Command) -> Outcome:
    """Shuffle the whole hand back into the deck."""
    _carry(table, command.seat, picked(table.state, command.seat, "hand"), Target("shuffled"), None)
    return Outcome(step="the shuffle")


def read_count(top: Tabletop, text: str) -> int:
    """Raises InvalidError unless the pack has that many cards."""
    return whole_number(text, 1, top.pack.size, "The number of cards to deal")


def _side(top: Tabletop, command: Command, pieces: list[Piece], target: Target) -> bool | None:
    """Whether the cards are to land face up; None to leave them as they are.

    Among friends, the ``usual`` side is up for cards that one picks up. It is down for cards put
    on a face-down pile, and for a hand that is thrown in: the whole of it, unless it is spread
    out, or several cards that go onto the discards or into a pile.
    """
    side = one_of(command.form.get("side") or "same", ("same", "usual", "up", "down"), "a side")
    if side in ("up", "down"):
        return side == "up"
    if side == "same" or not top.is_shared or command.form.get("card") == "deck":
        return None
    if target.seat is not None:
        return target.seat == command.seat or None
    hand = top.hands[command.seat].cards
    held = sum(piece in hand for piece in pieces)
    if held and target.onto and not target.onto[-1].is_up:
        return False
    is_whole = "hand" in command.form.get("card", "").split()
    is_spread = target.place in (Shape.ROW, Shape.COLUMN)
    is_stacked = target.place in ("discard", Shape.SQUARED)
    return False if (held > 1 and is_stacked) or (is_whole and not is_spread) else None


def _would_bury_a_trick(
    table: Table[Tabletop], seat: int, pieces: list[Piece], target: Target
) -> bool:
    """Whether a card is being played onto the one that someone else has played."""
    top, own_name = table.state, dict(table.company.players())[seat].name
    pile = next((pile for pile in top.felt if pile.cards is target.onto), None)
    if not pile or pile.owner in ("", own_name) or pile.shape is not Shape.SQUARED:
        return False
    is_one_on_one = len(pieces) == len(pile.cards) == 1
    return is_one_on_one and pile.cards[0].is_up and pieces[0] in top.hands[seat].cards


def _last_row(top: Tabletop) -> list[Piece] | None:
    """One card is no row, so from the deck it joins the last, as the river joins the flop."""
    rows = [pile.cards for pile in top.felt if pile.shape is Shape.ROW and not pile.owner]
    return rows[-1] if rows else None


def _carry(
    table: Table[Tabletop],
    seat: int,
    pieces: list[Piece],
    target: Target,
    up: bool | None,
    kind: str = "move",
) -> None:
    """Move the cards in one step, so that nobody sees a side that its owner did not choose."""
    top = table.state
    origin = _origin(top, seat, pieces)
    check_goes_somewhere(top, pieces, target)
    if target.seat is not None:
        check_may_look(table, target.seat, pieces)
    elif up and target.place not in IN_THE_DECK:
        check_may_look(table, seat, pieces)
    also = ""
    if top.is_shared and target.seat is not None and all(piece.is_up for piece in pieces):
        also = {"hand": str(seat), "felt": "*", "discard": "*"}.get(origin, "")
    for piece in pieces:
        if target.place in IN_THE_DECK:
            piece.is_up = False
        elif up is not None:
            piece.turn(up=up)
    person = table.company.seats[seat].person
    where = put(top, pieces, target, person.name if person and origin == "hand" else "")
    sight = Sight.of(top, pieces, target.seat, also=also)
    if target.place == "shuffled":
        table.record(seat, "return", *sight)
    else:
        table.record(seat, kind, *sight, origin, *where)


def _origin(top: Tabletop, seat: int, pieces: list[Piece]) -> str:
    """Where the cards are, or "" if in more places than one."""
    places = dict.fromkeys(top.hands[seat].cards, "hand") | dict.fromkeys(top.discard, "discard")
    places |= {piece: "felt" for pile in top.felt for piece in pile.cards}
    origins = {places.get(piece, "deck") for piece in pieces}
    return origins.pop() if len(origins) == 1 else ""
