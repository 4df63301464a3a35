from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, card, centre, deal, expect_cards, send, settle


def by_mouse(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()
    settle(page)


def by_touch(page, start, end):
    session = page.context.new_cdp_session(page)
    halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for kind, points in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(page.locator(".dragged")).to_have_count(0)
    settle(page)


@pytest.mark.parametrize(("gesture", "device"), [(by_mouse, {}), (by_touch, PHONE)])
def test_a_card_is_dragged_from_every_place_to_every_other(visit, gesture, device):
    page = visit(**device)
    drag = partial(gesture, page)
    deck, felt, hand, discard = (
        centre(page.locator(place)) for place in ("#deck", ".spread", ".holding", "#discard")
    )
    drag(deck, felt)
    assert centre(card(page, "9D")) == pytest.approx(felt, abs=8)
    aside = felt[0] - 30, felt[1] + 15
    drag(centre(card(page, "9D")), aside)
    page.reload()
    assert centre(card(page, "9D")) == pytest.approx(aside, abs=2)
    for pile, spot in [("hand", hand), ("discard", discard), ("felt", felt), ("hand", hand)]:
        drag(centre(card(page, "9D")), spot)
        expect_cards(page, pile, "9D")
    drag(centre(card(page, "9D")), deck)
    expect(page.locator("#deck")).to_have_attribute("data-count", "52")


def test_a_drop_outside_stays_on_the_felt_at_any_window_size(visit):
    page = visit()
    by_mouse(page, centre(page.locator("#deck")), (1270, 5))
    for width, height in [(1280, 800), (700, 900), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        felt, nine = page.locator(".spread").bounding_box(), card(page, "9D").bounding_box()
        corner = nine["x"] + nine["width"], nine["y"]
        assert corner == pytest.approx((felt["x"] + felt["width"], felt["y"]), abs=1)


def test_a_drag_that_goes_nowhere_is_no_click_except_on_the_deck(visit):
    page = visit()
    deal(page, 5)
    for grabbed in (card(page, "TD"), page.locator("#deck")):
        x, y = centre(grabbed)
        by_mouse(page, (x, y), (x + 15, y))
    assert page.locator("#hand .card[data-card]").count() == 6


def test_a_swipe_scrolls_a_hand_that_is_too_long_for_the_screen(visit):
    page = visit(**PHONE)
    send(page, "deal:52")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-long-hand", "")
    x, y = centre(page.locator("#hand .card").nth(12))
    by_touch(page, (x, y), (x, y - 200))
    assert page.locator("#hand .card").count() == 52
    assert page.evaluate("scrollY") > 0
