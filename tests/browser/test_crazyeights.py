"""Crazy Eights by keyboard, and with twenty cards in hand at the fullest table."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import focused, follow_hints, press, send
from tests.browser.test_layout import (
    assert_accessible,
    assert_fits_a_finger,
    assert_in_view,
    assert_is_legible,
)

pytestmark = pytest.mark.slow


def begin(visit, **rules):
    page = visit()
    send(page, "pace:instant")
    page.request.post("/play/crazyeights", form={"op": "start", "deal": "0", **rules})
    page.goto("/play/crazyeights")
    return page


def assert_fits(page, selector):
    for width, height in [(360, 640), (640, 360), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert_in_view(page, f"{selector}, #hint")
        assert_fits_a_finger(page)
        assert_is_legible(page)


def test_a_deal_by_keyboard(visit):
    page = begin(visit)
    page.focus("#card-3C")
    press(page, "ArrowUp")
    assert focused(page).startswith("Draw a card.")
    press(page, "ArrowDown", "End")
    page.keyboard.press("Enter")
    expect(page.locator("#play-8S-C")).to_be_focused()
    assert_accessible(page)
    assert_fits(page, ".question button, #hand .face")
    page.keyboard.press("ArrowRight")
    press(page, "Enter")
    expect(page.locator("#turns")).to_contain_text("named diamonds")
    follow_hints(page, 200)
    assert_accessible(page)
    assert_fits(page, ".result")


def test_twenty_cards_and_seven_seats_fit(visit):
    page = begin(visit, players="7", draws="15", special_cards="on")
    page.focus("#play-draw")
    press(page, *["Enter"] * 15)
    expect(page.locator("#hand .card")).to_have_count(20)
    assert_fits(page, "#hand .face, .plate, .in-force, #play-pass, #status")
    assert_accessible(page)
