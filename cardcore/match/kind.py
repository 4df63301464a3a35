"""Matches of one game, as a kind of table."""

import time
from collections.abc import Collection, Sequence
from functools import partial

from cardcore.bots import LEVELS
from cardcore.match import commands, computer, programs, saved, scene, starting
from cardcore.match.model import Lobby, Match, State, Terms
from cardcore.match.naming import viewer_at
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.record import withdraw_from_records
from cardcore.match.result import result_of
from cardcore.match.sentences import tell
from cardcore.match.terms import read_shared_terms, seat_counts
from cardcore.tables.company import Company
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.standings import Result
from cardcore.tables.table import (
    Command,
    ComputerMove,
    Document,
    Glance,
    Kind,
    Outcome,
    Position,
    Table,
)


class MatchKind(Kind[State]):
    """All that is particular to the game is in its definition, and in its presenter."""

    family = "match"
    templates = "match"
    has_computer = True
    has_reviews = True

    def __init__(self, presenter: AnyPresenter) -> None:
        self.presenter, self.game = presenter, presenter.game
        self.name, self.title = presenter.game.name, presenter.title
        self.tagline, self.ornament = presenter.words.tagline, presenter.words.ornament
        self.seat_counts = seat_counts(presenter.game)
        self.ops = (*commands.OPS, "undo")
        self.company_ops = {"start": partial(starting.start_in_company, presenter)}

    def new(self) -> State:
        return Lobby(Terms(self.presenter.game.Rules(), LEVELS[0], is_practice=True))

    def new_shared(self, form: Form) -> tuple[State, range]:
        terms, sizes = read_shared_terms(self.presenter.game, form)
        return Lobby(terms), sizes

    def write(self, state: State) -> object:
        return saved.write_state(state)

    def read(self, document: Document, company: Company) -> State:
        state = saved.read_state(self.presenter.game, document)
        is_begun = company.is_shared and isinstance(state, Match)
        if is_begun and len(commands.started(state).numbers) != len(company.seats):
            raise ValueError("The game and the company differ in their seats")
        return state

    def act(self, table: Table[State], command: Command) -> Outcome:
        return commands.OPS[command.op](self.presenter, table, command)

    def check_undo(self, table: Table[State]) -> None:
        if isinstance(table.state, Match):
            commands.check_practice(table.state, "undo")

    def rewind(self, table: Table[State], to: Table[State], command: Command, label: str) -> None:
        match, undone = commands.started(to.state), commands.started(table.state)
        match.numbers = [table.revision + 1] * len(match.numbers)
        match.is_recorded, match.moved_at = undone.is_recorded, time.time()
        if len(match.game.deal_scores) == len(undone.game.deal_scores):
            match.orders = undone.orders
        elif self.has_reviews:
            withdraw_from_records(table, match)
        table.state, table.log = match, to.log
        table.record(command.seat, "undid", label)

    def log_length(self, company: Company) -> int:
        return 60  # more than can happen between two of one's own turns

    def has_begun(self, table: Table[State]) -> bool:
        return isinstance(table.state, Match)

    def glance(self, table: Table[State], seat: int | None) -> Glance:
        if not isinstance(match := table.state, Match):
            return Glance()
        sides = self.presenter.sides(self.viewer(table, seat))
        totals = self.presenter.words.totals(match.view(None))
        scores = [(side.name, totals[side.seat]) for side in sides]
        return Glance(not match.is_over, seat in match.undecided, scores)

    def is_being_played(self, table: Table[State]) -> bool:
        return isinstance(table.state, Match) and not table.state.is_over

    def holds_cards(self, table: Table[State], seat: int) -> bool:
        return self.is_being_played(table)

    def result(self, table: Table[State]) -> Result | None:
        if isinstance(match := table.state, Match) and (match.is_over or match.game.deal_scores):
            return result_of(self.presenter, table, match)
        return None

    def awaited(self, table: Table[State]) -> tuple[Collection[int], float]:
        match = table.state
        return (match.undecided, match.moved_at) if isinstance(match, Match) else ((), 0)

    def viewer(self, table: Table[State], seat: int | None) -> Viewer:
        return viewer_at(table, seat)

    def tell(self, table: Table[State], event: Event, viewer: Viewer) -> str:
        return tell(self.presenter, table, event, viewer)

    def scene(
        self, table: Table[State], viewer: Viewer, preferences: Preferences, notice: Notice
    ) -> object:
        return scene.scene_of(self.presenter, table, viewer, preferences, notice)

    def position(self, table: Table[State], seat: int | None) -> Position:
        return programs.position_of(self.presenter, table, seat)

    def delay_for_program(self, table: Table[State]) -> float:
        return programs.delay(self.presenter, table)

    def computer_moves(
        self, table: Table[State], seat: int | None, wishes: Preferences
    ) -> Sequence[ComputerMove]:
        return computer.computer_moves(self.presenter, table, seat, wishes)
