"""What lies on a free table. Each card of the pack is in exactly one place."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import Any

from cardcore.orderings import ORDERINGS
from cardcore.packs import USUAL_PACK, Face, Pack, face_key
from cardcore.shuffle import is_random, nth_seed, random_seed, shuffle
from cardcore.tables.forms import RefusedError
from cardcore.wording import counted

AS_DEALT = "dealt"
OWN_ORDER = "own"


def ordering_names() -> tuple[str, ...]:
    """Every way in which a hand can be ordered."""
    return (*ORDERINGS, AS_DEALT, OWN_ORDER)


def new_id() -> str:
    """Random, so that it says nothing of its card, and a stale page can name no other."""
    return secrets.token_hex(8)


@dataclass(slots=True, eq=False)
class Piece:
    """A card that has left the deck. Two copies of one face are different pieces."""

    id: str
    face: Face
    is_up: bool = False
    is_seen: bool = False  # by whoever holds it, so that its sorted place gives nothing away

    def turn(self, *, up: bool) -> None:
        self.is_up = up
        self.is_seen |= up

    def disguise(self) -> None:
        """Cut every tie to what anybody knew of the card."""
        self.id, self.is_seen = new_id(), self.is_up


class Shape(StrEnum):
    """How a pile's cards lie."""

    SQUARED = "pile"
    ROW = "row"
    COLUMN = "column"


@dataclass(slots=True, eq=False)
class Pile:
    """Cards on the felt, from bottom to top. A loose card is a pile of one; none is empty."""

    cards: list[Piece]
    x: float  # per cent of the felt
    y: float
    shape: Shape = Shape.SQUARED
    owner: str = ""  # the name of the person who laid it from their hand, or took it
    tricks: int = 0  # how many its owner has taken into it


@dataclass(slots=True)
class Holding:
    """One seat's hand, and how its owner likes it."""

    cards: list[Piece] = field(default_factory=list)  # in order of arrival
    ordering: str = "hearts"
    arranged: list[Piece] = field(default_factory=list)  # those put in the owner's own order
    is_hidden: bool = False
    is_picking: bool = False  # a click picks a card and does not flip it

    def in_order(self) -> list[Piece]:
        """Unseen cards wait at the end, as dealt, because a sorted place would give them away."""
        if self.ordering == AS_DEALT:
            return list(self.cards)
        if self.ordering == OWN_ORDER:
            return list(dict.fromkeys([*self.arranged, *self.cards]))
        key = face_key(ORDERINGS[self.ordering])
        seen = sorted([p for p in self.cards if p.is_seen], key=lambda piece: key(piece.face))
        return seen + [piece for piece in self.cards if not piece.is_seen]


@dataclass(slots=True)
class Tabletop:
    """A free table's state."""

    pack: Pack
    deal_name: str  # the seed that the deck began with
    deck: list[Face]  # from bottom to top
    hands: list[Holding]  # by seat
    felt: list[Pile] = field(default_factory=list)
    discard: list[Piece] = field(default_factory=list)
    shuffles: int = 0  # since the deal began
    columns: int = 0  # 0 for the open felt: see ``columns.felt_of``
    last_round: int = 0  # how many cards everyone was last dealt
    scores: dict[str, int] = field(default_factory=dict)
    marker: int | None = None  # the seat that has it
    crowding: int = 0  # how much room the felt must have: see ``felt.ROOMS``

    @classmethod
    def new(cls, seats: int = 1) -> Tabletop:
        """The usual pack in a random order."""
        name = random_seed()
        return cls(USUAL_PACK, name, USUAL_PACK.shuffled(name), [Holding() for _ in range(seats)])

    @property
    def is_shared(self) -> bool:
        return len(self.hands) > 1

    def in_the_open(self) -> list[list[Piece]]:
        """The piles that anyone may see and touch."""
        return [self.discard, *[pile.cards for pile in self.felt]]

    def pieces(self) -> Iterator[Piece]:
        """Every card that is out of the deck."""
        for cards in (*[hand.cards for hand in self.hands], *self.in_the_open()):
            yield from cards

    def start(self, deal_name: str, pack: Pack) -> None:
        """Clear away all the cards, and begin that deal with that pack."""
        self.pack, self.deal_name, self.deck = pack, deal_name, pack.shuffled(deal_name)
        self.shuffles = self.crowding = 0
        self.lift(list(self.pieces()))

    def shuffle(self) -> None:
        """Shuffle the deck. Raises RefusedError if it is empty."""
        if not self.deck:
            raise RefusedError("The card deck is empty, so there is nothing to shuffle.")
        seed = self._mix(self.deck, by="code")
        if len(self.deck) == self.pack.size and is_random(self.deal_name):
            # It becomes another deal with no name, so that this order has a link too.
            self.start(hashlib.sha256(seed.encode()).hexdigest(), self.pack)

    def shuffle_pile(self, cards: list[Piece]) -> None:
        """Shuffle cards where they lie. They end face down, and cannot be followed."""
        self._mix(cards, by="face.code")
        for piece in cards:
            piece.is_up = False
            piece.disguise()

    def _mix(self, cards: list[Any], by: str) -> str:
        """Returns the seed. Alone it follows from the deal, so a whole class draws the same."""
        self.shuffles += 1
        if self.is_shared:
            seed = random_seed()
        else:
            seed = str(nth_seed(self.deal_name, self.shuffles + 1))
            cards.sort(key=attrgetter(by))  # they may come from a hand in any ordering
        shuffle(cards, seed)
        return seed

    def draw(self, count: int) -> list[Piece]:
        """Take that many cards off the deck, face down and the top one first, or none."""
        left = len(self.deck)
        if not left:
            raise RefusedError("The card deck is empty.")
        if count > left:
            remain = "remains" if left == 1 else "remain"
            raise RefusedError(f"Cannot deal {count}: only {counted(left, 'card')} {remain}.")
        return [Piece(new_id(), self.deck.pop()) for _ in range(count)]

    def lift(self, pieces: Collection[Piece]) -> None:
        """Take the cards from wherever they lie. The caller must put them down again."""
        lifted = set(pieces)
        held = [cards for hand in self.hands for cards in (hand.cards, hand.arranged)]
        for cards in (*held, *self.in_the_open()):
            cards[:] = [piece for piece in cards if piece not in lifted]
        self.felt = [pile for pile in self.felt if pile.cards]

    def give(self, seat: int, pieces: Collection[Piece]) -> None:
        """Put lifted cards into a hand, where nobody else can follow them."""
        if self.is_shared:
            for piece in pieces:
                piece.disguise()
        self.hands[seat].cards.extend(pieces)
