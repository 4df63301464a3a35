"""One visitor's rows in one room, as seen inside a transaction."""

import hashlib
import sqlite3
import time
from collections.abc import Sequence
from typing import NamedTuple

from cardcore.store.errors import DamagedRowError

UNDO_DEPTH = 100  # part of the stored format: the history is a ring of this many slots
ACTIVITY_STEP = 3600  # seconds; noting every click's time would cost two more pages a click


class Step(NamedTuple):
    """A state from the history, and the action that lies between it and the current one."""

    label: str
    state: str


class Seat:
    """A visitor's preferences, and their table in one room with its history.

    Documents pass through as text. Nothing is stored until something is saved, and a save
    writes two rows however long the history is.
    """

    def __init__(self, connection: sqlite3.Connection, cookie: str, room: str) -> None:
        self._execute = connection.execute
        self._visitor = hashlib.sha256(cookie.encode()).hexdigest()
        self._room = room
        row = (
            self._execute(
                "SELECT active_at, preferences, notice, table_id, state,"
                " revision, position, undos, redos FROM visitors"
                " LEFT JOIN seats ON visitor_id = visitors.id AND room = ?"
                " LEFT JOIN tables ON tables.id = table_id WHERE visitors.id = ?",
                (room, self._visitor),
            ).fetchone()
            or [None] * 9
        )
        self._active_at, self.preferences, self.notice, self._table, self._state = row[:5]
        counters: Sequence[int] = (0, 0, 0, 0) if self._table is None else row[5:]
        self._is_whole = all(type(counter) is int for counter in counters)
        self.revision, self._position, self.undos, self.redos = counters

    @property
    def state(self) -> str | None:
        """The table's document, or None if none is saved. Raises DamagedRowError."""
        if not self._is_whole:
            raise DamagedRowError
        state: str | None = self._state
        return state

    def save(self, state: str, before: Step | None = None) -> None:
        """Make ``state`` current. If ``before`` is given, undo will return to it."""
        self._note_activity()
        if self._table is None:
            self._table = self._execute(
                "INSERT INTO tables VALUES (NULL, '', 0, 0, 0, 0)"
            ).lastrowid
            self._execute(
                "INSERT INTO seats VALUES (?, ?, ?)", (self._visitor, self._room, self._table)
            )
        if before:
            self._remember(self._position, before)
            self._position = (self._position + 1) % UNDO_DEPTH
            self.undos, self.redos = min(self.undos + 1, UNDO_DEPTH), 0
        self._state, self.revision = state, self.revision + 1
        self._execute(
            "UPDATE tables SET state = ?, revision = ?, position = ?, undos = ?, redos = ?"
            " WHERE id = ?",
            (state, self.revision, self._position, self.undos, self.redos, self._table),
        )

    def step(self, *, back: bool) -> Step | None:
        """Take a step from the history, or None at its end. The caller must then save it.

        The current state takes the step's slot, so undo and redo are the same exchange.
        """
        if not (self.undos if back else self.redos):
            return None
        slot = (self._position - back) % UNDO_DEPTH
        row = self._execute(
            "SELECT label, state FROM history WHERE table_id = ? AND slot = ?", (self._table, slot)
        ).fetchone()
        if row is None:
            raise DamagedRowError
        step, direction = Step(*row), -1 if back else 1
        self._remember(slot, Step(step.label, self._state))
        self._position = (self._position + direction) % UNDO_DEPTH
        self.undos, self.redos = self.undos + direction, self.redos - direction
        return step

    def forget_history(self) -> None:
        """Leave nothing to undo or redo, from the next save on."""
        self._execute("DELETE FROM history WHERE table_id = ?", (self._table,))
        self._position = self.undos = self.redos = 0

    def save_preferences(self, preferences: str) -> None:
        """Replace the preferences, which hold in every room."""
        self._update_visitor("preferences = ?", preferences)

    def save_notice(self, notice: str) -> None:
        """Keep what the visitor's next page has to say."""
        self._update_visitor("notice = ?", notice)

    def set_preferences_aside(self) -> None:
        """Go back to no preferences, and keep the damaged ones for repair."""
        self._update_visitor("damaged_preferences = preferences, preferences = NULL")

    def set_table_aside(self) -> None:
        """Free the room for a new table, and keep the damaged one whole for repair."""
        self._execute(
            "UPDATE seats SET room = 'damaged ' || room || ' ' || table_id"
            " WHERE visitor_id = ? AND room = ?",
            (self._visitor, self._room),
        )

    def _remember(self, slot: int, step: Step) -> None:
        self._execute(
            "INSERT INTO history VALUES (?, ?, ?, ?) ON CONFLICT (table_id, slot)"
            " DO UPDATE SET label = excluded.label, state = excluded.state",
            (self._table, slot, *step),
        )

    def _update_visitor(self, assignments: str, *values: str) -> None:
        self._note_activity()
        self._execute(f"UPDATE visitors SET {assignments} WHERE id = ?", (*values, self._visitor))

    def _note_activity(self) -> None:
        now = int(time.time())
        if not isinstance(self._active_at, int) or now - self._active_at >= ACTIVITY_STEP:
            self._active_at = now
            self._execute(
                "INSERT INTO visitors (id, active_at) VALUES (?, ?)"
                " ON CONFLICT (id) DO UPDATE SET active_at = excluded.active_at",
                (self._visitor, now),
            )
