"""The bounds for each client address."""

import time
from contextlib import ExitStack, closing
from unittest.mock import Mock

import pytest

from app import create_app
from cardcore.web import limits
from tests.web.company import host
from tests.web.visitor import Visitor


@pytest.fixture
def ask(make_app, monkeypatch):
    for limit in (limits.NEW_TABLES, limits.WRONG_CODES):
        monkeypatch.setattr(limit, "amount", 2)
    app = make_app()
    app.add_url_rule("/new", "new", lambda: limits.count_new_table(limits.NEW_TABLES) or "")
    app.add_url_rule("/right", "right", lambda: limits.guard_codes() or "")
    app.add_url_rule(
        "/wrong", "wrong", lambda: limits.guard_codes() or limits.count_wrong_code() or ""
    )
    client = app.test_client()
    return lambda path, sender="192.0.2.1": client.get(path, environ_base={"REMOTE_ADDR": sender})


def test_past_the_limit_one_is_told_how_long_to_wait(ask, monkeypatch):
    start = time.time()
    monkeypatch.setattr(time, "time", lambda: start)
    assert [ask("/new").status_code for _ in range(3)] == [200, 200, 429]
    monkeypatch.setattr(time, "time", lambda: start + 450)
    reply = ask("/new")
    assert reply.headers["Retry-After"] == "150"
    assert "Too many tables have been made from your network. Try again in 3 minutes." in reply.text
    monkeypatch.setattr(time, "time", lambda: start + 601)
    assert ask("/new").status_code == 200


def test_past_the_limit_a_newcomer_gets_no_table_and_the_others_play_on(app, monkeypatch):
    monkeypatch.setattr(limits.NEW_OWN_TABLES, "amount", 2)
    people = [Visitor(app) for _ in range(3)]
    assert [person.send("deal").status_code for person in people] == [200, 200, 429]
    assert (people[0].do("deal").deck, people[2].look().deck) == (50, 52)


def test_right_codes_are_not_counted_but_are_refused_like_wrong_ones(ask):
    paths = ["/right"] * 3 + ["/wrong"] * 3 + ["/right", "/new"]
    assert [ask(path).status_code for path in paths] == [200] * 5 + [429, 429, 200]


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.2", 200),
        ("192.0.2.1:5000", "192.0.2.1:5001", 429),
        ("192.0.2.1", "::ffff:192.0.2.1", 429),
        ("2001:db8::1", "[2001:db8::2]:5000", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 200),
        ("not:an:address", "", 429),
        ("any text", "other text", 429),
    ],
)
def test_what_counts_as_one_address(ask, first, second, status):
    assert [ask("/new", who).status_code for who in (first, first, second)] == [200, 200, status]


@pytest.fixture
def servers(either_store, monkeypatch):
    for limit in (limits.NEW_TABLES, limits.NEW_OWN_TABLES, limits.WRONG_CODES):
        monkeypatch.setattr(limit, "amount", 2)
    with ExitStack() as stack:
        apps = [create_app({**either_store, "TESTING": True}) for _ in range(2)]
        for app in apps:
            stack.enter_context(closing(app.extensions["service"]))
        yield apps


def test_the_servers_of_one_store_share_the_limits_and_old_counts_go(servers, clock):
    one, other = (app.test_client() for app in servers)
    form, store = {"game": "table", "name": "Ann"}, servers[0].extensions["service"].store
    made = [client.post("/t", data=form).status_code for client in (one, other, one, other)]
    assert made == [303, 303, 429, 429]
    assert [Visitor(app).send("deal").status_code for app in servers * 2] == [200, 200, 429, 429]
    tried = [client.get("/t/wrong").status_code for client in (one, other, other, one, one)]
    assert tried == [404, 404, 429, 404, 429]  # each learns of it with one try
    assert "127.0.0.1" not in str(store._query("SELECT * FROM counts"))
    clock(601)
    assert one.get("/t/wrong").status_code == 404
    assert store._query("SELECT times FROM counts") == [(1,)]


def test_a_move_asks_the_store_nothing_about_the_limits(app, monkeypatch):
    ann, store = host(app, "table"), app.extensions["service"].store
    ann.do("deal")
    for name in ("_query", "_write"):
        monkeypatch.setattr(store, name, Mock(wraps=getattr(store, name)))
    ann.do("deal")
    assert (store._query.call_count, store._write.call_count) == (1, 1)
