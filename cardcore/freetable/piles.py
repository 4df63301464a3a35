"""Turning, shuffling and dealing whole piles."""

from cardcore.freetable.model import Shape, Tabletop
from cardcore.freetable.moving import read_count
from cardcore.freetable.picks import check_may_look, picked
from cardcore.freetable.sight import Sight
from cardcore.tables.forms import RefusedError
from cardcore.tables.notice import Notice
from cardcore.tables.table import Command, Outcome, Table


def flip(table: Table[Tabletop], command: Command) -> Outcome:
    """Turn cards over where they lie. A whole squared pile turns as one, so its order reverses."""
    top, seat = table.state, command.seat
    pieces = picked(top, seat, command.argument or command.form.get("card", ""))
    check_may_look(table, seat, pieces)
    for piece in pieces:
        piece.is_up, piece.is_seen = not piece.is_up, True
    if len(pieces) > 1:
        turned = set(pieces)
        for cards in (top.discard, *[p.cards for p in top.felt if p.shape is Shape.SQUARED]):
            if turned.issuperset(cards):
                cards.reverse()
    held = top.hands[seat].cards
    in_hand = [piece for piece in pieces if piece in held]
    in_the_open = [piece for piece in pieces if piece not in held]
    for some, holder in ((in_hand, seat), (in_the_open, None)):
        if some:
            ups = sum(piece.is_up for piece in some)
            table.record(seat, "flip", *Sight.of(top, some, holder), ups, int(some is in_hand))
    return Outcome(step="the flip" if in_the_open or not top.is_shared else "")


def shuffle(table: Table[Tabletop], command: Command) -> Outcome:
    """Shuffle the deck, or the one pile that is picked, which ends face down."""
    top, text = table.state, command.form.get("card") or "deck"
    if text == "deck":
        top.shuffle()
        table.record(command.seat, "shuffle", len(top.deck))
        return Outcome(step="the shuffle")
    pieces = picked(top, command.seat, text)
    cards = next((cards for cards in top.in_the_open() if cards == pieces), None)
    if cards is None:
        raise RefusedError("Pick one whole pile to shuffle.")
    top.shuffle_pile(cards)
    table.record(command.seat, "mix", len(cards))
    return Outcome(step="the shuffle")


def restock(table: Table[Tabletop], command: Command) -> Outcome:
    """Shuffle the discards, but for the top one, into the deck."""
    top = table.state
    pieces = top.discard[:-1]
    if not pieces:
        raise RefusedError("There are no discards under the top one to shuffle back.")
    top.lift(pieces)
    top.deck.extend(piece.face for piece in pieces)
    top.shuffle()
    table.record(command.seat, "restock", len(pieces))
    return Outcome(step="the shuffle")


def deal_all(table: Table[Tabletop], command: Command) -> Outcome:
    """Deal round the table, one card at a time from the dealer's left, or deal none.

    Dealing face down is the dealer's own preference, so it holds only for their own share.
    """
    top = table.state
    each = read_count(top, command.argument or command.form.get("count", ""))
    seats = sorted((n for n, _ in table.company.players()), key=lambda n: n <= command.seat)
    if each * len(seats) > len(top.deck) > 0:
        raise RefusedError(
            f"Cannot deal {each} each: that takes {each * len(seats)} cards, "
            f"and the deck has {len(top.deck)}."
        )
    pieces = top.draw(each * len(seats))
    got = [""] * len(top.hands)  # the codes of what each could see
    for turn, seat in enumerate(seats):
        share = pieces[turn :: len(seats)]
        is_blind = seat == command.seat and command.preferences.face_down
        for piece in share:
            piece.turn(up=not is_blind and command.form.get("side") != "down")
        top.give(seat, share)
        got[seat] = " ".join(piece.face.code for piece in share if piece.is_up)
    top.last_round = each
    table.record(command.seat, "round", each, len(top.deck), *got)
    return Outcome(Notice(marked=[piece.id for piece in share]), "the deal")
