"""Gin Rummy by keyboard and by dragging."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import centre, each_phone, follow_hints, press, send
from tests.browser.test_crazyeights import assert_fits
from tests.browser.test_layout import assert_accessible

pytestmark = pytest.mark.slow


def begin(visit, deal):
    page = visit()
    send(page, "pace:instant")
    page.request.post("/play/gin", form={"op": "start", "deal": deal})
    page.goto("/play/gin")
    return page


def hand(page):
    return page.locator("#hand .card").evaluate_all("all => all.map((card) => card.dataset.card)")


def drag(page, code, to):
    box = page.locator(f"#card-{code}").bounding_box()
    page.mouse.move(box["x"] + 8, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(*to, steps=4)
    page.mouse.up()


def test_a_deal_by_keyboard(visit):
    page = begin(visit, "23")
    first, second, *rest = hand(page)
    press(page, "ArrowRight")  # from nowhere, as after a reload
    expect(page.locator(f"#card-{first}")).to_be_focused()
    press(page, "Shift+ArrowRight")
    expect(page.locator("#hand .card").nth(1)).to_be_focused()
    assert hand(page) == [second, first, *rest]
    press(page, "t")
    expect(page.locator("#hand .card")).to_have_count(11)
    assert_fits(page, "#hand .face, .piles, #status, .plate")
    page.keyboard.press("a")
    assert_fits(page, "#arranging > div")
    assert_accessible(page)
    page.keyboard.press("Escape")
    follow_hints(page, 60)
    assert_accessible(page)
    assert_fits(page, ".result")


def test_a_hint_to_play_on_leaves_the_knock_in_reach_and_captions_keep_to_the_showdown(visit):
    page = begin(visit, "1139")
    press(page, "t")
    page.keyboard.press("h")
    expect(page.locator("#status")).to_contain_text("without knocking")
    for _ in each_phone(page):
        coach, knock = (page.locator(each).bounding_box() for each in ("#coach", "[data-key=k]"))
        assert coach["y"] + coach["height"] <= knock["y"]
    press(page, "k")
    for _ in each_phone(page):
        spill = page.locator("#showdown-0 .deadwood small").evaluate(
            """(caption) => {
                const words = new Range();
                words.selectNodeContents(caption);
                const edge = caption.closest("ul").getBoundingClientRect().right;
                return words.getBoundingClientRect().right - edge;
            }"""
        )
        assert spill < 1


def test_a_card_is_dragged_along_the_hand_or_to_the_discards(visit):
    page = begin(visit, "32")
    press(page, "t")
    expect(page.locator("#hand .card")).to_have_count(11)
    *others, last = hand(page)
    box = page.locator(f"#card-{others[0]}").bounding_box()
    drag(page, last, (box["x"] + 8, box["y"] + 40))
    expect(page.locator("#hand .card").first).to_have_id(f"card-{last}")
    assert hand(page) == [last, *others]
    expect(page.locator(".dragged")).to_have_count(0)
    drag(page, last, centre(page.locator("#pile-1")))
    expect(page.locator("#hand .card")).to_have_count(10)
    assert hand(page) == others
