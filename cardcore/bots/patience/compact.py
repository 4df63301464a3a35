"""Cards as small numbers and piles as bytes, which are quick to copy, compare and hash.

A card is four times its rank, plus its suit. So the next of its suit is 4 more, ``card >> 2`` is
its rank, ``card & 3`` its suit, and ``card & 1`` its colour.
"""

from collections.abc import Iterable

from cardcore.cards import ALL_CARDS, Card, Suit
from cardcore.games.board import Board
from cardcore.games.places import Column

UNSEEN = 0  # it goes on nothing, and nothing goes on it
FACE_DOWN = 64  # added to a card that is

_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
NUMBERS: dict[Card | None, int] = {c: 4 * c.value + _SUITS.index(c.suit) for c in ALL_CARDS}
CARDS = {number: card for card, number in NUMBERS.items() if card}
NUMBERS[None] = UNSEEN
ALONE = [bytes([number]) for number in range(2 * FACE_DOWN)]  # a pile of each one card


def packed(cards: Iterable[Card | None]) -> bytes:
    return bytes(map(NUMBERS.__getitem__, cards))


def columns_of(board: Board) -> list[bytes]:
    columns, face_down = [], board.face_down
    for code in board.codes(Column):
        cards, down = packed(board.known(code)), face_down[code]
        columns.append(bytes(card + FACE_DOWN for card in cards[:down]) + cards[down:])
    return columns


def count_face_down(column: bytes) -> int:
    return len(column.rstrip(_FACE_UP))


def turned_up(column: bytes) -> bytes:
    """With its top card face up."""
    if column and column[-1] >= FACE_DOWN:
        return column[:-1] + ALONE[column[-1] - FACE_DOWN]
    return column


_FACE_UP = bytes(range(FACE_DOWN))
