"""What a move is, and how one is written in a match's log."""

from enum import Enum
from typing import NamedTuple, TypeGuard

from cardcore.cards import BY_CODE, Card, Rank

RANK_BY_CODE = {rank.code: rank for rank in Rank}


class IllegalMoveError(ValueError):
    """The rules do not allow this move now. The message says why, in a player's words."""


class Ask(NamedTuple):
    """In Go Fish, asking ``seat`` for all their cards of ``rank``."""

    seat: int
    rank: Rank


class Blind(Enum):
    """In Spades with blind nil, the choice that a seat makes before it sees its cards."""

    NIL = "blind-nil"
    LOOK = "look"


Move = Card | int | Ask | Blind  # a whole number is a bid, and 0 is nil

_BLIND_BY_CODE = {choice.value: choice for choice in Blind}


def is_move(value: object) -> TypeGuard[Move]:
    """Whether this has the form of a move. ``True`` and ``1.0`` equal 1, but are not bids."""
    if isinstance(value, Ask):
        return type(value.seat) is int and isinstance(value.rank, Rank)
    return isinstance(value, Card | Blind) or type(value) is int


def write_move(move: Move) -> str:
    """``QS`` for a card, ``4`` for a bid, ``2?K`` for asking seat 2 for kings, or a word."""
    if isinstance(move, Blind):
        return move.value
    if isinstance(move, Ask):
        return f"{move.seat}?{move.rank.code}"
    return move.code if isinstance(move, Card) else str(move)


def read_move(text: str) -> Move:
    """The inverse of ``write_move``. Raises ValueError or KeyError for any other text."""
    seat, is_ask, rank = text.partition("?")
    if is_ask:
        return Ask(int(seat), RANK_BY_CODE[rank])
    return BY_CODE.get(text) or _BLIND_BY_CODE.get(text) or int(text)
