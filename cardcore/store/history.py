"""A table's undo history: a ring of slots, so a save writes one row however long it is."""

from typing import NamedTuple

from cardcore.store.dialect import Transaction
from cardcore.store.errors import DamagedRowError
from cardcore.store.model import UNDO_DEPTH, Change


class Ring(NamedTuple):
    """Where a table stands in its history."""

    position: int = 0  # the slot that is written next
    undos: int = 0
    redos: int = 0

    def slot(self, *, back: bool) -> int | None:
        """Where the step of undo or redo is kept, or None if there is no such step."""
        if not (self.undos if back else self.redos):
            return None
        return (self.position - back) % UNDO_DEPTH


def whole_ring(position: object, undos: object, redos: object) -> Ring:
    """Raises DamagedRowError unless all are counts: SQLite lets a column hold anything."""
    if not (type(position) is int and type(undos) is int and type(redos) is int):
        raise DamagedRowError
    if min(position, undos, redos) < 0:
        raise DamagedRowError
    return Ring(position, undos, redos)


def turn(sql: Transaction, table_id: int, ring: Ring, change: Change) -> Ring:
    """Do to the history what the change asks, while the table still has its old document."""
    if change.forgets:
        sql.execute("DELETE FROM history WHERE table_id = ?", (table_id,))
        ring = Ring()
    if change.remembers:
        sql.execute(
            "INSERT INTO history VALUES (?, ?, ?, ?) ON CONFLICT (table_id, slot)"
            " DO UPDATE SET label = excluded.label, document = excluded.document",
            (table_id, ring.position, *change.remembers),
        )
        ring = Ring((ring.position + 1) % UNDO_DEPTH, min(ring.undos + 1, UNDO_DEPTH), 0)
    if way := change.travels:
        if (slot := ring.slot(back=way < 0)) is None:
            raise ValueError("The history has no such step.")
        sql.execute(
            "UPDATE history SET document = (SELECT document FROM tables WHERE id = table_id)"
            " WHERE table_id = ? AND slot = ?",
            (table_id, slot),
        )
        ring = Ring((ring.position + way) % UNDO_DEPTH, ring.undos + way, ring.redos - way)
    return ring
