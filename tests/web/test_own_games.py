"""A game that the host loads from a file, and its tables once it is no longer loaded."""

import pytest

from cardcore.games.registry import REGISTRY
from scripts.harness import ROOT
from tests.web.company import Guest, play, playing, shows
from tests.web.positions import get
from tests.web.visitor import Page, Player

WHIST, FIFTY = (ROOT / f"docs/examples/{name}.py" for name in ("whist", "fiftyone"))
MISSING = "This table is playing “whist”, a game that this server has not loaded."


@pytest.mark.slow
def test_it_has_a_page_an_expert_a_hint_and_a_review(make_app, tmp_path):
    chatty = tmp_path / "chatty.py"  # what it prints must not reach a worker's answers
    text = WHIST.read_text(encoding="utf-8").replace("won = self", "print(); won = self")
    chatty.write_text(text + "    hand_size = 7\n", encoding="utf-8")
    app = make_app(GAMES=[chatty, FIFTY])
    player = Player(app, "whist")
    listed = Page(player.client.get("/games")).values(".games a", "href")
    assert {"/play/whist", "/play/fiftyone"} <= set(listed)
    player.do("start", deal="Friday", level="expert")
    assert player.do("hint").status.startswith("Hint: play the ")
    play([player], until=shows(player, "#next"))
    assert get(player, "/play/whist/deals/1?judge=off").status_code == 200


def test_the_variable_names_several_files(make_app, monkeypatch):
    monkeypatch.setenv("CARDTABLE_GAMES", f" {WHIST}:{FIFTY}:")
    assert {"whist", "fiftyone"} <= make_app().extensions["service"].kinds.keys()


@pytest.fixture
def without_whist(make_app):
    def restart():
        del REGISTRY["whist"]
        return make_app()

    return restart


def test_a_table_of_ones_own_is_kept_and_says_what_is_missing(make_app, without_whist):
    player = Player(make_app(GAMES=[WHIST]), "whist")
    hand = player.do("start").hand
    app = without_whist()
    later = Player(app, "hearts", player.cookie)
    for path in ("/play/whist", "/recover/whist"):
        page = Page(later.client.post(path, data={"op": "start"}))
        assert (page.status_code, page.status[: len(MISSING)]) == (503, MISSING)
        assert not page.soup.select("main form")
    assert [get(later, path).status_code for path in ("/games", "/record", "/")] == [200] * 3
    assert app.test_client().get("/play/whist").status_code == 404
    assert Player(make_app(GAMES=[WHIST]), "whist", player.cookie).page.hand == hand


def test_a_shared_table_is_kept_and_says_what_is_missing(make_app, without_whist):
    [ann] = playing(make_app(GAMES=[WHIST]), "whist", ["Ann"])
    later = Player(without_whist(), "hearts", ann.cookie)
    for page in (get(later, ann.action), Page(later.client.post(f"{ann.action}/recover"))):
        assert (page.status_code, page.status[: len(MISSING)]) == (503, MISSING)
    assert get(later, "/t").text("#unopened span") == "Needs the game “whist”"
    assert Guest(make_app(GAMES=[WHIST]), ann.action, ann.cookie).page.hand == ann.page.hand
