"""What a game supplies so that the computer can play it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cardcore.games import Move, View

AnyView = TypeVar("AnyView", bound=View)


class Hint(NamedTuple):
    """The expert's choice, and one short sentence that is true of it."""

    moves: tuple[Move, ...]  # all the cards still to pass, or else one move
    reason: str


@dataclass(frozen=True)
class Opponent(Generic[AnyView]):
    """A game's players. Each is given the view of a seat that has a move to make.

    A level gives the seat's whole decision: all the cards still to pass, or else one move.
    """

    casual: Callable[[AnyView, Random], Iterable[Move]]
    expert: Callable[[AnyView, Random], Iterable[Move]]
    hint: Callable[[AnyView, Random], Hint]
