"""Deleting the tables of visitors who have gone, where the host asks for that."""

import time

from cardcore.store.database import Database
from cardcore.store.seat import ACTIVITY_STEP

_DAY = 86_400
_BATCH = 50  # visitors at a time, so that the write lock is never held for long


class Expiry:
    """Deletes visitors who have done nothing for ``days``, with their tables."""

    def __init__(self, database: Database, days: int) -> None:
        self._database = database
        self._age = days * _DAY + ACTIVITY_STEP  # activity is noted this coarsely
        self._due = 0.0

    def sweep(self) -> None:
        """Delete one batch if one is due. It is cheap to call before every action."""
        now = time.time()
        if now < self._due:
            return
        with self._database.writing() as connection:
            gone = connection.execute(
                "SELECT id FROM visitors WHERE active_at < ? LIMIT ?", (now - self._age, _BATCH)
            ).fetchall()
            for visitor in gone:
                tables = connection.execute(
                    "SELECT table_id FROM seats WHERE visitor_id = ?", visitor
                ).fetchall()
                connection.execute("DELETE FROM visitors WHERE id = ?", visitor)
                connection.executemany(
                    "DELETE FROM tables WHERE id = ?"
                    " AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = tables.id)",
                    tables,
                )
        if len(gone) < _BATCH:
            self._due = now + ACTIVITY_STEP
