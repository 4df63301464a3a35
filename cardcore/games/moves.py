"""What a move is, and its one spelling: in a match's log, in a form and in JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from cardcore.cards import Card, Suit


class IllegalMoveError(ValueError):
    """The rules do not allow this move now. The message says why, in a player's words."""


@runtime_checkable
class Spelled(Protocol):
    """A card, an ``Action``, or a move of a game's own kind."""

    @property
    def code(self) -> str:
        """Its spelling, which has no spaces."""


Move = Spelled | int  # a whole number is a bid


@dataclass(frozen=True, slots=True)
class Action:
    """A move that is more than a card or a bid. A game lists all of its own in ``actions``."""

    code: str  # "8H-S"
    label: str = field(compare=False, repr=False)  # on its button: "Spades"
    advice: str = field(compare=False, repr=False)  # "play the eight of hearts and name spades"
    cards: Sequence[Card] = field(default=(), compare=False, repr=False)  # that it may be made with
    suit: Suit | None = field(default=None, compare=False, repr=False)  # that it names


def write_move(move: Move) -> str:
    """``QS`` for a card, ``4`` for a bid, or a word like ``pass``. ``Game.read_move`` reads it."""
    return str(move) if isinstance(move, int) else move.code


def why_no_move(move: object) -> str:
    """For a programmer who has given ``play`` something else: what to give it. Or else ""."""
    if isinstance(move, str):
        return f"You must read text as a move first: game.play(game.read_move({move!r}))."
    if isinstance(move, list | tuple | set) and all(isinstance(each, Card) for each in move):
        return "You must play one move at a time, even in a pass: call play for each of them."
    if move is None:
        return "You must give one of legal_moves(), not None. Does your bot return its move?"
    return ""


def cards_of(move: object) -> Sequence[Card]:
    """The cards with which the move may be made from a hand."""
    return (move,) if isinstance(move, Card) else move.cards if isinstance(move, Action) else ()


def card_of(move: object) -> Card | None:
    """The first of those, if there are any."""
    return move if isinstance(move, Card) else next(iter(cards_of(move)), None)


def suit_named(move: Move) -> Suit | None:
    return move.suit if isinstance(move, Action) else None


def likely(moves: Sequence[Move]) -> Sequence[Move]:
    """Those that a player thinks of first: to part with a card, if any of them does."""
    return [*filter(card_of, moves)] or moves
