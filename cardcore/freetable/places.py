"""The places that cards can go to: reading one from a form, and putting cards there."""

from typing import NamedTuple

from cardcore.freetable.columns import felt_of
from cardcore.freetable.felt import Spot
from cardcore.freetable.model import Piece, Pile, Shape, Tabletop
from cardcore.freetable.picks import find
from cardcore.tables.forms import (
    Form,
    RefusedError,
    finite_number,
    one_of,
    whole_number,
)
from cardcore.tables.table import Table

IN_THE_DECK = ("deck", "under", "shuffled")
_PLACES = (*IN_THE_DECK, "hand", "felt", "discard", *Shape, "on", "cell", "seat")


class Target(NamedTuple):
    """Where cards are to go."""

    place: str  # "hand", "felt", "discard", "on", a shape, or one of IN_THE_DECK
    seat: int | None = None  # whose hand
    onto: list[Piece] | None = None  # which pile
    wish: Spot | None = None


def read_target(table: Table[Tabletop], seat: int, text: str, form: Form) -> Target:
    top = table.state
    place, _, which = text.partition(":")
    one_of(place if place in ("on", "cell", "seat") else text, _PLACES, "a place")
    wished = (finite_number(form.get(axis, "50"), "A position") for axis in "xy")
    x, y = (round(min(max(per_cent, 0.0), 100.0), 2) for per_cent in wished)
    if place == "hand":
        return Target(place, seat)
    if place == "seat":
        other = whole_number(which, 0, len(top.hands) - 1, "A seat")
        if not table.company.seats[other].player:
            raise RefusedError("Nobody is sitting there.")
        return Target("hand", other)
    if place == "on":
        cards, _ = find(top, seat, which)
        if cards is top.hands[seat].cards:
            return Target("hand", seat)
        return Target("discard") if cards is top.discard else Target(place, onto=cards)
    if place == "cell":
        return Target("felt", wish=felt_of(top).cell(which))
    return Target(place, wish=(x, y) if "x" in form or "y" in form else None)


def check_goes_somewhere(top: Tabletop, pieces: list[Piece], target: Target) -> None:
    if target.seat is not None:
        there, where = top.hands[target.seat].cards, "in the hand"
    elif target.place == "discard":
        there, where = top.discard, "in the discard pile"
    else:
        there, where = target.onto or [], "on that pile"
    if set(there).issuperset(pieces):
        which = "That card is" if len(pieces) == 1 else "Those cards are"
        raise RefusedError(f"{which} already {where}.")


def put(top: Tabletop, pieces: list[Piece], target: Target, owner: str) -> tuple[str | int, ...]:
    """Returns where they went, as an event's details. A pile that they begin is the owner's."""
    whole = next((pile for pile in top.felt if pile.cards == pieces), None)
    if target.onto is not None:
        there = set(target.onto)
        pieces = [piece for piece in pieces if piece not in there]
    top.lift(pieces)
    if target.seat is not None:
        top.give(target.seat, pieces)
        return "hand", target.seat
    if target.onto is not None:
        _add(top, next(pile for pile in top.felt if pile.cards is target.onto), pieces, owner)
    elif target.place == "discard":
        top.discard.extend(pieces)
    elif target.place == "under":
        top.deck[:0] = [piece.face for piece in pieces]
    elif target.place in IN_THE_DECK:
        top.deck.extend(piece.face for piece in pieces)
        if target.place == "shuffled":
            top.shuffle()
    else:
        return _lay(top, pieces, target, owner, whole)
    return (target.place,)


def _lay(
    top: Tabletop, pieces: list[Piece], target: Target, owner: str, was: Pile | None
) -> tuple[str | int, ...]:
    """Begin a pile, or lay down again one that ``was`` lifted whole."""
    if target.place == "felt":
        shape = was.shape if was else Shape.ROW if len(pieces) > 1 else Shape.SQUARED
    else:
        shape = Shape(target.place)
    felt = felt_of(top)
    owner, tricks = (was.owner, was.tricks) if was else (owner, 0)
    if was and target.place != "felt" and not target.wish:  # it only changes its shape
        pile = felt.lay(pieces, shape, (was.x, was.y), owner, tricks)
        felt.clear(pile)
    else:
        pile = felt.lay(pieces, shape, target.wish, owner, tricks)
    return felt.where(pile, str(target.place))


def _add(top: Tabletop, pile: Pile, pieces: list[Piece], owner: str) -> None:
    """A face-up squared pile that others play on is nobody's. Any other may have to move."""
    pile.cards.extend(pieces)
    if pile.shape is not Shape.SQUARED:
        felt_of(top).clear(pile)
    elif pile.owner != owner and pile.cards[0].is_up:
        pile.owner = ""
