"""A patience, and its deal of the day, as kinds of table."""

from datetime import date

from msgspec import convert, to_builtins

from cardcore.games.patience import Patience
from cardcore.match.sentences import told_in
from cardcore.match.singles import today
from cardcore.patience import commands, deals
from cardcore.patience.model import Sitting
from cardcore.patience.scene import scene_of
from cardcore.tables.company import Company
from cardcore.tables.events import Event, Viewer
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Command, Document, Glance, Kind, Outcome, Position, Table

_SENTENCES = {
    "dealt": "The cards are dealt.",
    "restarted": "The same cards are dealt again.",
    "undid": "Taken back: {}.",
}


class PatienceKind(Kind[Sitting]):
    """All that is particular to the patience is in its definition."""

    family = templates = "patience"
    seat_counts = range(1, 2)
    can_be_shared = False
    has_own_history = True
    ops = ("start", *commands.OPS)

    def __init__(self, game: type[Patience]) -> None:
        self.game, self.name, self.title = game, game.name, game.words.title
        self.tagline, self.ornament = game.words.tagline, game.words.ornament

    def new(self) -> Sitting:
        return Sitting()

    def write(self, state: Sitting) -> object:
        return to_builtins(state, enc_hook=lambda game: game.snapshot())

    def read(self, document: Document, company: Company) -> Sitting:
        if company.is_shared or company.seat_of(company.host):
            raise ValueError("A patience has one seat")
        return convert(document, Sitting, dec_hook=lambda _, snapshot: self.game.restore(snapshot))

    def act(self, table: Table[Sitting], command: Command) -> Outcome:
        if command.op == "start":
            return commands.start(self.game, table, command)
        return commands.OPS[command.op](table, command)

    def log_length(self, company: Company) -> int:
        return 8  # more than one move can bring about

    def has_begun(self, table: Table[Sitting]) -> bool:
        return table.state.attempt is not None

    def holds_cards(self, table: Table[Sitting], seat: int) -> bool:
        return self.has_begun(table)

    def tell(self, table: Table[Sitting], event: Event, viewer: Viewer) -> str:
        if event.kind == "told":
            return told_in(event, viewer)
        return _SENTENCES[event.kind].format(*event.details)

    def scene(
        self, table: Table[Sitting], viewer: Viewer, preferences: Preferences, notice: Notice
    ) -> object:
        return scene_of(self.game, table.state, preferences, notice)

    def position(self, table: Table[Sitting], seat: int | None) -> Position:
        view = attempt.game.view(0) if (attempt := table.state.attempt) else None
        return Position(self.game.name, view, table.state.number, bool(view and view.is_over))

    def glance(self, table: Table[Sitting], seat: int | None) -> Glance:
        return Glance(bool(table.state.attempt and table.state.attempt.is_under_way))


class DailyPatience(PatienceKind):
    """Its cards follow from the server's date. The record counts the day's first try."""

    is_daily = True

    def __init__(self, game: type[Patience]) -> None:
        super().__init__(game)
        self.name, self.title = f"{game.name}-today", f"Today’s {self.title}"

    def act(self, table: Table[Sitting], command: Command) -> Outcome:
        if command.op != "start":
            return super().act(table, command)
        attempt = deals.of_the_day(self.game, day := date.fromisoformat(today()))
        earlier = table.state.attempt, table.state.given_up
        tries = [each for each in earlier if each and each.day == day]
        attempt.is_counted = all(each.is_counted and not each.is_under_way for each in tries)
        return commands.lay_out(table, attempt)

    def scene(
        self, table: Table[Sitting], viewer: Viewer, preferences: Preferences, notice: Notice
    ) -> object:
        scene, attempt = scene_of(self.game, table.state, preferences, notice), table.state.attempt
        if attempt and str(attempt.day) != today() and not (notice.op or attempt.is_under_way):
            scene.is_choosing, scene.play = True, None
        return scene

    def glance(self, table: Table[Sitting], seat: int | None) -> Glance:
        attempt = table.state.attempt
        if attempt and str(attempt.day) == today() and attempt.game.is_over:
            return Glance(scores=[("Moves", attempt.moves)])
        return super().glance(table, seat)
