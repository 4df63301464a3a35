import pytest
from playwright.sync_api import expect

from tests.browser.helpers import card, deal, expect_cards, focused, press, send, settle


def test_tab_reaches_the_deck_and_the_focus_stays_there_visibly(visit):
    page = visit()
    press(page, *["Tab"] * 5, "Enter", "Space")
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
    expect(page.get_by_label("Deal a card, 47 left")).to_be_focused()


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
    live = page.locator(":is([aria-live], [role=status], [role=alert]):not([aria-live=off])")
    [region] = live.element_handles()
    page.click("#deck")
    expect(live).to_have_text("Dealt the nine of diamonds. 51 left in the deck.")
    assert region.evaluate("region => region.isConnected")


def test_a_link_skips_past_the_cards(visit):
    page = visit()
    deal(page, 13)
    press(page, "Tab", "Enter")
    expect(page.locator("#ordering")).to_be_focused()


def assert_focus_is_seen(page):
    """All of the focused control is on the screen, with nothing over it."""
    page.wait_for_function(
        """() => {
            const control = document.activeElement;
            const { x, y, width, height } = control.getBoundingClientRect();
            const right = x + (control.querySelector(".face")?.clientWidth ?? width) - 3;
            const [middle, level] = [x + width / 2, y + height / 2];
            const spots = [[middle, y + 3], [middle, y + height - 3], [right, level]];
            return control !== document.body &&
                spots.every((spot) => control.contains(document.elementFromPoint(...spot)));
        }""",
        timeout=10_000,
    )


@pytest.mark.parametrize("width", [1280, 900])
def test_closing_more_on_the_focus_leaves_it_on_more(visit, width):
    page = visit(viewport={"width": width, "height": 700})
    page.keyboard.press("?")
    page.locator("#shuffle").press("?")
    expect(page.locator("#more-toggle")).to_be_focused()
    assert_focus_is_seen(page)


def test_the_sheet_never_covers_the_focus(visit):
    page = visit(viewport={"width": 900, "height": 700})
    deal(page, 5)
    card(page, "4D").press("?")
    for _ in range(30):
        assert_focus_is_seen(page)
        page.keyboard.press("Tab")
    expect(page.locator("#panel :focus")).to_have_count(1)


def test_a_tray_never_covers_the_focus(visit):
    page = visit(viewport={"width": 360, "height": 640})
    deal(page, 13)
    press(page, "p")
    page.locator("#hand input").last.press("Space")
    expect(page.locator("#picks")).to_be_visible()
    assert_focus_is_seen(page)
    page.locator("#undo").focus()
    assert_focus_is_seen(page)


def test_the_page_follows_the_focus_when_ones_own_action_pushes_it_away(visit):
    page = visit(viewport={"width": 1366, "height": 625})
    send(page, "size:160")
    send(page, "deal:52")
    send(page, "reset")
    page.reload()
    page.locator("#undo").press("Enter")
    expect(page.locator("#hand .card")).to_have_count(52)
    assert_focus_is_seen(page)


def test_the_focused_card_comes_out_from_under_the_next(visit):
    page = visit(viewport={"width": 600, "height": 800})
    for _ in range(2):
        send(page, "move", card="deck", to="felt", x="50", y="50")
    send(page, "deal:26")
    page.reload()
    for under in ("#hand .card", "#felt button.card"):
        page.locator(under).first.press("Shift")
        assert_focus_is_seen(page)
