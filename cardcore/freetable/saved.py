"""A free table's stored form. docs/free-table.md describes it."""

from functools import lru_cache
from typing import Any

from cardcore.freetable.felt import COLUMNS
from cardcore.freetable.model import Holding, Piece, Pile, Shape, Tabletop, ordering_names
from cardcore.packs import FACE_BY_CODE, Pack
from cardcore.snapshots import read
from cardcore.tables.table import Document

_SIDES = {"up": (True, True), "down": (False, True), "unseen": (False, False)}


def write(top: Tabletop) -> Document:
    return {
        "pack": top.pack.code,
        "deal": top.deal_name,
        "reshuffled": top.is_reshuffled,
        "deck": " ".join([face.code for face in top.deck]),
        "hands": [_write_hand(hand) for hand in top.hands],
        "felt": [[_write_pieces(p.cards), p.x, p.y, p.shape.value, p.owner] for p in top.felt],
        "discard": _write_pieces(top.discard),
        "columns": top.columns,
        "round": top.last_round,
        "scores": list(top.scores.items()),  # a list, since not every store keeps keys in order
    }


def build(document: Document, seats: int) -> Tabletop:
    """Raises ValueError, LookupError or TypeError unless it holds each card of its pack once."""
    pack, every_code = _read_pack(read(str, document["pack"]))
    codes = read(str, document["deck"]).split()
    top = Tabletop(
        pack=pack,
        deal_name=read(str, document["deal"]),
        deck=[FACE_BY_CODE[code] for code in codes],
        hands=[_read_hand(*fields) for fields in document["hands"]],
        felt=[_read_pile(*fields) for fields in document["felt"]],
        discard=_read_pieces(document["discard"]),
        is_reshuffled=read(bool, document["reshuffled"]),
        columns=read(int, document["columns"]),
        last_round=read(int, document["round"]),
        scores={read(str, name): read(int, value) for name, value in document["scores"]},
    )
    codes += [piece.face.code for piece in top.pieces()]
    if sorted(codes) != every_code:
        raise ValueError("The cards do not make up the pack")
    if len(top.hands) != seats or (top.columns and top.columns not in COLUMNS):
        raise ValueError("No such seats or layout")
    return top


@lru_cache(maxsize=64)
def _read_pack(text: str) -> tuple[Pack, list[str]]:
    packs, jokers, ranks, suits = text.split()
    pack = Pack.from_codes(int(packs), int(jokers), ranks, suits)
    return pack, sorted(face.code for face in pack.cards())


def _write_hand(hand: Holding) -> list[Any]:
    places = {piece: place for place, piece in enumerate(hand.cards)} if hand.arranged else {}
    arranged = [places[piece] for piece in hand.arranged]
    return [_write_pieces(hand.cards), hand.ordering, arranged, hand.is_hidden, hand.is_picking]


def _read_hand(text: object, ordering: str, arranged: Any, hidden: bool, picking: bool) -> Holding:
    if ordering not in ordering_names():
        raise ValueError("No such ordering")
    cards = _read_pieces(text)
    own = [cards[place] for place in arranged]
    return Holding(cards, ordering, own, read(bool, hidden), read(bool, picking))


def _read_pile(text: object, x: float, y: float, shape: str, owner: object = "") -> Pile:
    cards = _read_pieces(text)
    if not (cards and 0 <= x <= 100 and 0 <= y <= 100):
        raise ValueError("No such pile")
    return Pile(cards, float(x), float(y), Shape(shape), read(str, owner))


def _write_pieces(pieces: list[Piece]) -> str:
    return " ".join(
        [
            f"{p.id} {p.face.code} {'up' if p.is_up else 'down' if p.is_seen else 'unseen'}"
            for p in pieces
        ]
    )


def _read_pieces(text: object) -> list[Piece]:
    words = read(str, text).split()
    return [
        Piece(id, FACE_BY_CODE[code], *_SIDES[side])
        for id, code, side in zip(words[::3], words[1::3], words[2::3], strict=True)
    ]
