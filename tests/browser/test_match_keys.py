"""A match by keyboard: the arrows, hints, passing, and results that must not be lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, focused, press, settle, start

pytestmark = pytest.mark.slow

PICKED = "#hand input:checked"


def begin(visit, game, **options):
    page = visit(f"/play/{game}", **options)
    start(page, pace="instant")
    return page


def with_a_friend(visit, **options):
    """Two pages at the pass of a practice match."""
    page, friend = visit(**options), visit()
    fields = {"game": "hearts", "name": "Ann", "practice": "on"}
    page.goto(page.request.post("/t", form=fields).url)
    friend.request.post(page.url, form={"op": "join", "name": "Bob"})
    page.click("#start")
    expect(page.locator("#hand input")).to_have_count(13)
    friend.goto(page.url)
    return page, friend


def let_the_friend_pass(page, friend):
    for pick in friend.locator("#hand input").all()[:3]:
        pick.check()
    friend.click("#pass")
    expect(page.locator("#history")).to_contain_text("Bob passed")


def picks(page):
    return page.locator(PICKED).evaluate_all("all => all.map((pick) => pick.value)")


@pytest.mark.parametrize("size", [(1280, 800), (360, 640), (640, 360)])
def test_the_arrows_treat_the_bids_as_a_grid_above_the_hand(visit, size):
    page = begin(visit, "spades", viewport=dict(zip(("width", "height"), size, strict=True)))
    assert focused(page) == "Bid 1"
    for key, bid in [
        *(("ArrowRight", "2"), ("ArrowDown", "7"), ("ArrowDown", "12"), ("ArrowLeft", "11")),
        *(("ArrowUp", "6"), ("Home", "nil"), ("ArrowUp", "nil"), ("End", "13")),
    ]:
        page.keyboard.press(key)
        assert focused(page) == f"Bid {bid}"
    page.keyboard.press("ArrowDown")
    expect(page.locator("#hand :focus")).to_have_count(1)
    page.keyboard.press("ArrowUp")
    expect(page.locator(".bids :focus")).to_have_count(1)


def test_the_player_to_ask_is_one_key_from_any_card(visit):
    page = begin(visit, "gofish")
    page.keyboard.press("End")
    last = focused(page)
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("radio", name="West")).to_be_focused()
    press(page, "ArrowRight", "ArrowDown")
    assert focused(page) == last
    press(page, "Enter")
    expect(page.locator("#history")).to_contain_text("You asked East")


@pytest.mark.parametrize("game", ["hearts", "spades", "gofish"])
def test_a_hint_takes_the_focus(visit, game):
    page = begin(visit, game)
    page.locator("#hint").press("Enter")
    expect(page.locator(".hinted:focus-within")).to_have_count(1)
    page.reload()
    page.keyboard.press("h")
    expect(page.locator(".hinted:focus-within")).to_have_count(1)


def test_the_focus_ring_has_its_own_colour_and_stands_clear_of_a_hints_ring(visit):
    page = begin(visit, "gofish")
    page.keyboard.press("h")
    face = page.locator(".hinted:focus .face")
    expect(face).to_have_css("outline-offset", "6px")
    ring, hint = face.evaluate(
        "f => ['outlineColor', 'boxShadow'].map(p => getComputedStyle(f)[p])"
    )
    assert "0px 0px 0px 4px" in hint
    assert ring not in hint


@pytest.mark.parametrize("control", ["#hand input >> nth=3", "#history summary"])
def test_anothers_update_moves_neither_the_focus_nor_the_page(visit, control):
    page, friend = with_a_friend(visit, viewport={"width": 360, "height": 640})
    page.locator(control).press("Shift")
    page.evaluate("scrollTo(0, scrollY ? 0 : 9999)")
    expect(page.locator(control)).not_to_be_in_viewport()
    scrolled = page.evaluate("scrollY")
    let_the_friend_pass(page, friend)
    expect(page.locator(control)).to_be_focused()
    assert page.evaluate("scrollY") == scrolled


def test_a_fourth_pick_is_refused_with_the_reason(visit):
    page = begin(visit, "hearts")
    press(page, *["Space", "ArrowRight"] * 3)
    three = picks(page)
    for act in (lambda: page.keyboard.press("Enter"), page.locator("#hand input").last.click):
        act()
        expect(page.locator(".refused")).to_have_text(
            "You have picked three cards. Put one back first."
        )
        assert picks(page) == three
    page.locator(PICKED).first.click()
    expect(page.locator("#status:not(.refused)")).to_contain_text("to pass left, to West.")


def test_a_refusals_count_goes_when_the_picks_change(visit):
    page = begin(visit, "hearts")
    page.keyboard.press("Space")
    page.keyboard.press("c")
    expect(page.locator(".refused")).to_contain_text("you have picked 1")
    page.locator("#hand input").last.click()
    expect(page.locator("#status")).to_have_text("Pick three cards to pass left, to West.")


def test_picks_survive_a_hint_a_friends_move_and_a_reload(visit):
    page, friend = with_a_friend(visit, **PHONE)
    for pick in page.locator("#hand input").all()[4:6]:
        pick.tap()
    two = picks(page)
    page.tap("#hint")
    expect(page.locator(".hinted")).to_have_count(3)
    assert picks(page) == two
    let_the_friend_pass(page, friend)
    assert picks(page) == two
    page.reload()
    assert picks(page) == two


def test_picks_do_not_come_back_when_the_same_deal_is_started_again(visit):
    page = begin(visit, "hearts")
    press(page, "Space")
    page.click("#new")
    start(page)
    assert picks(page) == []


def test_a_key_meant_for_the_last_card_does_not_dismiss_the_result(visit):
    page = begin(visit, "spades")
    page.click("#bid-3")
    for left in range(12, 0, -1):
        page.locator(".playable").first.press("Enter")
        expect(page.locator("#hand .card")).to_have_count(left)
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # so that a busy machine cannot make the presses slow ones
    page.locator(".playable").press("Enter")
    expect(page.locator("h1")).to_be_focused()
    page.clock.run_for(100)
    expect(page.locator("#next")).to_be_focused()
    for key in ("c", "c", "Enter", "Space"):
        page.keyboard.press(key)
    settle(page)
    expect(page.locator(".result")).to_be_visible()
    page.clock.run_for(1000)
    page.keyboard.press("c")
    expect(page.locator("#hand .card")).to_have_count(13)
