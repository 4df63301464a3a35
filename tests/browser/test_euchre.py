"""A deal of Euchre by keyboard, on each size of screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.helpers import focused, press, start
from tests.browser.test_layout import (
    assert_in_view,
    assert_none_overlap,
    assert_suits_a_small_screen,
)

pytestmark = pytest.mark.slow

ON_THE_CLOTH = ".plate, #trumps, #upcard, .piles, .bids, .previous, #trick .card, #status"


def assert_fits(page, more="#hand .face"):
    for width, height in ((360, 640), (640, 360), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert_in_view(page, f"{ON_THE_CLOTH}, {more}")
        assert_suits_a_small_screen(page)
        assert_none_overlap(page, ON_THE_CLOTH)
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
    assert_fits(page, "#next")


def test_the_second_round_of_bidding_fits(visit):
    page = visit("/play/euchre")
    page.request.post("/table", form={"op": "pace:instant"})
    page.request.post(page.url, form={"op": "start", "deal": "Tuesday"})
    page.reload()
    page.click("#play-pass")
    expect(page.locator(".calls button")).to_have_count(7)
    assert_fits(page)
