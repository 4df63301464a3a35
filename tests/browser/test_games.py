import pytest
from playwright.sync_api import expect

from tests.browser.helpers import centre, settle, slow_line, start

YOUR_TURN = "#seat-0 .moving"


def hold_the_opponents(page):
    """The page's waits come to nothing, so the turn can only come round by skipping ahead."""

    def answer(route):
        if "op=wait" in (route.request.post_data or ""):
            return route.fulfill(status=204, headers={"Ask-Again-In": "1"})
        return route.fallback()

    page.route("**/play/spades", answer)


@pytest.mark.slow
def test_the_opponents_cards_come_one_at_a_time(visit):
    page = visit("/play/spades")
    start(page, pace="fast")
    page.click("#bid-3")
    expect(page.locator(".playable").first).to_be_visible()
    page.evaluate(
        """window.sizes = [];
        document.addEventListener("htmx:after:swap", () => {
            sizes.push(document.querySelectorAll("#trick .card").length);
        })"""
    )
    page.locator(".playable").first.click()
    expect(page.locator("#hand .card")).to_have_count(12)
    expect(page.locator(YOUR_TURN)).to_be_visible()
    assert page.evaluate("sizes")[:4] == [1, 2, 3, 4]


@pytest.mark.parametrize("control", ["#continue", "#hand .card"])
def test_a_keen_player_never_waits(visit, control):
    page = visit("/play/spades")
    start(page, pace="slow")
    hold_the_opponents(page)
    page.click("#bid-3")
    expect(page.locator("#continue")).to_have_text("Skip ahead", use_inner_text=True)
    page.locator(control).first.click()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    assert page.locator("#hand .card").count() == 13


def test_a_slow_double_click_plays_one_card(visit):
    page = visit("/play/spades")
    start(page, pace="instant")
    page.click("#bid-3")
    page.mouse.click(*centre(page.locator(".playable").first), click_count=2, delay=250)
    expect(page.locator(".status.refused")).to_have_count(0)
    settle(page)
    assert page.locator("#hand .card").count() == 12


def test_a_pass_and_a_card_by_keyboard(visit):
    page = visit("/play/hearts")
    start(page, pace="instant")
    expect(page.locator("#hand input").first).to_be_focused()
    for key in ("Space", "ArrowRight", "Enter", "End", "Space", "c"):
        page.keyboard.press(key)
    expect(page.locator("#hand .new")).to_have_count(3)
    expect(page.locator("#hand :focus")).to_have_count(1)
    page.keyboard.press("h")
    page.locator(".hinted").press("Enter")
    expect(page.locator("#hand .card")).to_have_count(12)
    expect(page.locator("#hand :focus")).to_have_count(1)


@pytest.mark.parametrize("scripts", [True, False], ids=["htmx", "no JavaScript"])
def test_an_ask_is_a_player_and_a_card_and_starting_over_asks_first(visit, scripts):
    page = visit("/play/gofish", java_script_enabled=scripts)
    start(page, pace="instant")
    page.get_by_role("radio", name="East").check()
    page.get_by_label("nine of diamonds").click()
    expect(page.locator("#status")).to_contain_text("You asked East for nines")
    history = page.text_content("#history")
    page.click("#new")
    expect(page.get_by_role("heading", name="Start over?")).to_be_visible()
    page.click("#resume")
    expect(page.locator("#history")).to_have_text(history)


@pytest.mark.parametrize("game", ["hearts", "spades"])
def test_tricks_without_javascript(visit, game):
    page = visit(f"/play/{game}", java_script_enabled=False)
    start(page)
    for pick in page.locator("#hand input").all()[:3]:
        pick.check()
    page.locator("#pass, #bid-0").click()
    for left in (12, 11):
        page.locator(".playable").first.click()
        expect(page.locator("#hand .card")).to_have_count(left)
        expect(page.locator(YOUR_TURN)).to_be_visible()


def test_a_double_click_that_hurries_the_opponents_plays_nothing(visit):
    page = visit("/play/spades")
    start(page, pace="slow")
    hold_the_opponents(page)
    page.click("#bid-3")
    expect(page.locator("#continue")).to_be_visible()
    page.mouse.click(*centre(page.locator("#hand .card").first), click_count=2, delay=400)
    settle(page)
    assert page.locator("#hand .card").count() == 13


def test_quick_presses_of_undo_all_count(visit):
    page = visit("/play/spades")
    start(page, pace="instant")
    page.click("#bid-3")
    for left in (12, 11):
        page.locator(".playable").first.press("Enter")
        expect(page.locator("#hand .card")).to_have_count(left)
    slow_line(page)
    page.keyboard.type("uuu")
    expect(page.locator("#bid-3")).to_be_visible()


def test_the_player_to_ask_changes_only_by_choice_or_by_a_hint(visit):
    page = visit("/play/gofish")
    start(page)
    for _ in range(2):
        page.click("#hint")
        expect(page.locator("#status")).to_contain_text("Hint")
        hinted = "West" if "ask West" in page.inner_text("#status") else "East"
        expect(page.get_by_role("radio", name=hinted)).to_be_checked()
        other = page.get_by_role("radio", name="East" if hinted == "West" else "West")
        other.check()
        other.press("Enter")
        page.click("#pace-fast")
        settle(page)
        expect(other).to_be_checked()
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")


def test_once_the_player_to_ask_has_no_cards_the_next_is_chosen(visit):
    page = visit()
    page.request.post("/play/gofish", form={"op": "start", "players": "5", "deal": "fish1283"})
    page.goto("/play/gofish")
    for card in ("4C", "9D", "JD"):  # seat 1 holds no other rank
        page.press(f"#card-{card}", "Enter")
        settle(page)
    expect(page.locator("#ask-1")).to_have_count(0)
    expect(page.locator("#ask-2")).to_be_checked()
