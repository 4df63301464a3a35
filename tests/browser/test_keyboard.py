from playwright.sync_api import expect

from tests.browser.helpers import card, deal, expect_cards, send, settle


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def focused(page):
    return page.locator(":focus").get_attribute("aria-label")


def test_tab_reaches_the_deck_and_the_focus_stays_there_visibly(visit):
    page = visit()
    press(page, *["Tab"] * 7, "Enter", "Space")
    assert focused(page) == "Deal a card, 50 left"
    expect(page.locator("#deck .face")).to_have_css("outline-style", "solid")


def test_arrows_move_along_the_hand_and_a_flip_keeps_the_focus(visit):
    page = visit()
    deal(page, 5)
    card(page, "4D").focus()
    press(page, "ArrowLeft", "ArrowRight", "ArrowRight", "Enter")
    assert focused(page) == "face-down card, 3 of 5"
    press(page, "End", "ArrowLeft")
    assert focused(page) == "eight of spades"


def test_the_focus_follows_a_card_that_takes_its_sorted_place(visit):
    page = visit()
    send(page, "face_down:on")
    deal(page, 5)
    page.locator("#hand .card").nth(4).focus()
    press(page, "Enter")
    expect_cards(page, "hand", "9H ?? ?? ?? ??")
    assert focused(page) == "nine of hearts"


def test_the_focus_goes_to_a_neighbour_when_its_card_leaves(visit):
    page = visit()
    deal(page, 5)
    page.get_by_label("Remove ten of diamonds").focus()
    press(page, "Enter")
    assert focused(page) == "Remove eight of spades"
    card(page, "9H").focus()
    press(page, "Delete")
    assert focused(page) == "eight of spades"
    press(page, "x", "x", "x")
    assert focused(page) == "Deal a card, 47 left"


def test_shortcuts_move_cards_and_can_be_switched_off(visit):
    page = visit()
    press(page, "d", "d", "u")
    card(page, "9D").focus()
    press(page, "f")
    card(page, "9D").focus()
    press(page, "Shift+ArrowRight", "Shift+ArrowUp")
    expect(page.locator("#felt li")).to_have_attribute("data-x", "9.0")
    press(page, "h", "?")
    page.locator("#typed").press_sequentially("dud")
    page.get_by_role("switch", name="Shortcut keys").click()
    settle(page)
    press(page, "d")
    expect_cards(page, "hand", "9D")


def test_one_live_region_stays_in_place_and_announces_each_result(visit):
    page = visit()
    [region] = page.locator("[aria-live], [role=status], [role=alert]").element_handles()
    page.click("#deck")
    expect_cards(page, "hand", "9D")
    assert region.evaluate("region => region.isConnected && region.textContent") == (
        "Dealt the nine of diamonds. 51 left in the deck."
    )


def test_a_link_skips_past_the_cards(visit):
    page = visit()
    deal(page, 13)
    press(page, "Tab", "Enter")
    expect(page.locator("#ordering")).to_be_focused()
