"""A deal of Euchre by keyboard, on each size of screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, each_phone, focused, press, start
from tests.browser.matches import begin, play
from tests.browser.test_layout import (
    assert_in_view,
    assert_none_overlap,
    assert_suits_a_small_screen,
)

pytestmark = pytest.mark.slow

ON_THE_CLOTH = ".plate, #trumps, #upcard, .piles, .bids, .previous, #trick .card, #status"


def assert_fits(page, more="#hand .face", parts=ON_THE_CLOTH):
    for width, height in ((360, 640), (640, 360), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert_in_view(page, f"{parts}, {more}")
        assert_suits_a_small_screen(page)
        assert_none_overlap(page, parts)
    assert Axe().run(page).response["violations"] == []


def test_a_deal_by_keyboard(visit):
    page = visit("/play/euchre")
    start(page, pace="instant")
    assert_fits(page)
    page.focus("#hand .card")
    press(page, "ArrowUp")
    assert focused(page) == "Pass"
    press(page, "ArrowUp", "ArrowUp")
    assert focused(page) == "Order it up"
    press(page, "Enter")
    expect(page.locator("#trumps")).to_contain_text("made by you")
    for trick in range(5):
        if trick == 2:
            assert_fits(page)
        press(page, "h")
        expect(page.locator(".hinted")).to_be_focused()
        press(page, "Enter")
    expect(page.locator("#next")).to_be_focused()
    seats_or_last_trick = ":is(.plate, #trick .card, .closing li):visible"
    assert_fits(page, "#next", f"#trumps, #upcard, #status, {seats_or_last_trick}")


def test_the_second_round_of_bidding_fits(visit):
    page = visit("/play/euchre")
    page.request.post("/table", form={"op": "pace:instant"})
    page.request.post(page.url, form={"op": "start", "deal": "Tuesday"})
    page.reload()
    page.click("#play-pass")
    expect(page.locator(".calls button")).to_have_count(7)
    assert_fits(page)


@pytest.mark.parametrize("stage", [".orders", ".previous"])
def test_the_longest_words_cover_nothing_on_a_phone(visit, stage):
    page = visit(**PHONE)
    table = begin("euchre", page)
    play(table, page, until=stage)
    page.goto(table)
    page.tap("#hint")
    expect(page.locator(".hinted")).to_be_visible()
    page.evaluate(
        """(hint) => {
            document.querySelector("#status > span").textContent = hint;
            document.querySelector("#seat-2 .plate > span").textContent = "maker, 3 tricks";
            document.querySelector("#trumps strong")?.lastChild.replaceWith("Diamonds");
        }""",
        "Hint: " + "both bowers and the ace of diamonds, " * 4 + "so order it up.",
    )
    parts = "#trumps, #upcard, .piles, .bids, .previous, #trick .card, #status > span"
    for _ in each_phone(page):
        assert_in_view(page, f"{parts}, #hand .face, .toolbar")
        for seats in (".plate", ".plate .portrait"):
            assert_none_overlap(page, f"{parts}, {seats}, #hand .hinted .face")
