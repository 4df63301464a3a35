"""Requests that are held until their table changes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from cardcore.service import service
from cardcore.store.errors import DamagedRowError
from scripts.harness import eventually
from scripts.postgres import run_sql
from tests.web.company import Guest, guest, host, playing


@pytest.fixture
def app(make_app):
    return make_app(HELD_REQUESTS=10)


@pytest.fixture
def waiting(app):
    return app.extensions["service"].waiting


@pytest.fixture
def begin(waiting, monkeypatch):
    """Begins a person's wait, and returns its future once it is sure to be held."""
    held, pause = threading.Semaphore(0), service.autoplay.pause
    monkeypatch.setattr(service.autoplay, "pause", lambda *given: held.release() or pause(*given))
    with ThreadPoolExecutor(10) as pool:

        def hold(person):
            while held.acquire(blocking=False):
                pass
            future = pool.submit(person.wait)
            assert held.acquire(timeout=30)
            return future

        yield hold
        waiting.close()


def test_a_held_request_is_woken_by_a_move_on_another_server(app, begin, make_app):
    ann, bob, _ = playing(app, "spades")
    waiting = begin(bob)
    Guest(make_app(), ann.action, ann.cookie).do("bid:3")
    assert waiting.result(15)
    assert bob.page.status.startswith("Ann bid 3.")


def test_a_visitors_third_tab_lets_the_first_go(app, begin):
    ann = host(app, "hearts")
    first, *others = [begin(Guest(app, ann.action, ann.cookie)) for _ in range(3)]
    assert (first.result(15), [tab.done() for tab in others]) == (False, [False, False])


@pytest.mark.parametrize("is_elsewhere", [False, True], ids=["here", "elsewhere"])
def test_a_person_who_comes_back_wakes_the_others(app, make_app, begin, clock, is_elsewhere):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    clock(40)
    assert ann.look().text("#absent-1").startswith("Bob is away")
    if is_elsewhere:  # SQLite has no way to say so at once, so the next request finds out
        Guest(make_app(), ann.action, bob.cookie)
        assert ann.wait()
    else:
        woken = begin(ann)
        bob.look()
        assert woken.result(15)
    assert ann.page.soup.select("#absent-1") == []


def test_on_postgresql_a_comeback_wakes_those_on_another_server(make_app, postgres_url, clock):
    here, there = (make_app(DATABASE_URL=postgres_url, HELD_REQUESTS=1) for _ in range(2))
    ann, bob = playing(here, "spades", ("Ann", "Bob"))
    clock(40)
    assert ann.look().text("#absent-1").startswith("Bob is away")
    listeners = "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN cardtable'"
    with ThreadPoolExecutor() as pool:
        woken = pool.submit(ann.wait)
        eventually(lambda: run_sql(postgres_url, listeners))
        Guest(there, ann.action, bob.cookie)
        assert woken.result(15)
    assert ann.page.soup.select("#absent-1") == []


def test_a_page_is_told_when_the_host_has_gone_for_good(make_app, clock):
    ann, bob = playing(make_app(), "spades", ("Ann", "Bob"))
    clock(40)
    assert bob.wait()
    assert (bob.page.soup.select("#stand-in-0"), bob.wait()) == ([], False)
    clock(21)
    assert bob.wait()
    assert bob.page.text("#stand-in-0") == "Let the computer play"
    assert bob.page.text("#powers").startswith("The host has gone")
    ann.look()
    assert bob.wait()
    assert bob.page.soup.select("#powers") == []


def test_nothing_is_kept_of_a_wait_that_is_over(app, waiting, begin):
    ann, bob, cy = playing(app, "spades")
    woken = [begin(bob), begin(cy)]
    assert [len(pages) for pages in waiting._by_table.values()] == [2]
    ann.do("bid:3")
    assert [each.result(15) for each in woken] == [True, True]
    assert (waiting._by_table, waiting._by_visitor, waiting._count) == ({}, {}, 0)


@pytest.mark.parametrize(("is_elsewhere", "reads"), [(False, 0), (True, 1)])
def test_a_move_is_read_at_most_once_for_all_who_wait(app, make_app, begin, is_elsewhere, reads):
    ann, *others = playing(app, "spades", ("Ann", "Bob", "Cy", "Di"))
    mover = Guest(make_app(), ann.action, ann.cookie) if is_elsewhere else ann
    woken, served = [begin(person) for person in others], app.extensions["service"]
    served.store.read_table = Mock(wraps=served.store.read_table)
    served.store.read = Mock(wraps=served.store.read)
    mover.do("bid:3")
    assert [each.result(15) for each in woken] == [True] * 3
    assert served.store.read_table.call_count == reads
    assert served.store.read.call_count == 1 - reads  # the mover's own


def test_a_click_lets_its_own_pages_wait_go_unrendered(app, begin):
    ann, bob, _ = playing(app, "spades")
    [stamp] = ann.page.values("#live", "data-stamp")
    own, other = begin(Guest(app, ann.action, ann.cookie)), begin(bob)
    ann.do("bid:3", stamp=stamp)
    assert (own.result(15), other.result(15)) == (False, True)


def test_a_save_just_before_a_page_is_listed_is_not_missed(app, waiting, monkeypatch):
    ann = host(app, "table")
    including = waiting.including
    monkeypatch.setattr(
        waiting, "including", lambda page: guest(app, ann, "Bob") and including(page)
    )
    monkeypatch.setattr(app.extensions["service"].store, "changes", lambda _: [])
    assert ann.wait()
    assert ann.page.status == "Bob sat down."


def test_a_table_that_cannot_be_read_lets_its_pages_go(app, make_app, begin):
    ann, bob, _ = playing(app, "spades")
    woken = begin(bob)
    app.extensions["service"].store.read_table = Mock(side_effect=DamagedRowError)
    Guest(make_app(), ann.action, ann.cookie).do("bid:3")
    assert woken.result(15) is False


def test_a_wait_that_gets_no_thread_costs_the_next_one_nothing(app, make_app, begin, monkeypatch):
    ann, bob, _ = playing(app, "spades")
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", Mock(side_effect=RuntimeError))
        with pytest.raises(RuntimeError):
            bob.wait()
    woken = begin(bob)
    Guest(make_app(), ann.action, ann.cookie).do("bid:3")
    assert woken.result(15)


def test_closing_lets_every_page_go_and_leaves_no_thread(app, waiting, begin):
    before = set(threading.enumerate())
    woken = begin(host(app, "table"))
    [listener] = [t for t in set(threading.enumerate()) - before if t.name == "listener"]
    waiting.close()
    assert woken.result(15) is False
    eventually(lambda: not listener.is_alive())
