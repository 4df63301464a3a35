"""The result, the review, the record and forced cards, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, start
from tests.browser.test_layout import assert_accessible

pytestmark = pytest.mark.slow


def play_a_match(page, game, table=None):
    """One deal of "Friday", from outside the page, which ends a match to 1."""
    form = {"op": "start"} if table else {"op": "start", "deal": "Friday", "target": "1"}
    table = table or f"/play/{game}"
    while form:
        html = page.request.post(table, form=form, headers={"HX-Request": "true"}).text()
        number = re.search(r'name="number" value="(\d+)"', html)[1]
        move = re.search(r'value="(pass|bid:3)"', html) or re.search(
            r'playable[^>]*value="(.*?)"', html
        )
        cards = " ".join(re.findall(r'id="pick-(..)"', html)[:3])
        form = move and {"op": move[1], "number": number, "cards": cards}
    page.goto(table)


def assert_fits_and_is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_the_review_fetches_its_judgements_and_steps_by_key_and_click(visit):
    page = visit()
    play_a_match(page, "hearts")
    page.click("#review-deal")
    title = page.locator("#status h2")
    page.wait_for_selector(".lesson")
    expect(title).to_have_text(page.locator(".lesson b").first.inner_text())
    page.click(".chart [data-trick='0'] rect")
    for key in ("ArrowLeft", *["ArrowRight"] * 4, "ArrowLeft"):
        page.keyboard.press(key)
    expect(title).to_have_text("Trick 3")
    page.press("#later", "Enter")
    expect(title).to_have_text("Trick 4")
    expect(page.locator("#later")).to_be_focused()
    page.click(".chart [data-trick='9'] rect")
    expect(title).to_have_text("Trick 9")
    page.reload()
    expect(title).to_have_text("Trick 9")
    page.locator(".lesson").first.click()
    expect(page.locator(".verdict:is(.mistake, .close)")).to_be_visible()
    page.get_by_role("button", name="Try again from here").click()
    expect(page.locator("#hand [data-home]").first).to_be_visible()


def test_a_review_outlasts_a_dropped_line_and_says_when_its_deal_has_gone(visit):
    page = visit()
    play_a_match(page, "spades")
    page.goto("/play/spades/deals/1?trick=1")
    page.wait_for_selector("#every-choice")
    page.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#banner")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect(page.locator("#status h2")).to_have_text("Trick 2")
    expect(page.locator("#banner")).to_have_count(0)

    number = re.search(r'name="number" value="(\d+)"', page.request.get("/play/spades").text())[1]
    form, headers = {"op": "start", "number": number}, {"HX-Request": "true"}
    assert page.request.post("/play/spades", form=form, headers=headers).ok
    page.keyboard.press("ArrowRight")
    expect(page.locator("#banner")).to_contain_text("has no review")


def test_a_reader_tells_the_table_that_they_are_here_until_they_are_idle(visit):
    page = visit()
    table = page.request.post("/t", form={"game": "spades", "name": "Ann", "target": "1"}).url
    play_a_match(page, "spades", table)
    page.clock.install()
    page.goto(f"{table}/deals/1")
    page.wait_for_selector("#every-choice")
    page.evaluate("window.looks = []; fetch = async (url) => looks.push(url) && new Response(); 0")
    page.clock.run_for(12_000)
    assert page.evaluate("looks") == [table] * 2
    page.clock.run_for(600_000)
    assert page.evaluate("looks.length") <= 300 // 5


def test_the_review_without_scripts(visit):
    page = visit(java_script_enabled=False)
    play_a_match(page, "spades")
    page.click("#review-deal")
    while page.locator("#judge").count():  # a busy expert leaves the link there
        page.click("#judge")
        page.wait_for_load_state()
    page.click("#later")
    expect(page.locator("#status h2")).to_have_text("Trick 1")
    expect(page.locator(".lesson").first).to_be_visible()
    page.get_by_role("button", name="Try again from here").click()
    expect(page.locator("#hand .card")).to_have_count(13)


@pytest.mark.parametrize(
    ("game", "device"), [("hearts", PHONE), ("spades", {})], ids=["phone", "desktop"]
)
def test_axe_finds_nothing_in_a_review_or_the_record(visit, game, device):
    page = visit(f"/play/{game}-today", **device)
    assert_fits_and_is_accessible(page)
    play_a_match(page, game)
    assert_fits_and_is_accessible(page)
    page.click("#review-deal")
    page.click("#every-choice summary")
    assert_fits_and_is_accessible(page)
    page.locator(".lesson").first.click()
    expect(page.locator(".verdict:is(.mistake, .close)")).to_be_in_viewport()
    assert_fits_and_is_accessible(page)
    page.goto("/record")
    expect(page.locator(".trend")).to_be_visible()
    assert_fits_and_is_accessible(page)


def test_a_forced_card_plays_itself(visit):
    page = visit("/play/spades")
    start(page, pace="fast")
    page.click("#forced")
    expect(page.locator("#forced")).to_be_checked()
    page.click("#bid-3")
    second_choice, presses = "#hand li:has(.playable) ~ li .playable", 0
    while card := page.wait_for_selector(f".result, {second_choice}").get_attribute("data-card"):
        page.press(f"#card-{card}", "Enter")
        expect(page.locator(f"#card-{card}")).to_have_count(0)
        presses += 1
    assert 0 < presses < 13
