"""FreeCell's deal 1 has on its columns, from the left: 6S 9C 2H 6H 6C 3D 8C TC."""

from random import Random

import pytest
from playwright.sync_api import expect

from cardcore.bots import hint
from cardcore.games import PATIENCES
from tests.browser.helpers import PHONE, card, centre, each_phone, expect_cards, press, settle


@pytest.fixture
def deal(visit):
    def open_deal(name="freecell", options=None, **rules):
        page = visit("/healthz", **options or {})
        assert page.request.post(f"/play/{name}", form={"op": "start", "deal": "1", **rules}).ok
        page.goto(f"/play/{name}")
        return page

    return open_deal


def drag(page, code, place):
    page.mouse.move(*centre(card(page, code)))
    page.mouse.down()
    page.mouse.move(*centre(page.locator(f"[data-spot={place}]")), steps=3)
    page.mouse.up()


def hold_requests(page):
    """Until the function that this returns is called."""
    page.route("**/play/*", lambda _: None)
    return lambda: page.unroute("**/play/*")


def test_drops_show_at_once_and_none_is_lost_on_a_slow_line(deal):
    page = deal()
    let_go = hold_requests(page)
    drag(page, "3D", "x2")
    drag(page, "2C", "x4")
    expect_cards(page, "cell-4", "2C")
    card(page, "AC").click()
    drag(page, "6C", "x1")
    drag(page, "8H", "c2")
    expect(page.locator("#moves")).to_have_text("0 moves")
    let_go()
    settle(page)
    expect(page.locator("#moves")).to_have_text("5 moves")
    for pile, codes in (("cell-2", "3D"), ("cell-4", "2C"), ("foundation-1", "AC")):
        expect_cards(page, pile, codes)
    expect(page.locator("#column-2 [data-card='8H']")).to_be_visible()


def test_an_illegal_drop_goes_back_with_its_reason_and_a_double_click_is_one_move(deal):
    page = deal()
    drag(page, "6S", "c2")
    expect(page.locator("#status")).to_contain_text("cannot go on the nine of clubs")
    expect_cards(page, "column-1", "JD KD 2S 4C 3S 6D 6S")
    card(page, "6S").dblclick(position={"x": 20, "y": 10})
    settle(page)
    expect(page.locator("#moves")).to_have_text("1 move")


def test_a_drop_that_the_server_cannot_store_goes_back(deal):
    page = deal()
    page.route("**/play/*", lambda route: route.fulfill(status=503, body="<p id=status>Busy.</p>"))
    drag(page, "6S", "x1")
    expect(page.locator("#banner")).to_have_text("Busy.")
    expect_cards(page, "column-1", "JD KD 2S 4C 3S 6D 6S")


def test_two_taps_choose_the_place(deal):
    page = deal(options=PHONE)
    page.tap("#placing")
    expect(page.locator("#placing")).to_have_attribute("aria-pressed", "true")
    card(page, "6C").tap()
    expect(page.locator(".takes")).to_have_count(4)
    page.tap("[data-spot=x3] .base")
    settle(page)
    expect_cards(page, "cell-3", "6C")


@pytest.mark.slow
def test_a_tap_counts_straight_after_a_flick(deal):
    page = deal(options=PHONE)
    session, (x, y) = page.context.new_cdp_session(page), centre(card(page, "6S"))
    for kind, rise in (("touchStart", 0), *(("touchMove", n / 5) for n in range(1, 6))):
        point = {"x": x, "y": y + rise * (centre(page.locator("[data-spot=x1]"))[1] - y)}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.tap("#new")
    expect(page.locator("#restart")).to_be_visible()


@pytest.mark.slow
def test_safe_cards_go_up_by_themselves_and_the_review_loses_no_step(deal):
    page = deal()
    page.click("#settings summary")
    page.click("#tidying")
    drag(page, "3D", "x1")
    drag(page, "2C", "x2")
    expect(page.locator("#moves")).to_have_text("5 moves")
    page.click("#new")
    page.click("#give-up")
    page.locator("[rel=next]").click(click_count=3)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step-words")).to_contain_text("To win, 5 of")
    page.click("#play-on")
    expect(page.locator("#moves")).to_have_text("9 moves")


def test_the_keyboard_moves_cards_and_hears_a_column(deal):
    page = deal()
    page.keyboard.press("1")
    expect(page.locator("#voice")).to_contain_text("Column 1: jack of diamonds, king of diamonds")
    press(page, "ArrowDown", *["ArrowRight"] * 4, "Enter", "Space", "2")
    expect(page.locator("#column-2 [data-card='8H']")).to_be_visible()
    expect(card(page, "4H")).to_be_focused()
    press(page, "Enter")
    expect_cards(page, "cell-2", "4H")
    press(page, "u", "Control+z", "r")
    expect(page.locator("#moves")).to_have_text("2 moves")


@pytest.mark.slow
def test_a_hint_is_made_by_enter_and_the_game_then_finishes_itself(deal):
    page, game = deal(options={"reduced_motion": "no-preference"}), PATIENCES["freecell"](1)
    while not game.obvious_finish():
        game.play(hint(game.view(0), Random(0)).moves[0])
    for number, move in enumerate(game.moves[:-1], 1):
        form = {"op": f"play:{move.code}", "number": number}
        assert page.request.post(page.url, form=form, headers={"HX-Request": "true"}).ok
    page.reload()
    page.keyboard.press("h")
    expect(page.locator(".hinted")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".result h2")).to_have_text("You win!")
    page.click("#again")
    expect(page.locator("#moves")).to_have_text("0 moves")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike", "freecell", "spider"])
def test_every_card_is_on_a_phones_screen_and_can_be_hit(deal, name):
    page = deal(name, PHONE)
    if name == "spider":
        press(page, *"ddddd")
    for _ in each_phone(page):
        missed = page.evaluate(
            """[...document.querySelectorAll(".tableau [data-card], #stock, .toolbar > button")]
            .filter((each) => {
                const { x, y, width, height, bottom } = each.getBoundingClientRect();
                const hit = document.elementFromPoint(x + width / 2, y + height / 2);
                return !each.contains(hit) || width < 32 || height < 22 || bottom > innerHeight;
            }).map((each) => each.ariaLabel)"""
        )
        assert missed == []
