"""A deal of Oh Hell by keyboard, and the largest tables and hands on each size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import focused, press, send
from tests.browser.test_layout import (
    assert_accessible,
    assert_in_view,
    assert_none_overlap,
    assert_suits_a_small_screen,
)

pytestmark = pytest.mark.slow

ON_THE_CLOTH = ".plate, #upcard, .facts, .choices-now, #last-trick, #trick .card, #status"


def seated(visit, players, cards):
    page = visit("/play/ohhell")
    send(page, "pace:instant")
    terms = {"deal": "Friday", "players": str(players), "cards": str(cards)}
    page.request.post(page.url, form={"op": "start", **terms})
    page.reload()
    return page


def assert_fits(page, more="#hand .face, #hint"):
    for width, height in ((360, 640), (640, 360), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert_in_view(page, f":is({ON_THE_CLOTH}, {more}):visible")
        assert_suits_a_small_screen(page)
        assert_none_overlap(page, f":is({ON_THE_CLOTH}):visible")


def test_a_deal_for_seven_by_keyboard(visit):
    page = seated(visit, players=7, cards=3)
    page.focus("#hand .card")
    press(page, "ArrowUp")
    assert focused(page).startswith("Bid ")
    press(page, "Enter")
    for trick in range(3):
        if trick == 1:
            assert_fits(page)
            assert_accessible(page)
        press(page, "h")
        expect(page.locator(".hinted")).to_be_focused()
        press(page, "Enter")
    expect(page.locator("#next")).to_be_focused()
    assert_fits(page, "#next, #account")
    press(page, "Enter")
    assert_accessible(page)


def test_the_end_of_a_match_leaves_the_tools_in_view(visit):
    page = seated(visit, players=4, cards=1)
    page.click("#play-0")
    page.click("#hand .playable")
    expect(page.locator("#again")).to_be_visible()
    assert_fits(page, "#account, #hint")


@pytest.mark.parametrize(("players", "cards"), [(3, 17), (7, 7)])
def test_the_largest_hands_and_their_bids_fit(visit, players, cards):
    assert_fits(seated(visit, players, cards))
