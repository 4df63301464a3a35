"""A free table's stored form. docs/free-table.md describes it."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, convert

from cardcore.freetable.columns import COLUMNS
from cardcore.freetable.felt import ROOMS
from cardcore.freetable.model import Holding, Piece, Pile, Shape, Tabletop, ordering_names
from cardcore.packs import FACE_BY_CODE, Pack
from cardcore.tables.table import Document

_SIDES = {"up": (True, True), "down": (False, True), "unseen": (False, False)}
_PerCent = Annotated[float, Meta(ge=0, le=100)]


class _SavedHand(NamedTuple):
    cards: str
    ordering: str
    arranged: list[int]  # places among the cards
    is_hidden: bool
    is_picking: bool


class _SavedPile(NamedTuple):
    cards: Annotated[str, Meta(pattern=r"\S")]
    x: _PerCent
    y: _PerCent
    shape: Shape
    owner: str = ""
    tricks: Annotated[int, Meta(ge=0)] = 0


class _Saved(Struct, omit_defaults=True):
    pack: str
    deal: str
    shuffles: Annotated[int, Meta(ge=0)]
    deck: str
    hands: list[_SavedHand]
    felt: list[_SavedPile]
    discard: str
    columns: int
    round: int
    scores: list[tuple[str, int]]  # a list, since not every store keeps keys in order
    marker: int | None = None
    crowding: Annotated[int, Meta(ge=0, le=len(ROOMS))] = 0


def write(top: Tabletop) -> _Saved:
    return _Saved(
        pack=top.pack.code,
        deal=top.deal_name,
        shuffles=top.shuffles,
        deck=" ".join([face.code for face in top.deck]),
        hands=[_write_hand(hand) for hand in top.hands],
        felt=[_write_pile(pile) for pile in top.felt],
        discard=_write_pieces(top.discard),
        columns=top.columns,
        round=top.last_round,
        scores=list(top.scores.items()),
        marker=top.marker,
        crowding=top.crowding,
    )


def build(document: Document, seats: int) -> Tabletop:
    """Raises ValueError or LookupError unless it holds each card of its pack once."""
    saved = convert(document, _Saved)
    (pack, every_code), codes = _read_pack(saved.pack), saved.deck.split()
    top = Tabletop(
        pack=pack,
        deal_name=saved.deal,
        deck=[FACE_BY_CODE[code] for code in codes],
        hands=[_read_hand(hand) for hand in saved.hands],
        felt=[Pile(_read_pieces(pile.cards), *pile[1:]) for pile in saved.felt],
        discard=_read_pieces(saved.discard),
        shuffles=saved.shuffles,
        columns=saved.columns,
        last_round=saved.round,
        scores=dict(saved.scores),
        marker=saved.marker,
        crowding=saved.crowding,
    )
    codes += [piece.face.code for piece in top.pieces()]
    if sorted(codes) != every_code:
        raise ValueError("The cards do not make up the pack")
    if len(top.hands) != seats or top.marker not in (None, *range(seats)):
        raise ValueError("No such seats")
    if top.columns not in (0, *COLUMNS):
        raise ValueError("No such layout")
    return top


@lru_cache(maxsize=64)
def _read_pack(text: str) -> tuple[Pack, list[str]]:
    packs, jokers, ranks, suits = text.split()
    pack = Pack.from_codes(int(packs), int(jokers), ranks, suits)
    return pack, sorted(face.code for face in pack.cards())


def _write_pile(pile: Pile) -> _SavedPile:
    cards = _write_pieces(pile.cards)
    return _SavedPile(cards, pile.x, pile.y, pile.shape, pile.owner, pile.tricks)


def _write_hand(hand: Holding) -> _SavedHand:
    places = {piece: place for place, piece in enumerate(hand.cards)} if hand.arranged else {}
    cards, arranged = _write_pieces(hand.cards), [places[piece] for piece in hand.arranged]
    return _SavedHand(cards, hand.ordering, arranged, hand.is_hidden, hand.is_picking)


def _read_hand(saved: _SavedHand) -> Holding:
    if saved.ordering not in ordering_names():
        raise ValueError("No such ordering")
    cards = _read_pieces(saved.cards)
    arranged = [cards[place] for place in saved.arranged]
    return Holding(cards, saved.ordering, arranged, saved.is_hidden, saved.is_picking)


def _write_pieces(pieces: list[Piece]) -> str:
    return " ".join(
        [
            f"{p.id} {p.face.code} {'up' if p.is_up else 'down' if p.is_seen else 'unseen'}"
            for p in pieces
        ]
    )


def _read_pieces(text: str) -> list[Piece]:
    words = text.split()
    return [
        Piece(id, FACE_BY_CODE[code], *_SIDES[side])
        for id, code, side in zip(words[::3], words[1::3], words[2::3], strict=True)
    ]
