"""Who has been active, who is a member of which table, and deleting those who have gone."""

import time
from collections.abc import Collection

from cardcore.store.dialect import Dialect, Transaction

ACTIVITY_STEP = 3600  # seconds; noting every click's time would cost two more pages a click


def is_recent(active_at: object) -> bool:
    """Whether a visitor's stored activity is fresh enough to leave as it is."""
    return isinstance(active_at, int) and time.time() - active_at < ACTIVITY_STEP


def note_activity(sql: Transaction, visitor: str) -> None:
    """Store the visitor if they are new, and the time if theirs is not recent."""
    sql.execute(
        "INSERT INTO visitors (id, active_at) VALUES (?, ?) ON CONFLICT (id)"
        " DO UPDATE SET active_at = excluded.active_at"
        f" WHERE visitors.active_at NOT BETWEEN excluded.active_at - {ACTIVITY_STEP - 1}"
        " AND excluded.active_at",
        (visitor, int(time.time())),
    )


def note_presence(sql: Transaction, table_id: int, visitor: str | None) -> bool:
    """Note that the visitor is at the table now, if they are a member. Returns whether they are."""
    statement = "UPDATE members SET seen_at = ? WHERE table_id = ? AND visitor_id = ?"
    return sql.execute(statement, (now(), table_id, visitor)).rowcount > 0


def update_members(
    sql: Transaction, table_id: int, wanted: Collection[str] | None
) -> dict[str, float]:
    """Make these the members of a shared table, unless None. Returns when each was last there."""
    moment = now()
    statement = "SELECT visitor_id, seen_at FROM members WHERE table_id = ?"
    members: dict[str, float] = dict(sql.execute(statement, (table_id,)).fetchall())
    if wanted is not None:
        for visitor in members.keys() - wanted:
            statement = "DELETE FROM members WHERE table_id = ? AND visitor_id = ?"
            sql.execute(statement, (table_id, visitor))
        for visitor in sorted(set(wanted) - members.keys()):
            note_activity(sql, visitor)
            sql.execute("INSERT INTO members VALUES (?, ?, ?)", (table_id, visitor, moment))
        members = {visitor: members.get(visitor, moment) for visitor in wanted}
    if wanted is not None or not members:
        deserted_at = None if members else int(moment)
        sql.execute("UPDATE tables SET deserted_at = ? WHERE id = ?", (deserted_at, table_id))
    return members


def expire(sql: Transaction, dialect: Dialect, idle_since: float, most: int) -> int:
    """A visitor takes with them each table that has nobody else."""
    visitors = sql.execute(
        f"SELECT id FROM visitors WHERE active_at < ? ORDER BY active_at LIMIT ? {dialect.locked}",
        (int(idle_since) - ACTIVITY_STEP, most),
    ).fetchall()
    for visitor in visitors:
        theirs = sql.execute(
            "SELECT table_id FROM own_tables WHERE visitor_id = ?"
            " UNION SELECT table_id FROM damaged_tables WHERE visitor_id = ?"
            " UNION SELECT table_id FROM members WHERE visitor_id = ?",
            visitor * 3,
        ).fetchall()
        sql.execute("DELETE FROM visitors WHERE id = ?", visitor)
        for table in theirs:
            # The lock comes first, so that someone who is joining just now is counted.
            sql.execute(f"SELECT 1 FROM tables WHERE id = ? {dialect.locked}", table).fetchall()
            sql.execute(
                "DELETE FROM tables WHERE id = ?"
                " AND NOT EXISTS (SELECT 1 FROM members WHERE table_id = tables.id)",
                table,
            )
    deserted = sql.execute(
        "DELETE FROM tables WHERE id IN"
        f" (SELECT id FROM tables WHERE deserted_at < ? LIMIT ? {dialect.locked})",
        (int(idle_since), most - len(visitors)),
    )
    return len(visitors) + deserted.rowcount


def now() -> float:
    """The time of someone's presence, in the 15 digits that SQLite writes into JSON."""
    return round(time.time(), 5)
