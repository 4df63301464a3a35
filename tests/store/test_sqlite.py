"""What is SQLite's own: older files, foreign files, damage, a full disk and its one lock."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from cardcore.store.errors import DamagedRowError, NewerDataError, StorageError
from cardcore.store.model import Change, Own, Shared, Step
from cardcore.store.sqlite import FILE_NAME, connection, schema

SAMPLES = Path(__file__).parents[1] / "samples"
FORMAT_1 = (SAMPLES / "format-1.sql").read_text(encoding="utf-8")
MINE = Own("ann", "table")


@pytest.fixture
def config(tmp_path):
    return {"DATA_DIR": tmp_path}


@pytest.fixture
def file(tmp_path):
    """Another program's connection to the file."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        yield other


def rows(file, statement):
    return file.execute(statement).fetchall()


def test_schema_1_is_migrated_whole(file, connect):
    file.executescript(FORMAT_1)
    file.executescript(
        "UPDATE seats SET room = 'damaged ' || room || ' ' || table_id WHERE room = 'spades';"
        "UPDATE visitors SET damaged_preferences = '{', notice = 'hello';"
        "DELETE FROM tables WHERE id = 4"
    )
    [(visitor, active_at, preferences, *_)] = rows(file, "SELECT * FROM visitors")
    tables, history = rows(file, "SELECT * FROM tables"), rows(file, "SELECT * FROM history")
    connect()
    store = connect()

    assert [row[:6] for row in rows(file, "SELECT * FROM tables")] == tables
    assert rows(file, "SELECT * FROM history") == history
    assert rows(file, "SELECT active_at FROM visitors") == [(active_at,)]
    assert rows(file, "SELECT * FROM damaged_tables") == [(visitor, 3, "spades")]
    assert rows(file, "SELECT * FROM damaged_papers") == [(visitor, "preferences", "{")]
    for name, (table_id, document, revision, _, undos, redos) in zip(
        ("table", "hearts"), tables, strict=False
    ):
        table = (table_id, revision, document, undos, redos, {})
        assert store.read(visitor, Own(visitor, name)) == (preferences, "hello", table)
    with pytest.raises(DamagedRowError):
        store.read(visitor, Own(visitor, "gofish"))
    assert store.create(Own(visitor, "spades"), Change("new")).id == 5
    assert store.expire(time.time() + 10**9, 9) == 1
    assert rows(file, "SELECT id FROM tables UNION SELECT name FROM damaged_papers") == []


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_file_is_migrated_once_and_that_is_logged(file, connect, caplog, version):
    file.executescript((SAMPLES / f"format-{version}.sql").read_text(encoding="utf-8"))
    with caplog.at_level("INFO", "cardtable"):
        store, _ = connect(), connect()
    newest = len(schema.STEPS)
    assert caplog.messages == [f"Migrated the database from version {version} to {newest}"]
    assert store.count("codes", 600).times == 1


def test_a_migration_that_fails_changes_nothing(file, connect, monkeypatch):
    file.executescript(FORMAT_1)
    before = list(file.iterdump())
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, ("DROP TABLE nothing_",)])
    with pytest.raises(StorageError):
        connect()
    assert (list(file.iterdump()), rows(file, "PRAGMA user_version")) == (before, [(1,)])


@pytest.mark.parametrize(
    ("script", "error"),
    [("PRAGMA user_version = 99", NewerDataError), ("CREATE TABLE pupils (name)", StorageError)],
)
def test_a_file_that_is_not_ours_to_open_is_left_alone(tmp_path, file, connect, script, error):
    file.executescript(script)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(error):
        connect()
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_newer_version_is_noticed_while_running(store, file):
    store.check()
    file.execute("PRAGMA user_version = 99")
    with pytest.raises(NewerDataError):
        store.read("ann", MINE)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET document = x'ff00fe'",
        "UPDATE tables SET undos = 'many'",
        "UPDATE tables SET revision = 1.5",
        "DELETE FROM tables",
    ],
)
def test_a_row_that_is_not_whole_is_reported_and_can_be_set_aside(store, file, damage):
    store.create(MINE, Change("a"))
    store.create(Shared("code"), Change("a", members=["ann"]))
    file.execute(damage)
    with pytest.raises(DamagedRowError):
        store.read("ann", MINE)
    store.set_table_aside(MINE)
    assert store.create(MINE, Change("b")).id == 3


def test_a_missing_step_is_damage(store, file):
    table = store.create(MINE, Change("b", remembers=Step("to b", "a")))
    file.execute("DELETE FROM history")
    with pytest.raises(DamagedRowError):
        store.step(table.id, 1, back=True)


def test_a_full_database_is_explained_and_loses_nothing(store):
    table = store.create(MINE, Change("a"))
    store._writer.query("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"):
        store.save(table.id, 1, Change("b", remembers=Step("to b", "a" * 100_000)))
    assert store.read("ann", MINE).table == table


def test_time_in_the_queue_counts_towards_a_clicks_patience(store, file, monkeypatch):
    """The clock is the test's own, and moves only while a click waits for the file."""
    table, clock, asked = store.create(MINE, Change("a")), [0.0], []

    class Time:
        @staticmethod
        def monotonic():
            asked.append(clock[0])
            return clock[0]

        @staticmethod
        def sleep(_):
            clock[0] += 1

    monkeypatch.setattr(connection, "time", Time)
    file.execute("BEGIN IMMEDIATE")
    with ThreadPoolExecutor(3) as pool:
        with store._writer._lock:
            clicks = [pool.submit(store.save, table.id, 1, Change("b")) for _ in range(3)]
            while len(asked) < 3:
                time.sleep(0.001)
        assert all("locked by another program" in str(click.exception()) for click in clicks)
    assert clock == [5]
    assert store.read("ann", MINE).table == table


def test_a_click_writes_two_rows_and_opening_leaves_nothing_open(store, tmp_path):
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
    table = store.create(MINE, Change("a", "ann"))
    [(before,)] = store._writer.query("SELECT total_changes()")
    store.save(table.id, 1, Change("b", "ann", remembers=Step("to b", "a")))
    assert store._writer.query("SELECT total_changes()") == [(before + 2,)]
