"""A table's stored form."""

from typing import Any

from cardcore.cards import BY_CODE
from cardcore.deck import Deck
from cardcore.store import formats
from cardcore.stored import check_whole_deck, read, read_cards, write_cards
from cardcore.table.model import ORDERING_NAMES, PILES, Piece, Place, Table


def dump(table: Table) -> str:
    """JSON in which a card out of the deck is ``[id, code, side]``, then x and y on the felt."""
    document: formats.Document = {
        "deal": table.deal_name,
        "reshuffled": table.is_reshuffled,
        "ordering": table.ordering,
        "hidden": table.is_hidden,
        "deck": write_cards(table.deck),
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
        deal_name=read(str, document["deal"]),
        deck=Deck.ordered(read_cards(document["deck"])),
        piles={place: [_build_piece(*fields) for fields in document[place]] for place in PILES},
        ordering=document["ordering"],
        is_reshuffled=read(bool, document["reshuffled"]),
    )
    if read(bool, document["hidden"]):
        table.set_hidden(True)
    check_whole_deck([*table.deck, *[piece.card for piece in table.pieces()]])
    if table.ordering not in ORDERING_NAMES:
        raise ValueError("No such ordering")
    return table


def _build_piece(id: object, code: str, side: str, *position: Any) -> Piece:
    piece = Piece(BY_CODE[code], read(str, id))
    if side == "up":
        piece.flip()
    else:
        piece.seen = {"down": True, "unseen": False}[side]
    if position:
        piece.move_to(*position)
    return piece
