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


@pytest.fixture
def president(make_app):
    player = Player(make_app(GAMES=[ROOT / "tests/toy/president.py"]), "president")
    player.do("start", deal="Friday", target="4")
    return player


def test_a_set_is_offered_from_any_of_its_cards_and_shown_whole(president):
    assert not president.page.soup.select("[data-choices]")
    nines = [code for code in president.page.hand.split() if code[0] == "9"]
    for code in nines:
        offered = president.do(f"pick:{code}").values("[data-choices] > button", "value")
        assert offered == [f"play:{code}", "play:2x9"]
    page = president.do("play:2x9", paced="1")
    assert page.values("#pile-0 .card", "data-card") == nines
    assert page.values("#pile-0 .deck", "aria-label") == [
        "To beat: nine of diamonds and nine of hearts"
    ]


@pytest.mark.slow
def test_what_opens_a_deal_is_told_as_the_player_goes_on_to_it(president):
    play([president], until=shows(president, "#next"))
    assert "handed over" not in president.page.text("main")
    status = president.do("next", paced="1").status
    assert status.startswith("Deal 2 begins.")
    assert "handed over" in status


@pytest.mark.parametrize(("target", "is_told"), [("1", True), ("2", False)])
def test_a_result_says_why_a_match_goes_on_past_its_target(make_app, target, is_told):
    player = Player(make_app(GAMES=[FIFTY]), "fiftyone")
    player.do("start", deal="Friday", target=target)
    play([player], until=shows(player, "#next"))
    assert ("The best score is tied" in player.page.text(".result")) == is_told
