"""What format 2 stored still opens, whole."""

import pytest

from tests.web.company import Guest, finish
from tests.web.visitor import Page, Player

ANN, BOB = "1" * 48, "2" * 48


@pytest.fixture
def app(restore):
    return restore("format-2.sql")


def test_a_shared_match_in_the_middle_of_a_pass(app):
    ann, bob = (Guest(app, "/t/61WPC9EJHK", cookie) for cookie in (ANN, BOB))
    assert ann.page.hand == "QC 2D 3D 9D 2S TS 2H 7H 9H TH"
    assert bob.page.hand == "2C 3C 6C 7C 9C AC KD 5S 6S 8S JS KS 8H"
    assert bob.move().values("#hand .new", "data-card") == ["5C", "8C", "TC"]


def test_a_shared_free_table_with_its_pack_and_history(app):
    ann, bob = (Guest(app, "/t/MFYPKCYCF5", cookie) for cookie in (ANN, BOB))
    assert (bob.page.hand, bob.page.cards("felt"), bob.page.deck) == ("TD KD JH", "TC", 46)
    assert (ann.page.hand, ann.do("undo").hand) == ("KD KH", "TC KD KH")


def test_a_finished_match_and_the_record(app):
    player = Player(app, "spades", ANN)
    assert player.page.text(".result h2") == "West and East win."
    assert "You and North -60, West and East 81" in Page(player.client.get("/record")).text("main")


def test_a_shared_match_ends_in_the_standings_and_the_table_goes_on(app):
    people = ann, bob = [Guest(app, "/t/61WPC9EJHK", cookie) for cookie in (ANN, BOB)]
    finish(people)
    ann.do("choose", game="euchre")
    assert bob.look().text("#last-result h2").endswith(" won Hearts.")
    assert {name.text for name in bob.page.soup.select("#standings tbody b")} == {"Ann", "Bob"}
    assert bob.client.get(f"{ann.action}/matches/1/deals/1").status_code == 200
    assert len(ann.do("start").ids()) == 5


def test_a_shared_free_table_goes_on_to_a_match(app):
    ann, bob = (Guest(app, "/t/MFYPKCYCF5", cookie) for cookie in (ANN, BOB))
    ann.do("choose", game="hearts")
    ann.do("start")
    assert len(bob.look().ids()) == 13
