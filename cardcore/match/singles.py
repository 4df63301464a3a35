"""Single deals, each set beside another playing of it: today's deal, and a second try."""

import hashlib
import time
from collections.abc import Sequence
from datetime import date

from cardcore.games import GAMES, Game
from cardcore.games.game import Row
from cardcore.match.driver import think
from cardcore.match.kind import MatchKind
from cardcore.match.model import Lobby, Match, Single, State, Terms
from cardcore.match.played import Played
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.scene import Scene
from cardcore.shuffle import random_seed
from cardcore.tables.company import Company, Seat
from cardcore.tables.forms import RefusedError
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Chore, Command, Document, Outcome, Question, Table, Viewer

_GRACE = 3600  # seconds after its last move for which a deal outlives its day


class _SingleKind(MatchKind):
    can_be_shared = False

    def __init__(self, presenter: AnyPresenter, suffix: str, title: str) -> None:
        super().__init__(presenter)
        self.name, self.title = f"{self.name}-{suffix}", title
        self.ops = tuple(op for op in self.ops if op not in ("new", "next"))

    def _first_page(self, template: str) -> Scene:
        return Scene(self.presenter, self.new().terms, template, 0, None)


class Today(_SingleKind):
    """The cards and the experts' luck both follow from the server's date. There is one try."""

    def __init__(self, presenter: AnyPresenter) -> None:
        super().__init__(presenter, "today", f"Today’s {presenter.title}")

    def new(self) -> State:
        return Lobby(Terms(self.presenter.game.Rules(), "expert", is_practice=False))

    def today(self) -> str:
        return date.fromtimestamp(time.time()).isoformat()

    def act(self, table: Table[State], command: Command) -> Outcome:
        if command.op != "start":
            return super().act(table, command)
        name, day = self.presenter.game.name, self.today()
        if _day_of(table.state) == day:
            raise RefusedError("You have had today’s deal. There is a new one tomorrow.")
        mark = command.ask(Question(_play_as_the_expert, (name, day)))
        match = _daily_match(name, day, table.revision + 1)
        match.single = Single(1, mark, day)
        table.state, table.log = match, []
        table.record(command.seat, "started")
        return Outcome(forgets=True)

    def scene(self, table: Table[State], viewer: Viewer) -> object:
        if self._is_current(table.state):
            return super().scene(table, viewer)
        return self._first_page("match/today.html")

    def chores(self, table: Table[State], seat: int | None, wishes: Preferences) -> Sequence[Chore]:
        return super().chores(table, seat, wishes) if self._is_current(table.state) else ()

    def _is_current(self, state: State) -> bool:
        is_fresh = isinstance(state, Match) and time.time() - state.moved_at < _GRACE
        return is_fresh or _day_of(state) == self.today()


class Again(_SingleKind):
    """The rest of a reviewed deal. The visitor has the seat that was theirs in it."""

    def __init__(self, presenter: AnyPresenter) -> None:
        super().__init__(presenter, "again", f"{presenter.title}, tried again")
        self.ops = tuple(op for op in self.ops if op != "start")
        self.has_reviews = False

    def begin(self, table: Table[State], played: Played, position: Game, origin: str) -> None:
        """Lay out a position of the played match, with the same opponents and the same luck."""
        # The match's own seed would deal its next cards when this deal ends.
        game = position.restore(position.snapshot() | {"seed": random_seed()})
        match = Match.begin(game, played.level, is_practice=True, number=table.revision + 1)
        deal = len(game.deal_scores) + 1
        match.luck, match.single = (
            played.luck,
            Single(deal, played.game.deal_scores[deal - 1], origin),
        )
        match.note_chooser(game.turn, "")
        table.state, table.log = match, []
        _seat_the_visitor(table.company, game.turn)

    def read(self, document: Document, company: Company) -> State:
        state = super().read(document, company)
        if isinstance(state, Match):
            _seat_the_visitor(company, state.stints[0].seat)
        return state

    def scene(self, table: Table[State], viewer: Viewer) -> object:
        if isinstance(table.state, Match):
            return super().scene(table, viewer)
        return self._first_page("match/untried.html")


def _seat_the_visitor(company: Company, seat: int) -> None:
    company.seats = [*(Seat(computer=True) for _ in range(seat)), company.seats[-1]]
    company.last_actor = seat


def _day_of(state: State) -> str:
    return state.single.origin if isinstance(state, Match) and state.single else ""


def _daily_match(name: str, day: str, number: int) -> Match:
    seed, luck = (hashlib.sha256(f"{name}/{day}/{use}".encode()).hexdigest() for use in "AB")
    match = Match.begin(GAMES[name](seed), "expert", is_practice=False, number=number)
    match.luck = luck
    return match


def _play_as_the_expert(name: str, day: str) -> Row:
    match = _daily_match(name, day, 0)
    while not match.game.deal_scores:
        seat = match.undecided[0]
        match.decide(seat, think(match.view(seat), match.seed_for(seat), match.level))
    return match.game.deal_scores[0]
