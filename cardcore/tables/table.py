"""A table, and the interface of whatever is played at one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from cardcore.games import View
from cardcore.tables.company import Company
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.standings import Result

State = TypeVar("State")
Document = dict[str, Any]


@dataclass
class Table(Generic[State]):
    """It is read afresh for each command, so one that is refused may be left half done."""

    company: Company
    state: State
    log: list[Event] = field(default_factory=list)  # oldest first
    revision: int = 0  # as it was read; 0 if it has never been stored
    clicks: str = ""  # the latest that changed it
    # A visitor and an entry for their record, for each to whom this change ends a match.
    endings: list[tuple[str, Any]] = field(default_factory=list)

    @property
    def revision_of_play(self) -> int:
        """The last revision that was no reaction."""
        theirs = {reaction.revision for reaction in self.company.reactions}
        return next(n for n in range(self.revision, -1, -1) if n not in theirs)

    def record(self, seat: int, kind: str, *details: str | int) -> None:
        """Add an event of the change that is being made."""
        self.log.append(Event(self.revision + 1, seat, kind, details))


class Question(NamedTuple):
    """Work for another process: a function of its arguments alone, all hashable."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    is_quick: bool = False  # so quick that sending it away would take longer


class Command(NamedTuple):
    """What a seated person asks for."""

    op: str
    argument: str  # what follows the colon in the form's op
    form: Form
    seat: int
    preferences: Preferences
    answers: Mapping[Question, Any]  # to what its earlier tries asked


class Request(NamedTuple):
    """What someone asks of the company. Unlike a command, it may come from anyone."""

    visitor: str
    argument: str
    form: Form
    preferences: Preferences
    is_program: bool


class Outcome(NamedTuple):
    """What a command did, beside its events."""

    notice: Notice | None = None
    step: str = ""  # what undo calls it; without this it is no step of the history
    forgets: bool = False  # nothing before it can be undone
    changed: bool = True  # if not, nothing is stored
    asks: Question | None = None  # it did nothing, and is to be tried again with the answer
    retires: int = 0  # the number of a match that it has put away, whose reviews are to be kept
    unlists: str = ""  # a visitor who has lost their place, and no longer has this table listed


CompanyOp = Callable[["Kind[Any]", Table[Any], Request], Outcome]


class ComputerMove(NamedTuple):
    """A move that the server makes by itself: an opponent's, or someone's forced card."""

    question: Question
    apply: Callable[[Any], bool]  # takes the answer; returns whether there was much to see
    due: float  # by ``time.time()``; infinite while it can only be thought about


class Glance(NamedTuple):
    """How play stands for one seat, for a list of tables."""

    is_under_way: bool = False
    is_your_turn: bool = False
    scores: Sequence[tuple[str, int]] = ()  # by side, from the seat's own


class Position(NamedTuple):
    """What a program is shown of the play, in place of a scene."""

    game: str
    view: View | None = None  # whose legal moves are those that the seat may make now
    number: int = 0  # what its next move must carry
    is_over: bool = False
    remark: str = ""


class Kind(ABC, Generic[State]):
    """What is played at a table: the free table, matches of one game, or a patience."""

    name: str  # as in a form's ``game``
    title: str
    tagline: str
    ornament: Sequence[str]  # the codes of the cards that are its picture
    seat_counts: range  # how many may play
    family: str  # "table", "match" or "patience": its documents' kind
    templates: str  # the folder that has its page.html, fragment.html and panel.html
    ops: Collection[str]  # the service does "undo" and "redo", if they are here
    company_ops: Mapping[str, CompanyOp] = {}  # those that need no seat at a shared table
    has_computer = False
    can_be_shared = True
    is_daily = False  # it is a game's deal of the day
    has_own_history = False  # so it does "undo" and "redo" itself
    # Everyone's steps make one history, which outlasts comings and goings. The host may undo any.
    has_common_history = False

    @abstractmethod
    def new(self) -> State:
        """What a visitor finds at their own table before they have done anything."""

    def new_shared(self, form: Form) -> tuple[State, range]:
        """A shared table's first state, and how many seats it may have. Raises RefusedError."""
        raise NotImplementedError("A kind that can be shared defines this")

    @abstractmethod
    def write(self, state: State) -> object:
        """The state in a form that msgspec can encode."""

    @abstractmethod
    def read(self, document: Document, company: Company) -> State:
        """What ``write`` wrote. Raises ValueError, LookupError or TypeError for anything else."""

    @abstractmethod
    def act(self, table: Table[State], command: Command) -> Outcome:
        """Carry out one of ``ops`` and record its events. Raises RefusedError."""

    def rewind(self, table: Table[State], to: Table[State], command: Command, label: str) -> None:
        """Undo or redo the step of that label, by making ``table`` as it was in ``to``."""
        raise NotImplementedError("A kind without a history of its own defines this")

    @abstractmethod
    def log_length(self, company: Company) -> int:
        """How many events are kept."""

    @abstractmethod
    def has_begun(self, table: Table[State]) -> bool:
        """Whether people must now keep to their seats."""

    @abstractmethod
    def tell(self, table: Table[State], event: Event, viewer: Viewer) -> str:
        """One of this kind's events, as far as the viewer may know it; "" if not at all."""

    @abstractmethod
    def scene(
        self, table: Table[State], viewer: Viewer, preferences: Preferences, notice: Notice
    ) -> object:
        """What the templates show. It holds nothing that the viewer may not know."""

    @abstractmethod
    def position(self, table: Table[State], seat: int | None) -> Position:
        """It holds nothing that the seat, or a watcher, may not know."""

    @abstractmethod
    def glance(self, table: Table[State], seat: int | None) -> Glance:
        """It holds nothing that a watcher may not know."""

    def viewer(self, table: Table[State], seat: int | None) -> Viewer:
        """How to speak to that seat."""
        return table.company.viewer(seat)

    def is_being_played(self, table: Table[State]) -> bool:
        """Whether the table has a match that has begun and is not over."""
        return False

    def result(self, table: Table[State]) -> Result | None:
        """That of a shared table's match so far, once it has a finished deal."""
        return None

    def awaited(self, table: Table[State]) -> tuple[Collection[int], float]:
        """The seats without which play cannot go on, and since when, by ``time.time()``."""
        return (), 0

    @abstractmethod
    def holds_cards(self, table: Table[State], seat: int) -> bool:
        """Whether whoever takes the seat gets cards with it."""

    def welcome(self, table: Table[State], seat: int) -> None:
        """Clear from the seat whatever was its last person's own, but for its cards."""

    def may_travel(self, company: Company, seat: int | None, *, back: bool) -> bool:
        """Whether the next step of undo, or of redo, is one that the seat may take."""
        is_own = seat is not None and seat == (company.last_actor if back else company.last_undoer)
        return is_own or (self.has_common_history and company.rules_the_cards(seat))

    def check_undo(self, table: Table[State]) -> None:
        """Raises RefusedError if nothing may be undone at this table."""

    def delay_for_program(self, table: Table[State]) -> float:
        """For how many seconds more a move would hide what people have not had time to see."""
        return 0

    def computer_moves(
        self, table: Table[State], seat: int | None, wishes: Preferences
    ) -> Sequence[ComputerMove]:
        """What the server has to do, in order, given the preferences of the viewer there."""
        return ()
