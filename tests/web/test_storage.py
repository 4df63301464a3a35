"""Damage, newer data, migrations, expiry and bounds, as a visitor meets them."""

import json
from unittest.mock import Mock

import pytest

from cardcore.store import documents
from cardcore.store.errors import StorageError
from cardcore.store.model import Step
from tests.web.visitor import Player, Visitor, stored

DAY = 86_400


def assert_recoverable(visitor):
    page = visitor.look()
    assert (page.status_code, "damaged" in page.status) == (503, True)
    visitor.client.post(*page.values("form", "action"))
    assert visitor.look().status_code == 200


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:80],
        lambda text: "[]",
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text.replace("9D", "8S"),
        lambda text: text.replace("hearts", "poker"),
        lambda text: text.replace('"log":[', '"log":[7,'),
    ],
)
def test_a_damaged_table_is_explained_kept_and_harms_nobody_else(app, visitor, database, damage):
    visitor.do("deal")
    text = damage(database.table(visitor).document)
    database.replace(visitor, text)
    assert visitor.send("reset").status_code == 503
    assert database.table(visitor).document == text
    assert Visitor(app).do("deal").deck == 51
    assert_recoverable(visitor)
    assert stored(database)[-1][0] == "set_table_aside"


def test_damaged_preferences_are_set_aside_and_the_table_is_kept(visitor, database):
    visitor.do("deal")
    database.store.update_document(visitor.id, "preferences", lambda _: "{")
    assert_recoverable(visitor)
    assert visitor.page.hand == "9D"


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("deals_seen", [-1, 0, 0, 0]),
        ("deals_seen", [1, 0, 0, 0]),
        ("numbers", [1]),
        ("moves_made", -1),
        ("moved_at", float("nan")),
        ("chosen", ["", "9D 9H 4D", "", "zz"]),
        ("chosen", ["2H 2H 2H", "2H", "", ""]),
        ("stints", [[9, 0, None]]),
        ("level", "genius"),
        ("game", {}),
    ],
    ids=str,
)
def test_a_damaged_match_leaves_the_visitors_other_tables_alone(
    app, visitor, database, field, value
):
    visitor.do("deal")
    player = Player(app, "hearts", visitor.cookie)
    player.do("start", deal="Friday")
    document = database.document(player)
    document["state"][field] = value
    database.replace(player, document)
    assert_recoverable(player)
    assert (player.page.text("#start"), visitor.look().hand) == ("Deal me in", "9D")


def test_a_sound_table_is_never_set_aside(visitor):
    visitor.do("deal")
    visitor.client.post("/recover/table")
    assert visitor.look().hand == "9D"


def test_a_damaged_step_refuses_undo_and_play_goes_on(visitor, database):
    visitor.do("deal")
    database.replace(visitor, database.document(visitor), remembers=Step("the deal", "x"))
    page = visitor.send("undo")
    assert (page.status_code, page.hand) == (409, "9D")
    assert "damaged" in page.status
    assert visitor.do("deal").hand == "9D 8S"


def test_a_newer_table_is_left_alone(visitor, database):
    database.replace(visitor, database.document(visitor) | {"version": 99})
    before = stored(database)
    visitor.client.post("/recover/table")
    page = visitor.send("reset")
    assert (page.status_code, stored(database)) == (503, before)
    assert "newer version" in page.status


def test_a_stored_action_is_not_reported_as_lost_when_its_notice_is(visitor, database):
    database.store.update_document = Mock(side_effect=StorageError("full"))
    assert visitor.client.post("/table", data={"op": "deal"}).status_code == 303
    assert visitor.look().hand == "9D"


def test_a_stored_move_is_not_reported_as_lost_when_the_replies_are(app, database):
    player, save = Player(app, "spades"), database.store.save
    player.do("start")

    def save_only_a_persons(table_id, revision, change):
        if change.actor is None:
            raise StorageError("full")
        return save(table_id, revision, change)

    database.store.save = save_only_a_persons
    assert player.do("bid:3").status == "You bid 3."
    database.store.save = save
    assert "East bid" in player.do("continue").status


def test_documents_are_upgraded_once(visitor, monkeypatch):
    upgraded = []
    monkeypatch.setattr(documents, "STEPS", [*documents.STEPS, lambda d: upgraded.append(d) or d])
    assert [visitor.do("deal").deck for _ in range(2)] == [51, 50]
    assert len(upgraded) == 1


def test_a_tables_document_is_bounded(visitor, database):
    card, sizes = visitor.do("deal:13").ids()[0], []
    for _ in range(2):
        for _ in range(110):
            visitor.client.post("/table", data={"op": f"flip:{card}"})
        sizes.append(len(database.table(visitor).document))
    assert sizes[1] <= sizes[0] + 60  # revisions gain digits
    assert database.table(visitor).undos == 100


@pytest.mark.parametrize(
    ("expiry", "idle_days", "deck"), [(None, 399, 51), (30, 30, 51), (30, 31, 52)]
)
def test_a_table_is_deleted_only_after_the_hosts_expiry(
    visitor, make_app, clock, expiry, idle_days, deck
):
    visitor.do("deal")
    clock(idle_days * DAY)
    Visitor(make_app(EXPIRE_DAYS=expiry)).do("deal")
    assert visitor.look().deck == deck


def test_a_notice_does_not_greet_the_next_visit(visitor, clock):
    visitor.client.post("/table", data={"op": "deal"})
    assert visitor.look().status
    clock(61)
    assert visitor.look().status == ""


@pytest.mark.parametrize(
    "form",
    [
        {"op": "type", "cards": "\x01" * 10_000},
        {"op": "type", "cards": "🂡" * 2500},
        {"op": "x" * 30_000},
        {"op": "type", **{f"field{n}": "\x01" * 5 for n in range(900)}},
    ],
    ids=["controls", "emoji", "op", "fields"],
)
def test_a_refused_draft_is_small_and_is_cleared(app, visitor, database, clock, form):
    def kept():
        return database.store.read_document(visitor.id, "notice")

    visitor.client.post("/table", data=form)
    assert len(kept()) < 6000
    visitor.do("deal")
    assert kept() is None
    visitor.client.post("/table", data=form)
    clock(61)
    for _ in range(2):
        Visitor(app).do("deal")
    assert kept() is None


def test_a_draft_of_ordinary_length_comes_back_whole(visitor, database):
    typed = "QS " * 699 + "QX"
    visitor.client.post("/table", data={"op": "type", "cards": typed})
    assert visitor.look().values("#typed", "value") == [typed]
    assert json.loads(database.store.read_document(visitor.id, "notice"))["kind"] == "notice"
