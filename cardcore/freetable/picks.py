"""Which cards a form means: ``ID``, ``run:ID``, ``pile:ID``, ``hand`` or ``felt``, or several."""

from cardcore.freetable.model import Piece, Tabletop
from cardcore.tables.forms import InvalidError, RefusedError
from cardcore.tables.names import isolated
from cardcore.tables.table import Table


def picked(top: Tabletop, seat: int, text: str) -> list[Piece]:
    """The cards, each once, left where they lie. Raises RefusedError unless the seat may."""
    words = dict.fromkeys(text.split())
    if not words:
        raise InvalidError("That action needs a card.")
    if "deck" in words:
        raise RefusedError("Pick the deck by itself, or only other cards.")
    return list(dict.fromkeys(piece for word in words for piece in _meant(top, seat, word)))


def find(top: Tabletop, seat: int, id: str) -> tuple[list[Piece], int]:
    """The pile or hand that holds the card, and its place there. Raises RefusedError.

    A card in another's hand is refused in the same words as one that never was.
    """
    hand = top.hands[seat]
    for cards in (hand.cards, *top.in_the_open()):
        for place, piece in enumerate(cards):
            if piece.id == id:
                if cards is hand.cards:
                    check_shown(top, seat)
                return cards, place
    if top.is_shared:
        raise RefusedError("That card is no longer there: someone may have taken it first.")
    raise RefusedError("That card is no longer on this table. Here is the table as it is now.")


def check_shown(top: Tabletop, seat: int) -> None:
    """Raises RefusedError if the seat's hand is hidden."""
    if top.hands[seat].is_hidden:
        raise RefusedError("The hand is hidden. Show it first.")


def check_unmoved(top: Tabletop, pieces: list[Piece], grabbed_at: str) -> None:
    """Raises RefusedError unless one of the cards is still at ``discard``, or a pile's ``X Y``."""
    places = [("discard", top.discard), *((f"{p.x} {p.y}", p.cards) for p in top.felt)]
    if not any(name == grabbed_at and set(cards) & set(pieces) for name, cards in places):
        raise RefusedError("Someone else has moved that first.")


def check_may_look(table: Table[Tabletop], seat: int, pieces: list[Piece]) -> None:
    """Raises RefusedError if one lies face down under the name of someone else at the table."""
    others = {person.name for n, person in table.company.players() if n != seat}
    hidden = {piece for piece in pieces if not piece.is_up}
    for pile in table.state.felt:
        if pile.owner in others and not hidden.isdisjoint(pile.cards):
            raise RefusedError(f"Only {isolated(pile.owner)} can look at that.")


def _meant(top: Tabletop, seat: int, word: str) -> list[Piece]:
    if word == "hand":
        check_shown(top, seat)
        return _some(top.hands[seat].in_order(), "The hand is empty.")
    if word == "felt":
        return _some([piece for pile in top.felt for piece in pile.cards], "The felt is empty.")
    reach, _, id = word.rpartition(":")
    cards, place = find(top, seat, id)
    if not reach:
        return [cards[place]]
    if reach not in ("run", "pile") or cards is top.hands[seat].cards:
        raise InvalidError("Only a pile can be picked whole, or from a card up.")
    if reach == "run":
        return cards[place:]
    # A pile is named by its top card, so that nobody takes more or less than they saw.
    if place != len(cards) - 1:
        raise RefusedError("That pile has just changed. Here it is as it is now.")
    return cards


def _some(pieces: list[Piece], otherwise: str) -> list[Piece]:
    if not pieces:
        raise RefusedError(otherwise)
    return pieces
