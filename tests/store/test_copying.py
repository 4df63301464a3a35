"""From an SQLite file into PostgreSQL."""

import sqlite3
from contextlib import closing

import pytest

from cardcore.store.errors import DamagedRowError, StorageError
from cardcore.store.model import Change, Own, Shared, Step
from cardcore.store.postgres import copying
from cardcore.store.sqlite import FILE_NAME, SqliteStore
from scripts.postgres import run_sql
from tests.store.test_sqlite import FORMAT_1

ADDRESSES = [Own("ann", "table"), Own("bob", "hearts"), Shared("code")]


@pytest.fixture
def config(postgres_url):
    return {"DATABASE_URL": postgres_url}


@pytest.fixture
def source(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        store.create(ADDRESSES[0], Change("set aside"))
        store.set_table_aside(ADDRESSES[0])
        for address in ADDRESSES:
            step = Step("to ♠\t\\N", f"before {address}")
            store.create(address, Change(f"{address}\n", remembers=step, members=["ann", "bob"]))
        for paper in ("preferences", "record"):
            store.update_document("ann", paper, lambda _: "{}")
        store.set_document_aside("ann", "record")
        store.count("codes", 600)
        store.close()
        yield store


def edit(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def test_all_is_copied_with_progress_and_only_once(source, postgres_url, connect, monkeypatch):
    monkeypatch.setattr(copying, "_REPORT_EVERY", 3)
    lines = []
    copying.copy_database(source.path, postgres_url, lines.append)
    assert lines[2:4] == ["tables: 3 of 4", "tables: 4 copied and checked"]
    copy = connect()
    for address in ADDRESSES:
        assert copy.read("ann", address) == (reading := source.read("ann", address))
        assert copy.step(reading.table.id, 1, back=True).label == "to ♠\t\\N"
    assert copy.memberships("bob") == source.memberships("bob")
    assert run_sql(postgres_url, "SELECT * FROM damaged_tables") == [("ann", 1, "table")]
    assert run_sql(postgres_url, "SELECT * FROM damaged_papers") == [("ann", "record", "{}")]
    assert copy.create(Shared("next"), Change("a")).id == 5
    source.close()
    with pytest.raises(StorageError, match="already holds data"):
        copying.copy_database(source.path, postgres_url, lines.append)


def test_a_source_that_is_in_use_is_refused(source, postgres_url):
    def an_older_release():
        file = sqlite3.connect(source.path)
        file.execute("SELECT * FROM visitors").fetchall()
        return file

    for start in (lambda: SqliteStore(source.path.parent), an_older_release):
        with closing(start()), pytest.raises(StorageError, match="Stop it, and then copy again"):
            copying.copy_database(source.path, postgres_url, print)
    copying.copy_database(source.path, postgres_url, print)


def test_nothing_starts_or_writes_during_a_copy(source, postgres_url):
    refusals = []

    def meanwhile(_):
        for attempt in (lambda: SqliteStore(source.path.parent), lambda: source.count("a", 1)):
            with pytest.raises(StorageError, match="is being copied") as refusal:
                attempt()
            refusals.append(refusal)

    copying.copy_database(source.path, postgres_url, meanwhile)
    assert refusals
    assert source.count("a", 1).times == 1


def test_every_table_of_the_schema_is_copied(store, postgres_url):
    names = run_sql(postgres_url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert {name for (name,) in names} == {*copying._ROWS, "cardtable_schema", "counts"}


def test_an_older_source_stays_as_it_was(tmp_path, postgres_url):
    edit(tmp_path / FILE_NAME, FORMAT_1)
    before = (tmp_path / FILE_NAME).read_bytes()
    copying.copy_database(tmp_path / FILE_NAME, postgres_url, print)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]
    assert run_sql(postgres_url, "SELECT count(*) FROM history") == [(11,)]


def test_a_source_with_no_tables_yet(tmp_path, postgres_url, connect):
    SqliteStore(tmp_path).close()
    copying.copy_database(tmp_path / FILE_NAME, postgres_url, print)
    assert connect().create(Shared("first"), Change("a")).id == 1


def test_a_copy_that_fails_its_check_leaves_nothing_and_can_be_run_again(
    source, store, postgres_url
):
    run_sql(
        postgres_url,
        "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN NEW.seen_at = 0; RETURN NEW; END';"
        "CREATE TRIGGER spoil BEFORE INSERT ON members FOR EACH ROW EXECUTE FUNCTION spoil()",
    )
    with pytest.raises(StorageError, match="members differs"):
        copying.copy_database(source.path, postgres_url, print)
    assert run_sql(postgres_url, "SELECT * FROM visitors") == []
    run_sql(postgres_url, "DROP TRIGGER spoil ON members")
    copying.copy_database(source.path, postgres_url, print)
    assert store.memberships("ann") == source.memberships("ann")


def test_damaged_rows_stay_damaged_and_hold_nobody_back(source, postgres_url, connect):
    edit(
        source.path,
        "UPDATE tables SET undos = 'many', document = x'ff00' WHERE id = 2;"
        "DELETE FROM tables WHERE id = 3",
    )
    copying.copy_database(source.path, postgres_url, print)
    copy = connect()
    for address in ADDRESSES[:2]:
        with pytest.raises(DamagedRowError):
            copy.read("ann", address)
    assert copy.memberships("ann") == source.memberships("ann")
