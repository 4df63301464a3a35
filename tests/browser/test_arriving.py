"""Coming to another page, or to another scene on the same one."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import ON_ITS_SIDE, centre, expect_cards
from tests.browser.test_layout import assert_in_view

pytestmark = pytest.mark.slow

# Holds a page at a moment of its arrival, and says whether a tap on this control would reach it.
REACHES = """(control, moment) => {
    const [arrival] = document.getAnimations().filter((each) => each.animationName === "arrive");
    if (arrival) arrival.currentTime = moment;
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def lobby(visit):
    """Ann's page, and Bo's on a phone on its side."""
    ann, bo = visit(), visit(**ON_ITS_SIDE)
    ann.goto(ann.request.post("/t", form={"game": "euchre", "name": "Ann"}).url)
    bo.request.post(ann.url, form={"op": "join", "name": "Bo"})
    bo.goto(ann.url)
    return ann, bo


def test_the_rest_of_a_double_tap_does_nothing_on_the_next_page(visit):
    page = visit("/games", **ON_ITS_SIDE)
    session = page.context.new_cdp_session(page)
    session.send("Animation.enable")
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.tap(".brand")
    page.wait_for_selector("#deck")
    deck = page.locator("#deck")
    page.touchscreen.tap(*centre(deck))
    assert [deck.evaluate(REACHES, moment) for moment in (300, 400)] == [False, True]
    for _ in range(2):
        page.touchscreen.tap(*centre(deck))
    expect_cards(page, "hand", "9D 8S")


def test_a_move_without_scripts_leads_to_a_page_that_takes_the_next_at_once(visit):
    page = visit(java_script_enabled=False)
    page.click("#deck")
    expect_cards(page, "hand", "9D")
    assert page.locator("body").get_attribute("class") is None


def test_a_seat_can_be_moved_to_a_phone_on_its_side(visit, lobby):
    ann, _ = lobby
    ann.click("#link")
    link = ann.get_attribute("#seat-link", "href")
    assert_in_view(visit(link, **ON_ITS_SIDE), "#claim")


def test_a_host_whose_phone_is_on_its_side_sees_the_seats_the_link_and_the_start(visit):
    ann = visit(**ON_ITS_SIDE)
    ann.goto(ann.request.post("/t", form={"game": "euchre", "name": "Ann"}).url)
    assert_in_view(ann, ".chair, #start, #change-game, #copy-link")


def test_a_match_opens_at_the_top_whoever_starts_it(lobby):
    ann, bo = lobby
    bo.evaluate("scrollTo(0, 300)")
    ann.click("#start")
    expect(bo.locator(".match")).to_be_attached()
    assert bo.evaluate("scrollY") == 0


def test_another_game_opens_at_the_top(lobby):
    ann, bo = lobby
    bo.evaluate("scrollTo(0, 300)")
    ann.request.post(ann.url, form={"op": "choose", "game": "spades"})
    expect(bo.locator("#room[data-kind=spades]")).to_be_attached()
    bo.wait_for_load_state()
    assert bo.evaluate("scrollY") == 0


def test_whoever_leaves_a_lobby_sees_the_way_back(lobby):
    _, bo = lobby
    bo.tap("#leave")
    expect(bo.locator("#join")).to_be_in_viewport(ratio=1)


def test_a_guest_who_waits_in_the_lobby_has_the_focus_in_the_match_once_it_starts(lobby):
    ann, bo = lobby
    bo.get_by_text("You are in.").focus()
    ann.click("#start")
    expect(bo.locator("#match :is(button, input):focus")).to_be_attached()
