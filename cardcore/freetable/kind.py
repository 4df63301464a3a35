"""The free table as a kind of play: its ops, and the parts that do each job."""

from collections.abc import Callable

from cardcore.freetable import deals, hands, moving, piles, saved, scores, sentences, turns, typed
from cardcore.freetable.columns import deal_columns, lay_out
from cardcore.freetable.model import Holding, Tabletop
from cardcore.freetable.rewinding import take_over
from cardcore.freetable.scene import Scene, scene_of
from cardcore.tables.company import Company
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Command, Document, Glance, Kind, Outcome, Position, Table

SEATS = 8

_COMMANDS: dict[str, Callable[[Table[Tabletop], Command], Outcome]] = {
    "deal": moving.deal,
    "remove": moving.remove,
    "move": moving.move,
    "draw": moving.draw,
    "burn": moving.burn,
    "turn": moving.turn_up,
    "gather": moving.gather,
    "return": moving.return_hand,
    "take": turns.take_trick,
    "marker": turns.pass_marker,
    "flip": piles.flip,
    "shuffle": piles.shuffle,
    "restock": piles.restock,
    "recycle": moving.recycle,
    "deal_all": piles.deal_all,
    "columns": deal_columns,
    "layout": lay_out,
    "order": hands.order,
    "arrange": hands.arrange,
    "hide": hands.hide,
    "show": hands.hide,
    "picking": hands.pick,
    "reset": deals.reset,
    "pack": deals.change_pack,
    "start": deals.start,
    "share": deals.share,
    "type": typed.apply,
    "line": scores.add_line,
    "score": scores.change,
    "pay": scores.pay,
    "resume": lambda *_: Outcome(changed=False),  # the answer no, to a question or a pick
}


class FreeTable(Kind[Tabletop]):
    """A table that knows no game's rules."""

    name = "table"
    title = "Free table"
    tagline = "A deck and no rules: play any game that you know."
    ornament = ("back", "back", "X1")
    seat_counts = range(1, SEATS + 1)
    family = "table"
    templates = "freetable"
    ops = (*_COMMANDS, "undo", "redo")
    has_common_history = True

    def new(self) -> Tabletop:
        return Tabletop.new()

    def new_shared(self, form: Form) -> tuple[Tabletop, range]:
        return Tabletop.new(SEATS), range(SEATS, SEATS + 1)

    def write(self, state: Tabletop) -> object:
        return saved.write(state)

    def read(self, document: Document, company: Company) -> Tabletop:
        return saved.build(document, len(company.seats))

    def act(self, table: Table[Tabletop], command: Command) -> Outcome:
        if table.state.is_shared:  # or sorting a hand would push what others did out of the log
            table.log = [event for event in table.log if not sentences.is_private(event)]
        return _COMMANDS[command.op](table, command)

    def rewind(
        self, table: Table[Tabletop], to: Table[Tabletop], command: Command, label: str
    ) -> None:
        is_shuffled = take_over(to.state, table.state)
        actor = (table if command.op == "undo" else to).company.last_actor
        table.state = to.state
        table.record(command.seat, command.op, label, actor or 0, int(is_shuffled))

    def log_length(self, company: Company) -> int:
        return 20 if company.is_shared else 3  # alone, only the news is ever told

    def has_begun(self, table: Table[Tabletop]) -> bool:
        return bool(table.state.last_round) or any(hand.cards for hand in table.state.hands)

    def position(self, table: Table[Tabletop], seat: int | None) -> Position:
        remark = "The free table has no rules, so a program has no view and no moves there."
        return Position(self.name, remark=remark)

    def glance(self, table: Table[Tabletop], seat: int | None) -> Glance:
        return Glance(self.has_begun(table), seat is not None and table.state.marker == seat)

    def holds_cards(self, table: Table[Tabletop], seat: int) -> bool:
        return bool(table.state.hands[seat].cards)

    def welcome(self, table: Table[Tabletop], seat: int) -> None:
        """The cards get new ids, since the last person there would know them by the old."""
        top = table.state
        cards, top.hands[seat] = top.hands[seat].cards, Holding()
        top.give(seat, cards)

    def tell(self, table: Table[Tabletop], event: Event, viewer: Viewer) -> str:
        return sentences.tell(table, event, viewer)

    def scene(self, table: Table[Tabletop], viewer: Viewer, _: Preferences, __: Notice) -> Scene:
        return scene_of(table, viewer.seat)
