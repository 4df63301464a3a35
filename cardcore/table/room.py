"""The free table in the store: each action is one transaction."""

from cardcore.notice import Notice
from cardcore.preferences import Preferences
from cardcore.room import Room, Screen
from cardcore.store.database import Database
from cardcore.store.seat import Seat, Step
from cardcore.table import saved
from cardcore.table.actions import ACTIONS, Action, Command
from cardcore.table.model import Table
from cardcore.table.view import TableView, view_of
from cardcore.tables.forms import Form


class TableRoom(Room[Table]):
    """Every visitor's free table."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, "table", (*ACTIONS, "undo", "redo"))

    def _load(self, text: str | None) -> Table:
        return Table.new() if text is None else saved.load(text)

    def _view(self, state: Table, preferences: Preferences, _: Notice) -> TableView:
        state.deck.card_size = preferences.size
        return view_of(state)

    def _perform(self, visitor: str, op: str, argument: str, form: Form) -> Screen:
        with self._database.writing() as connection:
            seat = Seat(connection, visitor, self.name)
            table = self._load(seat.state)
            command = Command(argument, form, Preferences.load(seat.preferences))
            if op in ACTIONS:
                notice = _apply(seat, table, ACTIONS[op], command)
            else:
                table, notice = self._travel(seat, table, back=op == "undo")
        return self._screen(seat, table, notice)

    def _travel(self, seat: Seat, current: Table, *, back: bool) -> tuple[Table, Notice]:
        step, table = self._step(seat, back=back)
        table.inherit_ids(current)
        seat.save(saved.dump(table))
        return table, Notice(f"{'Undid' if back else 'Redid'} {step.label}.")


def _apply(seat: Seat, table: Table, action: Action, command: Command) -> Notice:
    before = seat.state or saved.dump(table)
    notice = action.apply(table, command)
    after = saved.dump(table)
    # An action that changes nothing is no step to undo. It is still saved, so that the deal
    # whose link a new visitor asks for is the deal that they go on to get.
    seat.save(after, Step(action.label, before) if after != before else None)
    return notice
