"""What the person at a table may know of it. Templates see this, and never the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.hand import Hand
from cardcore.orderings import ORDERINGS
from cardcore.table.model import AS_DEALT, Piece, Place, Table


class CardView(NamedTuple):
    """A card out of the deck. While it is face down its code is empty."""

    id: str
    code: str
    name: str  # as spoken: "queen of spades", "face-down card, 3 of 7"
    x: float
    y: float


@dataclass(slots=True)
class TableView:
    """While the hand is hidden it is empty here, and only its size is told."""

    deck_size: int
    card_size: float
    ordering: str
    is_hidden: bool
    hand_size: int
    hand: list[CardView]
    felt: list[CardView]
    discard: list[CardView]
    total: int  # of the face-up cards in the hand
    face_down: int


def view_of(table: Table) -> TableView:
    """Build the view from what can be seen."""
    hand = [] if table.is_hidden else _in_order(table.piles[Place.HAND], table.ordering)
    values = [piece.value for piece in hand if piece.is_face_up]
    return TableView(
        deck_size=len(table.deck),
        card_size=table.deck.card_size,
        ordering=table.ordering,
        is_hidden=table.is_hidden,
        hand_size=len(table.piles[Place.HAND]),
        hand=_cards(hand),
        felt=_cards(table.piles[Place.FELT]),
        discard=_cards(table.piles[Place.DISCARD]),
        total=sum(values),
        face_down=len(hand) - len(values),
    )


def _in_order(pieces: list[Piece], ordering: str) -> list[Piece]:
    """Unseen cards wait at the end, as dealt, because a sorted place would give them away."""
    if ordering == AS_DEALT:
        return pieces
    seen = {piece.card: piece for piece in pieces if piece.seen}
    unseen = [piece for piece in pieces if not piece.seen]
    return [seen[card] for card in Hand(ORDERINGS[ordering], seen)] + unseen


def _cards(pieces: Sequence[Piece]) -> list[CardView]:
    return [
        CardView(piece.id, piece.card.code, piece.card.name, piece.x, piece.y)
        if piece.is_face_up
        else CardView(piece.id, "", f"face-down card, {n} of {len(pieces)}", piece.x, piece.y)
        for n, piece in enumerate(pieces, 1)
    ]
