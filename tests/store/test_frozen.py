"""A PostgreSQL that is stopped but not dead, and a Card Table that is.

No test is timed: each call here would never return if it had no limit.
"""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from cardcore.store.errors import ConflictError, StorageError
from cardcore.store.model import Change, Shared
from cardcore.store.opening import open_store
from cardcore.store.postgres import connection
from cardcore.store.postgres import store as postgres_store
from scripts.harness import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP")

OURS = Shared("code")


@pytest.fixture
def config(postgres_url):
    """The wait for a frozen server follows the URL's own timeout."""
    return {"DATABASE_URL": f"{postgres_url}?connect_timeout=2&options=-cstatement_timeout%3D1s"}


@pytest.fixture
def table(store, monkeypatch):
    made = store.create(OURS, Change("a"))
    monkeypatch.setattr(connection, "PATIENCE", 1)
    return made


def once_it_answers(store):
    tables = []

    def read():
        with suppress(StorageError):
            tables.append(store.read("ann", OURS).table)
        return tables

    eventually(read)
    return tables[0]


@pytest.mark.slow
def test_a_read_gives_up_and_the_rest_of_its_click_does_not_wait(store, table, cluster):
    with cluster.frozen():
        with pytest.raises(StorageError, match="cannot be reached") as first:
            store.check()
        with pytest.raises(StorageError, match="cannot be reached") as second:
            store.check()
    assert (bool(first.value.__cause__), second.value.__cause__) == (True, None)
    assert once_it_answers(store) == table


@pytest.mark.slow
def test_a_commit_gives_up_and_says_that_it_may_have_counted(store, table, cluster):
    with ExitStack() as until_after:

        def work(sql):
            store._save(sql, table.id, 1, Change("b"))
            until_after.enter_context(cluster.frozen())

        with pytest.raises(StorageError, match="Reload the page"):
            store._write(work)
    once_it_answers(store)
    with suppress(ConflictError):  # the same click, sent again
        store.save(table.id, 1, Change("b"))
    assert once_it_answers(store)[1:3] == (2, "b")


@pytest.mark.slow
def test_starting_and_stopping_give_up(store, table, cluster, config):
    with cluster.frozen():
        with pytest.raises(StorageError, match="timeout expired"):
            open_store(config)
        store.close()


@pytest.mark.slow
def test_the_listener_notices_and_says_so_once(store, cluster, monkeypatch, caplog):
    monkeypatch.setattr(postgres_store, "_LISTEN_FOR", 0.01)
    with caplog.at_level("INFO", "cardtable"), closing(store.changes(list)) as changes:
        next(changes)
        with cluster.frozen():
            for _ in range(2):
                next(changes)
        next(changes)
    lost, regained = caplog.messages
    assert ("it does not answer" in lost, regained.endswith("again")) == (True, True)


def test_a_frozen_card_table_soon_loses_its_locks_and_then_its_race(postgres_url, monkeypatch):
    monkeypatch.setattr(connection, "_LONGEST_PAUSE", 0.3)
    config, has_lock, thawed = {"DATABASE_URL": postgres_url}, threading.Event(), threading.Event()
    with closing(open_store(config)) as frozen, ThreadPoolExecutor() as pool:
        table = frozen.create(OURS, Change("a"))

        def work(sql):
            frozen._save(sql, table.id, 1, Change("slow"))
            has_lock.set()
            thawed.wait(30)

        click = pool.submit(frozen._write, work)
        assert has_lock.wait(30)
        with closing(open_store(config)) as other:
            assert other.save(table.id, 1, Change("quick")).revision == 2
        thawed.set()
        assert isinstance(click.exception(), ConflictError)
        assert frozen.read("ann", OURS).table.document == "quick"
