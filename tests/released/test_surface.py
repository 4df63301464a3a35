"""What was released goes on working. Add to these lists; never take from them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from app import create_app
from scripts.harness import ROOT
from tests.released.surface import describe, parameters
from tests.web.company import Guest, guest, host, play, playing, shows
from tests.web.positions import get
from tests.web.visitor import Page, Player, Visitor

RELEASES = sorted(Path(__file__).parent.glob("library-*.json"))
PREFERENCES = ("size:130", "pace:fast", "face_down:on", "four_colour:on", "shortcuts:off")


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_name_takes_the_arguments_that_it_took(release):
    today = describe()
    for path, released in json.loads(release.read_text(encoding="utf-8")).items():
        assert path in today
        kept, added = today[path][: len(released)], today[path][len(released) :]
        for now, then in zip(kept, released, strict=True):  # one may have gained a default
            assert then in (now, now.partition("=")[0]), path
        assert all("=" in parameter or "*" in parameter for parameter in added), path


def test_the_factory():
    assert parameters(create_app) == ["config=None"]


def test_the_flags():
    text = subprocess.check_output([sys.executable, "app.py", "--help"], cwd=ROOT, text=True)
    for flag in ("--host", "--port", "--data-dir", "--open", "--backup", "--version"):
        assert flag in text
    for flag in ("--database", "--copy-to"):
        assert flag in text


def test_the_settings(monkeypatch, tmp_path):
    given = {"TRUSTED_HOSTS": "a.example,.b.example", "BEHIND_PROXY": "1", "EXPIRE_DAYS": "30"}
    for name, value in (given | {"DATA_DIR": str(tmp_path)}).items():
        monkeypatch.setenv(f"CARDTABLE_{name}", value)
    app = create_app()
    assert (tmp_path / "cardtable.sqlite3").exists()
    assert app.config["EXPIRE_DAYS"] == 30
    for site, status in (("a.example", 200), ("x.b.example", 200), ("c.example", 403)):
        assert app.test_client().get("/", headers={"X-Forwarded-Host": site}).status_code == status


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/deck", "/deal?name=1", "/healthz", "/cards/back.svg"),
        *("/cards/TH.svg?four_colour=on", "/play/hearts", "/play/spades", "/play/gofish"),
        *("/t", "/t?game=hearts", "/record", "/play/hearts-today", "/play/spades-again"),
        *("/cards/X1.svg", "/deal?name=1&packs=2&jokers=1"),
    ],
)
def test_the_pages(app, path):
    assert app.test_client().get(path).status_code == 200


def test_the_free_tables_ops_and_markup(app):
    visitor = Visitor(app)
    visitor.do("start", deal="Friday")
    visitor.do("deal")
    four, nine, eight = visitor.do("deal:2").ids()
    for op in (f"flip:{four}", f"remove:{eight}", "shuffle", "hide", "show", "undo", "redo"):
        visitor.do(op)
    for ordering in ("hearts", "spades", "gofish", "dealt"):
        visitor.do("order", ordering=ordering)
    visitor.do("type", cards="QS")
    page = visitor.do("move", card=nine, to="felt", x="10", y="20")
    assert (page.hand, page.cards("felt"), page.cards("discard")) == ("?? QS", "9D", "8S")
    assert (page.deck, page.values("#status", "role")) == (48, ["status"])
    for op in ("share", "reset", *PREFERENCES):
        visitor.do(op)
    assert [visitor.send(op).status_code for op in (f"flip:{nine}", "juggle")] == [409, 400]
    for path in ("/table", "/recover/table"):
        response = visitor.client.post(path, data={"op": "deal"})
        assert (response.status_code, response.location) == (303, "/")


def test_a_matchs_ops_and_markup(app):
    player = Player(app, "spades")
    player.do("start", level="casual", deal="Friday", target="300", failed_nil_helps="on")
    player.do("bid:3")
    assert player.do("play:2H", paced="1").cards("trick") == "2H"
    assert len(player.do("step").ids("trick")) == 2
    for op in ("continue", "continue", "hint", "undo", "new", "resume", "next", *PREFERENCES):
        player.do(op)
    assert len(player.page.ids()) == 13
    response = player.client.post("/play/spades", data={"op": "play:2H", "number": "0"})
    assert (response.status_code, response.location) == (303, "/play/spades")
    assert "earlier moment" in Page(player.client.get(response.location)).status

    hearts, gofish = Player(app, "hearts"), Player(app, "gofish")
    hand = hearts.do("start", jack_of_diamonds="on", queen_breaks_hearts="on").hand.split()
    assert not set(hand[:3]) & set(hearts.do("pass", cards=hand[:3]).hand.split())
    gofish.do("start", deal="Friday", players="2", level="expert")
    assert "You asked North for nines" in gofish.do("ask:9", seat="1").status


def test_the_settings_for_several_servers(monkeypatch, make_app, postgres_url, tmp_path):
    monkeypatch.setenv("CARDTABLE_DATABASE_URL", postgres_url)
    monkeypatch.setenv("CARDTABLE_HELD_REQUESTS", "7")
    app = make_app()
    assert (Visitor(app).do("deal").deck, app.config["HELD_REQUESTS"]) == (51, 7)
    assert list(tmp_path.iterdir()) == []


def test_the_ops_for_packs_piles_and_scores(app):
    visitor = Visitor(app)
    visitor.do("pack", packs="2", jokers="1", ranks=["A", "K", "Q", "J"], suits=["S", "H", "D"])
    assert visitor.do("deal_all:4").deck == 22
    first, second, *_ = visitor.page.ids()
    for op in ("arrange:3", "arrange:left", "arrange:right", "flip"):
        visitor.do(op, card=first)
    visitor.do("move:row", card=f"{first} {second}", side="up")
    visitor.do("shuffle", card=f"pile:{second}")
    visitor.do("draw", card="felt")
    for op in ("turn", "turn:2", "burn", "restock", "recycle", "gather", "return", "picking:on"):
        visitor.do(op)
    for op in ("reset", "columns:3", "layout:8", "layout:open", "line:people", "forced:on"):
        visitor.do(op)
    assert len(visitor.page.values("#felt > li[data-x][data-y]", "id")) == 3
    visitor.do("line", label="Pot", amount="5")
    for op in ("score:add", "score:take", "score:set", "pay:Me", "score:erase"):
        visitor.do(op, line="Pot", amount="2")
    assert visitor.page.status == "Erased Pot, which stood at 0."


def test_a_shared_tables_ops_and_markup(app):
    ann = host(app, "spades", level="casual", practice="on", deal="Friday", target="300")
    bob = guest(app, ann, "Bob", seat="1")
    for person, op in ((bob, "join:2"), (ann, "computer:1"), (ann, "open:1"), (ann, "close")):
        person.do(op)
    for op in ("reopen", "start"):
        ann.do(op)
    assert bob.wait()
    ann.do("bid:3")
    assert bob.wait()
    assert (len(bob.page.ids()), bob.wait()) == (13, False)
    [link] = bob.do("link").values("#seat-link", "href")
    phone = Guest(app, ann.action)
    assert [get(phone, path).status_code for path in (link, f"{ann.action}/qr.svg")] == [200, 200]
    assert len(phone.do("claim", key=link.rpartition("/")[2]).ids()) == 13
    assert (phone.do("leave").ids(), bob.send("leave").status_code) == ([], 409)


def test_the_routes_of_reviews_and_the_record(app):
    [ann] = playing(app, "hearts", ["Ann"], target="1")
    play([ann], until=shows(ann, "#again"))
    [kept] = get(ann, "/record").values("#matches a", "href")
    for path in (f"{ann.action}/deals/1", kept):
        [step] = get(ann, f"{path}?trick=2&judge=off").values("[name=step]", "value")
        response = ann.client.post(path, data={"op": "again", "step": step})
        assert (response.status_code, response.location) == (303, "/play/hearts-again")
    for path in ("/recover/record", "/record"):
        response = ann.client.post(path, data={"op": "clear"})
        assert (response.status_code, response.location) == (303, "/record")
