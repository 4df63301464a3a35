"""The slips that hands make at a free table, with a real pointer and real keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, centre, deal, expect_cards, send, settle
from tests.browser.people import by_mouse, sit_down


@pytest.fixture
def friends(visit):
    """Ann and Bob, with five cards each."""
    ann, bob = sit_down(visit, "mouse", 2)
    ann.press("#deal-5")
    expect(bob.page.locator("#hand .card")).to_have_count(5)
    return ann, bob


def held(page, place=0):
    return centre(page.locator("#hand .card").nth(place))


def test_face_down_holds_for_every_way_of_moving(friends):
    ann, bob = friends
    page, felt = ann.page, centre(ann.page.locator(".spread"))
    ann.press("#hand input", "#side-down", "#hand .remove")
    ann.press("#hand input", "#side-down", "#hand input")
    expect(page.locator("#side-down")).to_be_visible()
    by_mouse(page, held(page), centre(page.locator("#discard")))
    ann.press("#hand input", "#side-down")
    page.keyboard.press("x")
    expect_cards(bob.page, "discard", "?? ?? ??")
    ann.press("#whole-hand", "#side-down")
    by_mouse(page, held(page), felt)
    expect_cards(bob.page, "felt", "?? ??")
    ann.press("#whole-deck", "#do-move\\:pile", "#felt .handle input", "#side-up")
    by_mouse(page, felt, centre(page.locator("#discard")))
    expect(bob.page.locator("#discard .card[data-card]")).to_have_count(2)


def test_a_near_miss_goes_back_and_a_fold_is_face_down(friends):
    ann, bob = friends
    page, hand = ann.page, ann.page.locator(".holding").bounding_box()
    first = ann.cards("#hand")[0]
    x, _ = held(page, 2)
    by_mouse(page, held(page), (x, hand["y"] - 15))
    assert ann.cards("#hand").index(first) == 2
    for miss in [(x, hand["y"] + hand["height"] + 15), (5, 5), (x, 790)]:
        by_mouse(page, held(page), miss)
    assert len(ann.cards("#hand")) == 5
    ann.press("#whole-hand", "#put-discard")
    expect_cards(bob.page, "discard", "?? ?? ?? ?? ??")


def test_a_double_click_deals_once_and_new_deck_asks(friends):
    ann, bob = friends
    ann.page.dblclick("#deal-7")
    assert len(ann.cards("#hand")) == 12
    bob.page.dblclick("#reset")
    expect(bob.page.locator("#answer-no")).to_be_focused()
    ann.press("#deck")
    expect(bob.page.locator("#seat-0 .held")).to_have_text("13")
    bob.page.keyboard.press("Escape")
    expect(bob.page.locator("#answer")).to_have_count(0)
    expect(bob.page.locator("#reset")).to_be_focused()
    bob.page.keyboard.press("Enter")
    bob.press("#answer-yes")
    expect_cards(ann.page, "hand", "")


def test_a_button_that_another_has_just_moved_takes_no_click(friends):
    ann, bob = friends
    watch = """() => document.addEventListener("htmx:after:swap", () => {
        const isDeaf = (button) => getComputedStyle(button).pointerEvents === "none";
        window.deaf = [...document.querySelectorAll("#hand .remove, #reset")].map(isDeaf);
    })"""
    bob.page.evaluate(watch)
    ann.press("#whole-deck", "#put-seat\\:1")
    expect(bob.page.locator("#hand .card")).to_have_count(6)
    assert bob.page.evaluate("deaf") == [True] * 6 + [False]
    bob.press("#hand .remove")
    assert len(bob.cards("#discard")) == 1


def test_more_takes_the_focus_and_escape_gives_it_back(visit):
    page = visit()
    page.focus("#deck")
    page.keyboard.press("?")
    expect(page.locator("#more-toggle")).to_be_focused()
    page.focus("#typed")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    expect(page.locator("#deck")).to_be_focused()


def test_a_refused_line_outlasts_the_next_clicks(visit):
    page = visit()
    page.click("#more-toggle")
    page.fill("#typed", "QS 1Z")
    page.click("#type")
    expect(page.locator("#typed-error")).to_be_visible()
    for control in ("#deck", "#shuffle", "#size-130", "#undo"):
        page.click(control)
        settle(page)
        expect(page.locator("#typed")).to_have_value("QS 1Z")


def test_on_a_phone_the_answer_shows_above_more(visit):
    page = visit(**PHONE)
    page.tap("#more-toggle")
    page.tap("#shuffle")
    expect(page.locator("#status")).to_contain_text("Shuffled")
    status, sheet = (page.locator(each).bounding_box() for each in ("#status", "#more"))
    assert 0 < status["y"] < status["y"] + status["height"] <= sheet["y"]


@pytest.mark.parametrize(
    ("width", "height", "size"), [(1024, 768, 190), (1280, 720, 190), (640, 360, 100)]
)
def test_a_hand_of_thirteen_and_its_controls_fit_the_screen(visit, width, height, size):
    page = visit(viewport={"width": width, "height": height})
    send(page, f"size:{size}")
    deal(page, 13)
    assert page.evaluate("document.documentElement.scrollHeight") == height
    address = page.request.post("/t", form={"game": "table", "name": "Ann"}).url
    visit().request.post(address, form={"op": "join", "name": "Bob"})
    page.request.post(address, form={"op": "deal_all:13"})
    page.goto(address)
    assert page.evaluate("document.documentElement.scrollHeight") == height


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (360, 640), (640, 360)])
def test_piles_that_the_table_places_cover_no_others(visit, width, height):
    page = visit(viewport={"width": width, "height": height})
    for count in (3, 4, 3, 1, 5, 3, 3, 1, 4):
        send(page, "move:felt", card="deck", count=count)
    page.reload()
    covered = """(piles) => piles.map((pile) => pile.getBoundingClientRect()).filter((a, _, all) =>
        all.some((b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1))"""
    assert page.locator(".pile").count() == 9
    assert page.locator(".pile").evaluate_all(covered) == []
