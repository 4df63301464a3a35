"""One table and what can be done to it."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from cardcore.cards import ALL_CARDS, Card
from cardcore.deck import Deck, EmptyDeckError
from cardcore.notation import Change
from cardcore.orderings import ORDERINGS
from cardcore.shuffle import random_seed
from cardcore.tablecard import Orientation, TableCard
from cardcore.tables.forms import RefusedError
from cardcore.wording import quoted

AS_DEALT = "dealt"
ORDERING_NAMES = (*ORDERINGS, AS_DEALT)


class Place(StrEnum):
    """Where a card can be."""

    DECK = "deck"
    HAND = "hand"
    FELT = "felt"
    DISCARD = "discard"


PILES = (Place.HAND, Place.FELT, Place.DISCARD)


class Piece(TableCard):
    """A card that has left the deck. Its ``x`` and ``y`` are percentages of the felt."""

    def __init__(self, card: Card, id: str) -> None:
        super().__init__(card)
        self.id = id
        self.seen = False  # whether it has been face up since it left the deck
        self.show()

    @property
    def is_face_up(self) -> bool:
        """Whether the face is uppermost."""
        return self.orientation is Orientation.FACE_UP

    def flip(self) -> None:
        """Turn the card over. From then on it has been seen."""
        super().flip()
        self.seen = True

    def turn_up(self) -> None:
        """Leave the card face up, whichever way it lay."""
        if not self.is_face_up:
            self.flip()

    def move_to(self, x: float, y: float) -> None:
        """Go to a point of the felt, or to the nearest one if that lies outside it."""
        self.move(min(max(x, 0), 100) - self.x, min(max(y, 0), 100) - self.y)


def _new_id() -> str:
    """Random, so that it says nothing of its card, and a stale page can name no other."""
    return secrets.token_hex(8)


@dataclass
class Table:
    """52 cards, each in exactly one place. A method that raises RefusedError changes nothing."""

    deal_name: str  # the seed that the deck began with
    deck: Deck
    # Each pile is in order of arrival. Sorting the hand is the view's job.
    piles: dict[Place, list[Piece]] = field(default_factory=lambda: {p: [] for p in PILES})
    ordering: str = "hearts"
    is_hidden: bool = False
    is_reshuffled: bool = False  # the deck is no longer in the order that its name gives

    @classmethod
    def new(cls) -> Table:
        """A full deck in a random order."""
        name = random_seed()
        return cls(name, Deck(name))

    def pieces(self) -> Iterator[Piece]:
        """Every card that is out of the deck."""
        for pile in self.piles.values():
            yield from pile

    def start(self, deal_name: str) -> None:
        """Gather all 52 cards, in the order of that deal."""
        self.deal_name, self.deck, self.is_reshuffled = deal_name, Deck(deal_name), False
        for pile in self.piles.values():
            pile.clear()

    def shuffle(self) -> None:
        """Shuffle what remains with fresh randomness, which no shared link tells."""
        if self.deck.is_empty:
            raise RefusedError("The card deck is empty, so there is nothing to shuffle.")
        if len(self.deck) == len(ALL_CARDS):
            self.start(random_seed())  # so that this order, too, has a name to share
        else:
            self.deck = Deck.ordered(self.deck)
            self.deck.shuffle()
            self.is_reshuffled = True

    def deal(self, count: int, *, face_up: bool, to: Place = Place.HAND) -> list[Piece]:
        """Deal that many cards from the top of the deck, or none."""
        try:
            pieces = [Piece(card, _new_id()) for card in self.deck.deal(count)]
        except EmptyDeckError as error:
            raise RefusedError(f"{error}.") from error
        for piece in pieces:
            if face_up:
                piece.turn_up()
            self._put(piece, to)
        return pieces

    def find(self, id: str) -> tuple[Piece, Place]:
        """The card with this id and where it lies, provided that it can be reached."""
        for place, pile in self.piles.items():
            for piece in pile:
                if piece.id != id:
                    continue
                if not piece.is_shown:
                    raise RefusedError("The hand is hidden. Show it first.")
                return piece, place
        raise RefusedError("That card is no longer on this table. Here is the table as it is now.")

    def flip(self, id: str) -> Piece:
        """Turn a card over where it lies."""
        piece, _ = self.find(id)
        piece.click()
        return piece

    def move(self, id: str, to: Place) -> Piece:
        """Put a card, the same way up, on top of a pile or of the deck."""
        piece, place = self.find(id)
        if place is to and to is not Place.FELT:
            where = "the hand" if to is Place.HAND else "the discard pile"
            raise RefusedError(f"That card is already in {where}.")
        self.piles[place].remove(piece)
        self._put(piece, to)
        return piece

    def set_hidden(self, is_hidden: bool) -> None:
        """Hide or show the hand."""
        self.is_hidden = is_hidden
        for piece in self.piles[Place.HAND]:
            piece.hide() if is_hidden else piece.show()

    def change(self, changes: Sequence[Change]) -> list[Piece]:
        """Apply all of the typed changes or none, and return the cards that were added."""
        held = {piece.card for piece in self.piles[Place.HAND]}
        for card, adds, text in changes:
            if not adds and card not in held:
                raise RefusedError(f"Cannot do {quoted(text)}: the {card.name} is not in the hand.")
            held = held | {card} if adds else held - {card}
        added = []
        for card, adds, _ in changes:
            piece = self._take(card)
            self._put(piece, Place.HAND if adds else Place.DISCARD)
            if adds:
                piece.turn_up()
                added.append(piece)
        return added

    def inherit_ids(self, current: Table) -> None:
        """Prepare to replace ``current``: a card that leaves the deck again gets a new id."""
        ids = {piece.card: piece.id for piece in current.pieces()}
        for piece in self.pieces():
            piece.id = ids.get(piece.card) or _new_id()

    def _take(self, card: Card) -> Piece:
        for pile in self.piles.values():
            for piece in pile:
                if piece.card == card:
                    pile.remove(piece)
                    return piece
        self.deck = Deck.ordered(other for other in self.deck if other != card)
        return Piece(card, _new_id())

    def _put(self, piece: Piece, place: Place) -> None:
        piece.hide() if place is Place.HAND and self.is_hidden else piece.show()
        if place is Place.DECK:
            self.deck = Deck.ordered([*self.deck, piece.card])
        else:
            self.piles[place].append(piece)
