"""The bounds for each client address."""

import time

import pytest
from flask import Flask

from cardcore.web import limits
from tests.web.visitor import Visitor


@pytest.fixture
def ask(monkeypatch):
    for limit in (limits.NEW_TABLES, limits.WRONG_CODES):
        monkeypatch.setattr(limit, "amount", 2)
    app = Flask(__name__)
    limits.init_app(app)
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
    ],
)
def test_what_counts_as_one_address(ask, first, second, status):
    assert [ask("/new", who).status_code for who in (first, first, second)] == [200, 200, status]
