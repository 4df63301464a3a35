"""What is PostgreSQL's own: its schema, its locks, its notices and losing it."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import psycopg
import pytest

from cardcore.service.waiting import Page, Waiting
from cardcore.store import documents
from cardcore.store.errors import NewerDataError, StorageError
from cardcore.store.model import Change, Own, Shared, Step
from cardcore.store.opening import open_store
from cardcore.store.postgres import connection, schema
from cardcore.store.postgres import store as postgres_store
from cardcore.store.sqlite import SqliteStore
from scripts.harness import eventually
from scripts.postgres import run_sql

MINE, OURS = Own("ann", "table"), Shared("code")
OUR_SESSIONS = "FROM pg_stat_activity WHERE application_name = 'cardtable'"


@pytest.fixture
def config(postgres_url):
    return {"DATABASE_URL": postgres_url}


def test_both_schemas_have_the_same_version_tables_and_columns(store, postgres_url, tmp_path):
    with closing(sqlite3.connect(SqliteStore(tmp_path).path)) as file:
        version = file.execute("PRAGMA user_version").fetchall()
        columns = file.execute(
            "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
            " WHERE t.type = 'table' AND t.name != 'sqlite_sequence' ORDER BY t.name, cid"
        ).fetchall()
    assert run_sql(postgres_url, "SELECT * FROM cardtable_schema") == version
    assert columns == run_sql(
        postgres_url,
        "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema ="
        " 'public' AND table_name != 'cardtable_schema' ORDER BY table_name, ordinal_position",
    )


def test_schema_2_is_migrated_once_and_that_is_logged(connect, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "STEPS", {2: schema.STEPS[2]})
        table = connect().create(OURS, Change("a", members=["ann"]))
    with caplog.at_level("INFO", "cardtable"):
        store, _ = connect(), connect()
    assert caplog.messages == [f"Migrated the database from version 2 to {max(schema.STEPS)}"]
    assert (store.read("ann", OURS).table, store.count("codes", 600).times) == (table, 1)


@pytest.mark.parametrize(
    ("options", "settings", "keepalive"),
    [
        ("", ("5s", "2s"), "5"),
        ("?keepalives_idle=9&options=-cstatement_timeout%3D1min", ("1min", "2s"), "9"),
        ("?options=-cidle_in_transaction_session_timeout%3D0", ("5s", "0"), "5"),
    ],
)
def test_the_urls_own_timeouts_outrank_ours(postgres_url, options, settings, keepalive):
    names = "statement_timeout", "idle_in_transaction_session_timeout"
    with connection.Database(postgres_url + options).alone() as session:
        assert tuple(session.execute(f"SHOW {name}").fetchone()[0] for name in names) == settings
        assert session.info.get_parameters()["keepalives_idle"] == keepalive


def test_newer_data_is_refused_at_the_start_and_later(store, connect, postgres_url):
    run_sql(postgres_url, "UPDATE cardtable_schema SET version = 99")
    for attempt in (connect, store.check):
        with pytest.raises(NewerDataError):
            attempt()


def test_another_programs_tables_are_left_alone(connect, postgres_url):
    run_sql(postgres_url, "CREATE TABLE members (pupil TEXT)")
    with pytest.raises(StorageError, match="not Card Table's"):
        connect()
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    assert run_sql(postgres_url, tables) == [("members",)]


def test_a_schema_that_was_restored_without_its_rows(store, connect, postgres_url):
    run_sql(postgres_url, "DELETE FROM cardtable_schema")
    for attempt in (connect, store.check):
        with pytest.raises(StorageError, match="does not say which version"):
            attempt()


def test_a_user_who_may_not_write_is_refused_at_the_start(connect, postgres_url):
    run_sql(postgres_url, "DROP ROLE IF EXISTS reader; CREATE ROLE reader")
    as_reader = {"DATABASE_URL": postgres_url + "?options=-crole%3Dreader"}
    for give_more in (
        lambda: None,
        lambda: run_sql(postgres_url, "GRANT USAGE ON SCHEMA public TO reader"),
        connect,
        lambda: run_sql(postgres_url, "GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader"),
    ):
        give_more()
        with pytest.raises(StorageError, match="may not make or change"):
            open_store(as_reader)


def test_a_read_only_database_is_named_and_play_goes_on_after(
    store, connect, cluster, postgres_url
):
    table = store.create(MINE, Change("a"))
    store.close()
    alter = f"ALTER DATABASE {postgres_url.rpartition('/')[2]}"
    run_sql(cluster.url(), f"{alter} SET default_transaction_read_only = on")
    try:
        with pytest.raises(StorageError, match="is read-only"):
            connect()
        assert store.read("ann", MINE).table == table
    finally:
        run_sql(cluster.url(), f"{alter} RESET ALL")
    with pytest.raises(StorageError, match="is read-only"):  # a session keeps its settings
        store.save(table.id, 1, Change("b"))

    def save():
        with suppress(StorageError):
            return store.save(table.id, 1, Change("b"))

    eventually(save)


def test_the_databases_encoding_does_not_matter(cluster):
    run_sql(cluster.url(), "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    document = documents.dump("table", {"name": "Аня ♠"})
    with closing(open_store({"DATABASE_URL": cluster.url("latin")})) as store:
        store.create(OURS, Change(document))
        assert store.read("ann", OURS).table.document == document


@pytest.mark.parametrize(
    "password", ["se@cret", "se/cret", "12/cret", "se%cret", "se cret@", "secret\udcff"]
)
def test_a_url_that_would_spill_its_password_is_refused_unread(password, monkeypatch):
    monkeypatch.setattr(connection.Connection, "connect", lambda **_: pytest.fail("It tried"))
    with pytest.raises(StorageError, match="should look like") as raised:
        open_store({"DATABASE_URL": f"postgresql://cards:{password}@127.0.0.1/cards"})
    assert "cret" not in str(raised.value)
    assert raised.value.__cause__ is None


def test_a_click_is_two_round_trips(store, monkeypatch):
    store.create(OURS, Change("a", members=["ann"]))
    threads, wait = [], psycopg.Connection.wait

    def noted(*arguments, **options):
        threads.append(threading.current_thread())  # the pool's own may be connecting
        return wait(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(psycopg.Connection, "wait", noted)
        table = store.read("ann", OURS).table
        store.save(table.id, 1, Change("b", "ann", remembers=Step("to b", "a")))
    assert threads.count(threading.current_thread()) == 2


@pytest.mark.slow
def test_a_locked_table_holds_up_no_other_and_not_for_ever(store, postgres_url):
    mine, ours = (store.create(address, Change("a")) for address in (MINE, OURS))
    with psycopg.connect(postgres_url) as other_program:
        other_program.execute("SELECT FROM tables WHERE id = %s FOR UPDATE", [mine.id])
        assert store.save(ours.id, 1, Change("b", "ann")).revision == 2
        with pytest.raises(StorageError, match="locked"):
            store.save(mine.id, 1, Change("b", "ann"))
        assert store.read("ann", MINE).table == mine


@contextmanager
def waiting_on(store, table):
    page = Page("cy", "", is_watcher=True, table=table)
    with closing(Waiting(store, 1)) as waiting, waiting.including(page):
        yield page.bell


@pytest.mark.parametrize("members", [None, ["ann", "bob"], "presence"])
def test_a_notice_alone_wakes_another_server(store, connect, members, postgres_url, monkeypatch):
    table, listens = store.create(OURS, Change("a")), threading.Event()
    monkeypatch.setattr(store, "_catch_up", lambda _: listens.set() or {})
    with waiting_on(store, table) as bell:
        assert listens.wait(30)
        run_sql(postgres_url, "NOTIFY cardtable; NOTIFY cardtable, '7'")  # another program's
        if members == "presence":
            connect().note_presence(table.id, "ann", is_back=True)
        else:
            connect().save(table.id, 1, Change("b", members=members))
        assert bell.wait(30)


def test_a_lost_listening_connection_is_made_up_for_and_replaced(
    store, postgres_url, monkeypatch, caplog
):
    caplog.set_level("INFO", "cardtable")
    monkeypatch.setattr(postgres_store, "_CATCH_UP_EVERY", 0.05)
    table = store.create(OURS, Change("a"))
    listener = f"{OUR_SESSIONS} AND query LIKE 'LISTEN%'"
    with waiting_on(store, table) as bell:
        eventually(lambda: run_sql(postgres_url, f"SELECT pid {listener}"))
        lost = dict(run_sql(postgres_url, f"SELECT pid, pg_terminate_backend(pid) {listener}"))
        run_sql(postgres_url, "UPDATE tables SET revision = 2")
        assert bell.wait(30)
        eventually(lambda: dict(run_sql(postgres_url, f"SELECT pid, 1 {listener}")).keys() - lost)
        eventually(lambda: len(caplog.messages) == 2)
    assert [line[:19] for line in caplog.messages] == ["No longer listening", "Listening to Postgr"]


def test_a_write_that_is_cut_off_is_not_repeated(store, postgres_url):
    table = store.create(MINE, Change("a"))
    with psycopg.connect(postgres_url) as other_program, ThreadPoolExecutor() as pool:
        other_program.execute("SELECT FROM tables FOR UPDATE")
        click = pool.submit(store.save, table.id, 1, Change("b"))
        end_it = f"SELECT pg_terminate_backend(pid) {OUR_SESSIONS} AND wait_event_type = 'Lock'"
        eventually(lambda: run_sql(postgres_url, end_it))
        assert "Reload the page" in str(click.exception())
    assert store.read("ann", MINE).table == table


def test_after_a_restart_the_next_click_works(store, cluster, monkeypatch):
    table = store.create(MINE, Change("a"))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: store.check(), range(200)))
    cluster.stop("fast")
    with monkeypatch.context() as patch:
        patch.setattr(connection, "PATIENCE", 0.2)
        with pytest.raises(StorageError, match="PostgreSQL database cannot be reached"):
            store.check()
    cluster.start()
    monkeypatch.setattr(connection, "PATIENCE", 30)
    assert store.read("ann", MINE).table == table
    assert store.save(table.id, 1, Change("b")).revision == 2
