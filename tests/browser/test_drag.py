from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, card, centre, deal, expect_cards, send, settle
from tests.browser.people import by_mouse, by_touch, sit_down

pytestmark = pytest.mark.slow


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
    settle(page)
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


def picture(page, code):
    return centre(card(page, code).locator(".face"))


def hold_replies(page):
    """Until the test lets each one go."""
    held = []
    page.route("**/table", lambda route, _: held.append(route))
    return held


def let_go(page, held):
    while not held:
        page.wait_for_timeout(20)
    held.pop(0).continue_()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.parametrize("drops_first", [False, True], ids=["in mid-drag", "after the drop"])
def test_a_card_stays_where_it_is_held_or_dropped_when_a_reply_arrives(visit, drops_first, motion):
    page = visit(reduced_motion=motion)
    deal(page, 5)
    page.reload()
    held, felt = hold_replies(page), centre(page.locator(".spread"))
    page.click("#deal-7")
    page.mouse.move(*centre(card(page, "9D")))
    page.mouse.down()
    page.mouse.move(*felt, steps=4)
    if drops_first:
        page.mouse.up()
    spot = picture(page, "9D")
    assert spot == pytest.approx(felt, abs=8)
    let_go(page, held)
    expect(page.locator("#hand .card")).to_have_count(12)
    assert picture(page, "9D") == pytest.approx(spot, abs=1)
    if not drops_first:
        page.mouse.up()
    let_go(page, held)
    expect_cards(page, "felt", "9D")
    assert centre(card(page, "9D")) == pytest.approx(spot, abs=2)
    expect(page.locator(".dragged")).to_have_count(0)


def test_my_drag_and_my_picks_carry_on_while_someone_else_acts(visit):
    ann, bob = sit_down(visit, "mouse", 2)
    ann.press("#deal-5")
    page, (dragged, picked, *_) = ann.page, ann.cards("#hand")
    ann.pick(picked)
    felt = centre(page.locator(".spread"))
    page.mouse.move(*centre(card(page, dragged)))
    page.mouse.down()
    page.mouse.move(*felt, steps=4)
    spot = picture(page, dragged)
    bob.move("deck", "seat:0")
    expect(page.locator("#hand .card")).to_have_count(6)
    assert picture(page, dragged) == pytest.approx(spot, abs=1)
    expect(card(page, picked).locator("input")).to_be_checked()
    page.mouse.up()
    expect_cards(bob.page, "felt", dragged)


def test_a_card_that_someone_else_moves_while_i_drag_it_is_theirs(visit):
    ann, bob = sit_down(visit, "mouse", 2)
    bob.move("deck", "felt")
    page, [code] = ann.page, bob.cards("#felt")
    x, y = centre(card(page, code))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 200, y, steps=4)
    bob.move(code, "discard")
    expect_cards(page, "discard", code)
    page.mouse.up()
    expect(page.locator("#status")).to_have_text("Someone else has moved that first.")
    ann.move(code, "felt")
    expect_cards(bob.page, "felt", code)


def test_my_drag_carries_on_when_someone_plays_on_the_card(visit):
    ann, bob = sit_down(visit, "mouse", 2)
    bob.move("deck", "discard")
    page, [code] = ann.page, ann.cards("#discard")
    felt = centre(page.locator(".spread"))
    page.mouse.move(*centre(card(page, code)))
    page.mouse.down()
    page.mouse.move(*felt, steps=4)
    bob.move("deck", "discard")
    expect(page.locator("#discard .card")).to_have_count(2)
    assert picture(page, code) == pytest.approx(felt, abs=8)
    page.mouse.up()
    expect_cards(bob.page, "felt", code)


def test_a_dropped_card_can_be_picked_up_before_the_reply(visit):
    page = visit()
    deal(page, 5)
    held, felt = hold_replies(page), centre(page.locator(".spread"))
    for start, end in (centre(card(page, "9D")), felt), (felt, centre(page.locator("#discard"))):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()
        assert picture(page, "9D") == pytest.approx(end, abs=8)
    let_go(page, held)
    let_go(page, held)
    expect_cards(page, "discard", "9D")


def test_a_card_dropped_with_shift_lands_face_down_unseen(visit):
    ann, bob = sit_down(visit, "mouse", 2)
    ann.press("#deck")
    [code] = ann.cards("#hand")
    replies = []
    bob.page.on("response", lambda reply: reply.status == 200 and replies.append(reply))
    ann.page.keyboard.down("Shift")
    ann.move(code, "felt")
    expect_cards(bob.page, "felt", "??")
    assert replies
    assert not any("data-card" in reply.text() for reply in replies)


def test_a_card_dropped_on_a_card_makes_a_pile_that_its_handle_moves(visit):
    page = visit()
    deck, felt = centre(page.locator("#deck")), centre(page.locator(".spread"))
    for _ in range(3):
        by_mouse(page, deck, felt)
    expect(page.locator("#felt > li")).to_have_count(1)
    x, y = centre(page.locator(".pile .handle"))
    by_mouse(page, (x, y), (x - 200, y))
    expect_cards(page, "felt", "9D 8S 4D")
    assert centre(card(page, "4D")) == pytest.approx((felt[0] - 200, felt[1]), abs=8)
    by_mouse(page, centre(card(page, "4D")), felt)
    expect(page.locator("#felt > li")).to_have_count(2)
