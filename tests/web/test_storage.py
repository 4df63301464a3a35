"""Damage, newer data, migrations, expiry and bounds."""

import sqlite3
import time
from contextlib import closing

import pytest

from cardcore.store import formats
from cardcore.store.errors import NewerDataError, StorageError
from tests.web.visitor import Player, Visitor, stored

DAMAGE = [
    "UPDATE tables SET state = substr(state, 1, 80)",
    "UPDATE tables SET state = x'ff00fe'",
    "UPDATE tables SET state = CAST(x'ff00fe' AS TEXT)",
    "UPDATE tables SET state = '[]'",
    "UPDATE tables SET state = ''",
    "UPDATE tables SET state = replace(state, '9D', '8S')",
    "UPDATE tables SET state = replace(state, 'hearts', 'poker')",
    "UPDATE tables SET undos = 'many'",
    "DELETE FROM tables",
    "UPDATE visitors SET preferences = '{'",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_row_is_explained_kept_and_harms_nobody_else(app, visitor, database, damage):
    visitor.do("deal")
    database.execute(damage)
    rows = "SELECT CAST(state AS BLOB) FROM tables WHERE id = 1"
    before = database.execute(rows).fetchall()
    for page in (visitor.send("reset"), visitor.look()):
        assert page.status_code == 503
        assert "damaged" in page.status
    assert Visitor(app).do("deal").deck == 51

    visitor.client.post(*page.values("form", "action"))
    assert visitor.look().status_code == 200
    assert database.execute(rows).fetchall() == before


def test_a_damaged_match_leaves_the_visitors_other_tables_alone(app, visitor, database):
    visitor.do("deal")
    player = Player(app, "hearts", visitor.cookie)
    player.do("start")
    database.execute("UPDATE tables SET state = replace(state, 'hands', 'feet')")
    assert (player.look().status_code, visitor.look().hand) == (503, "9D")
    player.client.post(*player.page.values("form", "action"))
    assert player.look().text("#start") == "Deal me in"


def test_a_sound_table_is_never_set_aside(visitor):
    visitor.do("deal")
    visitor.client.post("/recover/table")
    assert visitor.look().hand == "9D"


def test_a_damaged_step_refuses_undo_and_play_goes_on(visitor, database):
    visitor.do("deal")
    database.execute("UPDATE history SET state = 'x'")
    page = visitor.send("undo")
    assert (page.status_code, page.hand) == (409, "9D")
    assert "damaged" in page.status
    assert visitor.do("deal").hand == "9D 8S"


def test_a_newer_table_is_left_alone(visitor, database):
    database.execute("""UPDATE tables SET state = replace(state, '"version":1', '"version":2')""")
    before = stored(database)
    visitor.client.post("/recover/table")
    page = visitor.send("reset")
    assert (page.status_code, stored(database)) == (503, before)
    assert "newer version" in page.status


@pytest.mark.parametrize(
    ("script", "error"),
    [("PRAGMA user_version = 99", NewerDataError), ("CREATE TABLE pupils (name)", StorageError)],
)
def test_a_file_that_is_not_ours_to_open_is_left_alone(tmp_path, make_app, script, error):
    file = tmp_path / "cardtable.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(error):
        make_app()
    assert file.read_bytes() == before


def test_a_full_database_is_explained_and_loses_nothing(app, visitor):
    with app.extensions["database"].writing() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    dealt = 0
    while (page := visitor.send("deal")).status_code == 200:
        dealt += 1
    assert (page.status_code, visitor.look().deck) == (503, 52 - dealt)
    assert "disk is full" in page.status


def test_a_stored_action_is_not_reported_as_lost_when_its_notice_is(visitor, database):
    database.execute(
        "CREATE TRIGGER full BEFORE UPDATE OF notice ON visitors"
        " BEGIN SELECT RAISE(ABORT, 'no room'); END"
    )
    assert visitor.client.post("/table", data={"op": "deal"}).status_code == 303
    assert visitor.look().hand == "9D"


def test_migrations_run_in_order_and_once(visitor, make_app, database, monkeypatch):
    def sort_for_go_fish(document):
        return document | {"ordering": "gofish"} if document["kind"] == "table" else document

    visitor.do("deal:3")
    steps = [*formats.SCHEMA_STEPS, ("ALTER TABLE seats ADD COLUMN place",)]
    monkeypatch.setattr(formats, "SCHEMA_STEPS", steps)
    monkeypatch.setattr(formats, "DOCUMENT_STEPS", [sort_for_go_fish])
    make_app()
    visitor = Visitor(make_app(), cookie=visitor.cookie)
    assert database.execute("SELECT place FROM seats").fetchall() == [(None,)]
    assert visitor.page.hand == "4D 8S 9D"
    visitor.do("order", ordering="dealt")
    assert visitor.look().hand == "9D 8S 4D"


def test_a_tables_storage_is_bounded(visitor, database):
    card, sizes = visitor.do("deal:13").ids()[0], []
    for _ in range(2):
        for _ in range(110):
            visitor.client.post("/table", data={"op": f"flip:{card}"})
        sizes.append(
            database.execute("SELECT count(*), sum(length(state)) FROM history").fetchone()
        )
    assert sizes[0] == sizes[1]


@pytest.mark.parametrize(
    ("expiry", "idle_days", "deck"), [(None, 9999, 51), (30, 30, 51), (30, 31, 52)]
)
def test_a_table_is_deleted_only_after_the_hosts_expiry(
    visitor, database, make_app, expiry, idle_days, deck
):
    visitor.do("deal")
    database.execute("UPDATE visitors SET active_at = ?", [int(time.time()) - idle_days * 86_400])
    Visitor(make_app(EXPIRE_DAYS=expiry)).do("deal")
    assert visitor.look().deck == deck
    tables = database.execute("SELECT count(DISTINCT table_id) FROM history").fetchone()
    assert tables == (2 if deck == 51 else 1,)


def test_a_notice_does_not_greet_the_next_visit(visitor, monkeypatch):
    visitor.client.post("/table", data={"op": "deal"})
    assert visitor.look().status
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert visitor.look().status == ""
