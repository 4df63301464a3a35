"""What the searches need to know of a patience."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cardcore.games import Move, Rules
from cardcore.games.board import Board
from cardcore.games.patience import Patience

State = TypeVar("State")
Step = TypeVar("Step")


class Left(NamedTuple):
    """The cards that are still to be dealt with. To lessen any of these is to get further."""

    face_down: int
    in_talon: int  # the stock and the waste together
    in_play: int  # all that are not on a foundation


class Model(ABC, Generic[State, Step]):
    """A patience's rules in a form that is quick to search.

    A state is a position, which can be hashed and sorted. Positions that differ in nothing that
    matters should be one state. A step is a move, with any turns of the stock that lead up to it.
    Every method's answer must follow from its arguments alone.

    Effort is the number of steps that a search looks at. It is counted and not timed, so that
    every machine gives the same answer.
    """

    game: ClassVar[type[Patience]]
    hint_effort: int
    stuck_effort: ClassVar[int]
    solver_effort: ClassVar[int]  # about half a second's worth
    per_card: ClassVar[int]  # about what a card adds to a distance

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def read(self, board: Board) -> State:
        """Of an imagined board, the state has only what the player has seen."""

    @abstractmethod
    def steps(self, state: State) -> Sequence[tuple[Step, State]]:
        """Each step and where it leads. None uses a card that has not been seen.

        A legal move may be left out only if every game that can be won can be won without it.
        """

    def likely_steps(self, state: State) -> Sequence[tuple[Step, State]]:
        """Those that the solver tries first. They can find a win, but never prove a loss."""
        return self.steps(state)

    @abstractmethod
    def spell(self, step: Step, board: Board) -> Iterable[Move]:
        """The step's moves. Each is made on the board before the next is asked for."""

    @abstractmethod
    def left(self, state: State) -> Left: ...

    @abstractmethod
    def distance(self, state: State) -> int:
        """A guess at how far off a win is. It is 0 for a game that is won, and otherwise more."""

    def rate(self, state: State) -> tuple[int, int]:
        """For a hint: how late to search on from here, and how bad it is to end a plan here.

        The second is 0 for a game that is won, and otherwise more.
        """
        distance = self.distance(state)
        return distance, distance

    def other_distances(self) -> Iterable[Callable[[State], int]]:
        """Other guesses, by which a hint searches again if ``rate`` has led it to no win."""
        return ()

    def before_turning(self, state: State) -> list[tuple[Step, State]]:
        """What a hint without a plan does before it turns up more of the stock.

        It must be something that no hint would take back.
        """
        return []


AnyModel = Model[Any, Any]


def play_out(model: Model[Any, Step], steps: Iterable[Step], board: Board) -> Iterator[Move]:
    """The moves of those steps. Each is made on the board once the caller has seen it."""
    for step in steps:
        for move in model.spell(step, board):
            yield move
            board.make(move)
