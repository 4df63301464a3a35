"""A table's stored form."""

from typing import Any

from cardcore.cards import ALL_CARDS, BY_CODE
from cardcore.deck import Deck
from cardcore.store import formats
from cardcore.store.formats import typed
from cardcore.table.model import ORDERING_NAMES, PILES, Piece, Place, Table


def dump(table: Table) -> str:
    """JSON in which a card out of the deck is ``[id, code, side]``, then x and y on the felt."""
    document: formats.Document = {
        "deal": table.deal_name,
        "reshuffled": table.is_reshuffled,
        "ordering": table.ordering,
        "hidden": table.is_hidden,
        "deck": " ".join([card.code for card in table.deck]),
    }
    for place, pile in table.piles.items():
        document[place] = [_dump_piece(piece, place is Place.FELT) for piece in pile]
    return formats.dump("table", document)


def load(text: str) -> Table:
    """What ``dump`` wrote. Raises StorageError unless it is a whole table of 52 cards."""
    return formats.load(text, "table", _build)


def _dump_piece(piece: Piece, is_placed: bool) -> list[str | float]:
    side = "up" if piece.is_face_up else "down" if piece.seen else "unseen"
    if is_placed:
        return [piece.id, piece.card.code, side, round(piece.x, 2), round(piece.y, 2)]
    return [piece.id, piece.card.code, side]


def _build(document: formats.Document) -> Table:
    table = Table(
        deal_name=typed(document["deal"], str),
        deck=Deck.ordered([BY_CODE[code] for code in document["deck"].split()]),
        piles={place: [_build_piece(*fields) for fields in document[place]] for place in PILES},
        ordering=document["ordering"],
        is_reshuffled=typed(document["reshuffled"], bool),
    )
    if typed(document["hidden"], bool):
        table.set_hidden(True)
    cards = [*table.deck, *[piece.card for piece in table.pieces()]]
    if not len(cards) == len(set(cards)) == len(ALL_CARDS) or table.ordering not in ORDERING_NAMES:
        raise ValueError("A table has each of the 52 cards once, and a known ordering")
    return table


def _build_piece(id: object, code: str, side: str, *position: Any) -> Piece:
    piece = Piece(BY_CODE[code], typed(id, str))
    if side == "up":
        piece.flip()
    else:
        piece.seen = {"down": True, "unseen": False}[side]
    if position:
        piece.move_to(*position)
    return piece
