"""What format 3 stored still opens, whole."""

import pytest

from tests.web.company import Guest, people_of
from tests.web.visitor import Page, Player, Visitor

ANN, BOB = "1" * 48, "2" * 48


@pytest.fixture
def app(restore):
    return restore("format-3.sql")


def test_a_shared_free_table_with_a_trick_a_marker_and_a_kept_seat(app):
    ann, bob = (Guest(app, "/t/5HQRQGQQ6Q", cookie) for cookie in (ANN, BOB))
    shown = [ann.page.text(each) for each in (".tricks", "#marker span", "#seat-1")]
    assert (ann.page.hand, shown) == ("7D 8H", ["1", "Yours", "2 Bob left"])
    assert (bob.do("join").hand, bob.do("redo").deck) == ("QD AD", 45)


def test_a_named_deal_goes_on_as_in_any_other_browser(app):
    teacher, pupil = Visitor(app, cookie=ANN), Visitor(app)
    pupil.do("start", deal="Friday")
    for op in ("deal:2", "return"):
        pupil.do(op)
    for op in ("shuffle", "deal:5"):
        assert teacher.do(op).hand == pupil.do(op).hand


def test_a_daily_deal_in_the_record_and_a_second_try_of_it(app):
    player = Player(app, "hearts-again", ANN)
    assert player.page.values("#pacing [aria-pressed=true]", "value") == ["pace:wait"]
    record = Page(player.client.get("/record"))
    assert "You 3, the expert in your seat 4" in record.text("main")
    for review in (*record.values(".past a", "href"), "/play/hearts-again/deals/1"):
        assert len(Page(player.client.get(review)).soup.select(".open-hand .card")) == 52


def test_a_table_in_the_middle_of_an_evening(restore):
    app = restore("format-3-evening.sql")
    ann, bob = (Guest(app, "/t/CWNGHDPQ92", cookie) for cookie in (ANN, BOB))
    assert (ann.page.hand, people_of(bob)[2]) == ("3S 4H 5C 7C 8C 9C 9S", "Bob you, waiting")
    assert (bob.page.text("#last-result h2"), bob.page.text("#standings h2")) == (
        "Ann won Oh Hell.",
        "Standings Sundays",
    )
    assert bob.page.text("#standings tbody td:last-child") == "1"
    assert bob.client.get(*bob.page.values("#review-last", "href")).status_code == 200
