"""A match on a small screen: long names, long rounds, and a phone on its side."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, start
from tests.browser.test_layout import assert_in_view, boxes, each_small_screen, fish_to_the_end

pytestmark = pytest.mark.slow


def test_hearts_on_its_side_keeps_the_hand_and_the_tools_in_view(visit):
    page = visit("/play/hearts", viewport={"width": 640, "height": 360})
    start(page, pace="instant")
    page.evaluate("scrollTo(0, 0)")
    page.click("#hint")
    expect(page.locator(".hinted")).to_have_count(3)
    assert_in_view(page, "#hand .face, .plate, #status, #pass, #hint")
    for pick in page.locator(".hinted input").all():
        pick.check()
    page.click("#pass")
    expect(page.locator("#reminder")).to_be_visible()
    assert_in_view(page, "#hand .face, .plate, #status, #reminder, #hint")
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("game", ["hearts", "spades"])
def test_long_names_stay_on_one_line_and_keep_what_tells_them_apart(visit, game):
    page = visit(**PHONE)
    page.goto(page.request.post("/t", form={"game": game, "name": "Ann"}).url)
    for name in ("Christopher Anderson", "Christopher Andrews", "Wolfeschlegelsteinhausen"):
        visit().request.post(page.url, form={"op": "join", "name": name})
    page.click("#start")
    expect(page.locator("#sheet")).to_be_attached()
    for _ in each_small_screen(page):
        assert max(box["height"] for box in boxes(page, ".name")) < 24
        shown = page.locator(":is(.plate, #sheet) .alike > :nth-child(3)").evaluate_all(
            "(all) => all.map((letters) => letters.clientWidth)"
        )
        assert (len(shown), min(shown) > 15) == (4, True), shown


def test_a_phone_shows_a_round_of_ten_asks_and_the_last_round(visit):
    page = visit(**PHONE)
    page.request.post("/play/gofish", form={"op": "start", "players": "5", "deal": "Friday"})
    page.goto("/play/gofish")
    page.locator(".playable").first.tap()
    page.locator("#talk ol").evaluate(
        "(list) => (list.innerHTML = list.firstElementChild.outerHTML.repeat(10))"
    )
    assert page.locator("#talk").evaluate("(talk) => talk.scrollHeight <= talk.clientHeight")
    page.request.post(page.url, form={"op": "continue"})
    fish_to_the_end(page)
    for _ in each_small_screen(page):
        assert_in_view(page, "#talk li:last-child .brief, .result")
