"""Single deals, each set beside another playing of it: today's deal, and a second try."""

import hashlib
import math
import time
from collections.abc import Sequence
from datetime import date

from cardcore.games import GAMES, Game
from cardcore.games.state import Row
from cardcore.match.commands import started
from cardcore.match.computer import think
from cardcore.match.kind import MatchKind
from cardcore.match.model import Lobby, Match, Single, Source, State, Terms
from cardcore.match.played import Played, played_from
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.record import enter_in_records
from cardcore.match.scene import Comparison, Playing, Result, Scene
from cardcore.shuffle import random_seed
from cardcore.tables.company import Company
from cardcore.tables.events import Viewer
from cardcore.tables.forms import RefusedError
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Command, ComputerMove, Glance, Outcome, Position, Question, Table
from cardcore.wording import counted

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

    is_daily = True

    def __init__(self, presenter: AnyPresenter) -> None:
        super().__init__(presenter, "today", f"Today’s {presenter.title}")

    def new(self) -> State:
        return Lobby(Terms(self.presenter.game.Rules(), "expert", is_practice=False))

    def act(self, table: Table[State], command: Command) -> Outcome:
        if command.op != "start":
            return super().act(table, command)
        name, day = self.presenter.game.name, today()
        if (last := _single_of(table.state)) and last.origin == day:
            raise RefusedError("You have had today’s deal. There is a new one tomorrow.")
        if isinstance(table.state, Match):  # it may have ended before records kept daily deals
            enter_in_records(table, table.state)
        match = _daily_match(name, day, table.revision + 1)
        match.single = Single(1, None, day)
        table.state, table.log = match, []
        table.record(command.seat, "started")
        for kind, *details in self.presenter.opening_events(match.view(command.seat)):
            table.record(command.seat, kind, *details)
        return Outcome(forgets=True)

    def scene(
        self, table: Table[State], viewer: Viewer, preferences: Preferences, notice: Notice
    ) -> object:
        if not (single := _current(table.state)):
            return self._first_page("match/today.html")
        whose, mark = "In your seat, the expert scored", single.mark[0] if single.mark else None
        comparison = Comparison(whose, mark, is_outdated=single.origin != today())
        return _compared(super().scene(table, viewer, preferences, notice), comparison)

    def position(self, table: Table[State], seat: int | None) -> Position:
        return super().position(table, seat) if _current(table.state) else Position(self.game.name)

    def glance(self, table: Table[State], seat: int | None) -> Glance:
        """Once today's deal is over, its scores are the visitor's and the expert's."""
        if not (single := _current(table.state)):
            return Glance()
        if (glance := super().glance(table, seat)).is_under_way:
            return glance._replace(scores=())
        if single.origin != today():
            return Glance()
        expert = [("Expert", single.mark[0])] if single.mark else []
        return Glance(scores=[("You", glance.scores[0][1]), *expert])

    def computer_moves(
        self, table: Table[State], seat: int | None, wishes: Preferences
    ) -> Sequence[ComputerMove]:
        """The expert plays the seat while the visitor does, and is waited for only at the end."""
        if not (single := _current(table.state)):
            return ()
        match, moves = started(table.state), list(super().computer_moves(table, seat, wishes))

        def note(mark: Row) -> bool:
            match.single, match.is_recorded = single._replace(mark=mark), False
            enter_in_records(table, match)  # again, now with the mark
            return True

        if single.mark is None:
            question = Question(_play_as_the_expert, (match.game.name, single.origin))
            moves.append(ComputerMove(question, note, 0 if match.is_over else math.inf))
        return moves


class Again(_SingleKind):
    """The rest of a reviewed deal. The visitor has the seat that was theirs in it."""

    has_reviews = False  # it leads back to the review that it came from

    def __init__(self, presenter: AnyPresenter) -> None:
        super().__init__(presenter, "again", f"{presenter.title}, tried again")
        self.ops = tuple(op for op in self.ops if op != "start")

    def begin(self, table: Table[State], played: Played, position: Game, source: Source) -> None:
        """Lay out a position of the played match, with the same opponents and the same luck."""
        # The match's own seed would deal its next cards when this deal ends.
        game = position.restore(position.snapshot() | {"seed": random_seed()})
        match = Match.begin(game, played.level, is_practice=True, number=table.revision + 1)
        deal = len(game.deal_scores) + 1
        match.luck = played.luck
        match.single = Single(deal, played.game.deal_scores[deal - 1], "", source)
        table.state, table.log = match, []
        table.company = Company.alone(table.company.host, game.turn)

    def scene(
        self, table: Table[State], viewer: Viewer, preferences: Preferences, notice: Notice
    ) -> object:
        single = _single_of(table.state)
        if not (single and single.mark):
            return self._first_page("match/untried.html")
        mark = single.mark[viewer.seat or 0]
        review = single.origin
        if single.source:
            review = f"/play/{self.name}/deals/{single.deal}?trick={single.source.trick}"
        comparison = Comparison("The first time, you scored", mark, review=review)
        return _compared(super().scene(table, viewer, preferences, notice), comparison)

    def reviewed(self, table: Table[State]) -> tuple[Played, str] | None:
        """The match that the try came from, and the path that its review leads back to.

        Raises ValueError, LookupError or TypeError for damage.
        """
        if not ((single := _single_of(table.state)) and (source := single.source)):
            return None
        game, level = self.presenter.game.name, started(table.state).level
        viewer = Viewer(table.company.seat_of(table.company.host), source.names)
        return played_from(source.copy, game, level, viewer, "try"), source.home


def _compared(scene: object, comparison: Comparison) -> Playing:
    assert isinstance(scene, Playing)
    scene.single, view = comparison, scene.view
    if scene.presenter.game.is_one_deal:  # whose result is the deal's already
        return scene
    if scene.result and (comparison.review or view.is_over):  # no match is at stake here
        points = counted(view.deal_scores[-1][view.seat], scene.presenter.words.unit)
        outcome = scene.presenter.words.outcome(view, scene.names)
        scene.prompt = outcome or f"Deal over: you scored {points}."
        ending = "That would have lost you the match."
        if scene.result.is_won:
            ending = "That would have won you the match."
        if not view.is_over:
            is_tied = max(view.scores) >= getattr(view.rules, "target", math.inf)
            ending = "That is a tie for the lead, so the match would go on." if is_tied else ""
        scene.result = Result(scene.prompt, ending, is_won=False)
    return scene


def today() -> str:
    """The server's date, as a daily deal stores it."""
    return date.fromtimestamp(time.time()).isoformat()


def _single_of(state: State) -> Single | None:
    return state.single if isinstance(state, Match) else None


def _current(state: State) -> Single | None:
    """The daily deal on the table, if it is today's or is still being played."""
    if not (isinstance(state, Match) and state.single):
        return None
    is_fresh = time.time() - state.moved_at < _GRACE
    return state.single if is_fresh or state.single.origin == today() else None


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
