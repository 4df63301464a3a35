"""Picking cards and placing them: without scripts, by keys alone, and on a small screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, card, centre, deal, expect_cards, send, settle
from tests.browser.people import Person, sit_down
from tests.browser.test_layout import assert_accessible


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)
        settle(page)


@pytest.mark.parametrize("scripts", [True, False], ids=["htmx", "no JavaScript"])
def test_all_that_a_drag_does_is_done_without_one(visit, scripts):
    page = visit(java_script_enabled=scripts)

    def use(*codes, on):
        for code in codes:
            page.check(code if code[0] in "#." else f"[data-card='{code}'] input")
        page.click(on)

    deal(page, 5)
    page.click("#more-toggle")
    page.click("#picking")
    use("9H", on="#do-left")
    expect_cards(page, "hand", "4D 9D TD 9H 8S")
    expect(card(page, "9H").locator("input")).to_be_checked()
    page.click("#picks .dismiss")
    use("4D", "TD", on="#put-felt")
    expect_cards(page, "felt", "4D TD")
    use("#whole-deck", "#side-down", on=".pile .put")
    expect_cards(page, "felt", "4D TD ??")
    use(".pile .handle input", on="#do-flip")
    expect_cards(page, "felt", "?? ?? 7C")
    use("7C", on="#put-hand")
    expect_cards(page, "hand", "9D 9H 8S 7C")
    use("#whole-hand", on="#put-deck")
    expect(page.locator("#deck")).to_have_attribute("data-count", "50")
    expect(page.locator("#picks")).to_be_hidden()


def test_picked_cards_go_to_the_spot_that_is_clicked_or_with_a_drag(visit):
    me = Person(visit, "mouse")
    me.press("#deal-5")
    me.page.keyboard.press("p")
    expect(me.page.locator("#pick")).to_be_visible()
    me.pick("9D")
    me.page.mouse.click(400, 250)
    expect_cards(me.page, "felt", "9D")
    assert centre(card(me.page, "9D")) == pytest.approx((400, 250), abs=2)
    me.pick("4D", "9H")
    me.move("9H", "discard")
    expect_cards(me.page, "discard", "4D 9H")


def test_patience_by_arrows_and_shortcuts(visit):
    page = visit()
    send(page, "columns:7")
    page.reload()
    page.focus("#deck")
    keys(page, "ArrowDown", *["ArrowRight"] * 5)
    expect(page.locator(":focus")).to_have_accessible_name("ten of spades")
    keys(page, "5")
    expect_cards(page, "felt-cell\\:4", "?? ?? ?? ?? JH TS")
    card(page, "9D").locator("input").focus()
    keys(page, "Enter", "ArrowUp", "Escape")
    expect(page.locator(":focus")).to_have_accessible_name("nine of diamonds")
    keys(page, "Enter", *["ArrowRight"] * 4)
    expect(page.locator(":focus")).to_have_accessible_name("To column 5, on the ten of spades")
    keys(page, "Enter")
    expect_cards(page, "felt-cell\\:4", "?? ?? ?? ?? JH TS 9D")
    expect(page.locator(":focus")).to_have_accessible_name("nine of diamonds")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_the_longest_column_and_row_stay_on_the_felt(visit, device):
    page = visit(**device)
    for setup, place in ((["columns:7"], "cell:6"), (["reset", "picking:on"], "row")):
        for op in setup:
            send(page, op)
        send(page, f"move:{place}", card="deck", count="12", x="100", y="100")
        page.reload()
        felt = page.locator(".spread").bounding_box()
        last = page.locator("#felt .face").last.bounding_box()
        for side, size in (("x", "width"), ("y", "height")):
            assert last[side] + last[size] <= felt[side] + felt[size] + 1


@pytest.mark.slow
@pytest.mark.parametrize("way", ["mouse", "touch"])
def test_axe_finds_nothing_with_piles_scores_and_company(visit, way):
    ann, bob, _ = sit_down(visit, way, 3)
    ann.press("#deal-7", "#whole-deck", "#do-burn", "#more-toggle", "#add-people")
    ann.press("#own-pack summary")
    assert_accessible(ann.page)
    ann.press("#more-toggle")
    ann.pick(*ann.cards("#hand")[:3])
    ann.press("[id='do-move:row']")
    assert_accessible(ann.page)
    for pick in ("#whole-deck", "#whole-discard", "#line-Bob"):
        ann.press(pick)
        assert_accessible(ann.page)
        ann.page.keyboard.press("Escape")
    bob.press("#more-toggle", "#leave")
    assert_accessible(bob.page)
    me = Person(visit, way)
    me.in_more("#columns")
    assert_accessible(me.page)
    me.pick("9D")
    assert_accessible(me.page)


def test_the_same_news_is_spoken_again_and_the_focus_stays_on_the_discards(visit):
    ann, bob = sit_down(visit, "keys", 2)
    page = ann.page
    bob.press("#whole-deck", "#do-burn")
    page.locator("#discard input").focus()
    voice = page.locator("#voice")
    expect(voice).to_have_text("Bob dealt a card to the discard pile.")
    voice.evaluate("(voice) => voice.replaceChildren()")
    bob.press("#whole-deck", "#do-burn")
    expect(page.locator("#discard li:nth-child(2) input")).to_be_focused()
    expect(voice).to_have_text("Bob dealt a card to the discard pile.")
