"""What the free table and the games share: a stored state to look at and to act on."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from cardcore.notice import Notice
from cardcore.preferences import PREFERENCE_OPS, Preferences
from cardcore.store.database import Database
from cardcore.store.errors import DamagedRowError, StorageError
from cardcore.store.seat import Seat, Step
from cardcore.tables.forms import Form, InvalidError, RefusedError, one_of

State = TypeVar("State")


@dataclass
class Screen:
    """All that a template is given. It holds nothing that the visitor may not know."""

    view: object
    preferences: Preferences
    notice: Notice
    revision: int
    can_undo: bool
    can_redo: bool


class Room(ABC, Generic[State]):
    """A place where each visitor has one table. Any method may raise StorageError."""

    def __init__(self, database: Database, name: str, ops: Collection[str]) -> None:
        self.name = name
        self._database = database
        self._ops = (*ops, *PREFERENCE_OPS)

    def look(self, visitor: str, notice: Notice | None = None) -> Screen:
        """The visitor's table as it stands. This writes nothing."""
        seat = self._read(visitor)
        state = self._load(seat.state)
        return self._screen(
            seat, state, notice or Notice.load(seat.notice, self.name, seat.revision)
        )

    def act(self, visitor: str, form: Form) -> Screen:
        """Do what the form's ``op`` asks. A refusal changes nothing, and is in the notice."""
        op, _, argument = form.get("op", "").partition(":")
        try:
            if one_of(op, self._ops, "an action") in PREFERENCE_OPS:
                screen = self._prefer(visitor, op, argument)
            else:
                screen = self._perform(visitor, op, argument, form)
        except RefusedError as error:
            notice = Notice(str(error), op=op, draft=dict(form))
            notice.outcome = "invalid" if isinstance(error, InvalidError) else "refused"
            screen = self.look(visitor, notice)
        screen.notice.op = op
        return screen

    def preferences(self, visitor: str) -> Preferences:
        """The visitor's preferences alone."""
        return Preferences.load(self._read(visitor).preferences)

    def keep_notice(self, visitor: str, screen: Screen) -> None:
        """Store the screen's notice, for a page that is loaded after a redirect.

        The action is already stored, so a failure here must not report that it was not.
        """
        with suppress(StorageError), self._database.writing() as connection:
            notice = screen.notice.dump(self.name, screen.revision)
            Seat(connection, visitor, self.name).save_notice(notice)

    def set_damage_aside(self, visitor: str) -> None:
        """Let the visitor start afresh on whatever is damaged, and on nothing else."""
        with self._database.writing() as connection:
            seat = Seat(connection, visitor, self.name)
            try:
                Preferences.load(seat.preferences)
            except DamagedRowError:
                seat.set_preferences_aside()
            try:
                self._load(seat.state)
            except DamagedRowError:
                seat.set_table_aside()

    @abstractmethod
    def _load(self, text: str | None) -> State:
        """The state that was stored, or a new visitor's for None."""

    @abstractmethod
    def _view(self, state: State, preferences: Preferences, notice: Notice, /) -> object:
        """What the visitor may know of the state."""

    @abstractmethod
    def _perform(self, visitor: str, op: str, argument: str, form: Form) -> Screen:
        """Do one of the room's own ops. Raises RefusedError."""

    def _read(self, visitor: str) -> Seat:
        with self._database.reading() as connection:
            return Seat(connection, visitor, self.name)

    def _screen(self, seat: Seat, state: State, notice: Notice) -> Screen:
        chosen = Preferences.load(seat.preferences)
        view = self._view(state, chosen, notice)
        return Screen(view, chosen, notice, seat.revision, seat.undos > 0, seat.redos > 0)

    def _prefer(self, visitor: str, op: str, value: str) -> Screen:
        with self._database.writing() as connection:
            seat = Seat(connection, visitor, self.name)
            chosen, words = Preferences.load(seat.preferences).changed(op, value)
            seat.save_preferences(chosen.dump())
        return self.look(visitor, Notice(words))

    def _step(self, seat: Seat, *, back: bool) -> tuple[Step, State]:
        """The next step of undo or redo, and its state. Raises RefusedError if there is none."""
        verb = "undo" if back else "redo"
        try:
            if step := seat.step(back=back):
                return step, self._load(step.state)
        except DamagedRowError as error:
            raise RefusedError(f"Cannot {verb}: that step of the history is damaged.") from error
        raise RefusedError(f"There is nothing to {verb}.")
