"""What a game supplies so that the computer can play it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from cardcore.bots.coaching import Coaching
from cardcore.games import Move, View

AnyView = TypeVar("AnyView", bound=View)


class Hint(NamedTuple):
    """The expert's choice, and one short sentence that is true of it."""

    moves: tuple[Move, ...]  # all the cards still to pass, or else one move; none if it gives up
    reason: str


class Judgement(NamedTuple):
    """What the expert makes of a decision, from what its maker could see."""

    best: tuple[Move, ...]  # the expert's own
    reason: str  # for that
    cost: float  # of the decision, from 0, as ``evaluate`` counts it: the match weighs in it too
    is_equal: bool  # it is the expert's, or as good
    is_mistake: bool  # the cost matters, and is beyond the search's own noise
    points: float = 0  # that it gave up on the score sheet
    risk: float = 0  # the chance of the match that it gave up, if the points leave that out
    match: str = ""  # a sentence on that chance
    coaching: Coaching | None = None  # added for a review


@dataclass(frozen=True)
class Opponent(Generic[AnyView]):
    """A game's players. Each is given the view of a seat that has a move to make.

    A level gives the seat's whole decision: all the cards still to pass, or else one move.
    """

    casual: Callable[[AnyView, Random], tuple[Move, ...]]
    expert: Callable[[AnyView, Random], tuple[Move, ...]]
    hint: Callable[[AnyView, Random], Hint]
    evaluate: Callable[[AnyView, Random], dict[Move, float]]
    judge: Callable[[AnyView, tuple[Move, ...], Random], Judgement]
    coach: Callable[[AnyView, Random], Coaching | None] | None = None
    can_give_up: bool = False  # so even a forced move may not be worth a hint
