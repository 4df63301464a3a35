"""OpenSpiel as a referee and a rival. Each module here is named after its game.

It has ``check(number)``, which plays one random deal in step with OpenSpiel and counts its moves.
It may have a rival, ``Ismcts(game, seed)`` or ``Simple``, which follows a deal by ``observe(move)``
and can ``choose()``.
"""

from collections.abc import Sequence
from typing import Any

from cardcore.cards import Card, Suit
from cardcore.games import Game

State = Any  # pyspiel has no type hints
Hands = Sequence[Sequence[Card]]

SUIT_NUMBER = {suit: number for number, suit in enumerate(Suit)}


class MismatchError(Exception):
    """The two implementations disagree."""


def expect_same(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise MismatchError(f"{what}: ours {ours}, OpenSpiel's {theirs}")


def hands_of(game: Game) -> Hands:
    return [game.view(seat).hand for seat in range(game.players)]


def round_robin(hands: Hands) -> list[Card]:
    """The cards in the order in which they were dealt."""
    return [card for cards in zip(*hands, strict=True) for card in cards]
