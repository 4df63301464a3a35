"""What reaches a screen reader. scripts/orca.py listens to a real one."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import send, start


def listen(page):
    """Returns a function that lists each text that a live region has been given."""
    page.evaluate(
        """window.heard = [];
        new MutationObserver((changes) => {
            const regions = new Set(changes.map(({ target }) =>
                (target.parentElement && target instanceof Text ? target.parentElement : target)
                    .closest?.("[aria-live=polite]")));
            for (const region of regions) if (region) heard.push(region.textContent);
        }).observe(document.body, { subtree: true, childList: true, characterData: true })"""
    )
    return lambda: page.evaluate("heard")


def test_the_others_moves_come_in_one_piece_and_keys_say_them_again(visit):
    page = visit("/play/spades")
    start(page, pace="fast")
    voice = page.locator("#voice")
    expect(voice).to_have_text("Your bid: how many tricks will you take?")
    heard = listen(page)
    page.press("#bid-3", "Enter")
    expect(voice).to_contain_text("Your lead.")
    *before, piece = (text.strip() for text in heard())
    assert (
        " ".join([*before, piece]) == "You bid 3. West bid 5. North bid 3. East bid 3. Your lead."
    )
    assert before in ([], ["You bid 3."])

    card = page.locator("#hand .card").first
    expect(card).to_be_focused()
    for key in "nn":
        page.keyboard.press(key)
    once, again = heard()[-2:]
    assert (once != again, once.strip()) == (True, again.strip())
    assert once.startswith("You bid 3. West bid 5.")
    page.keyboard.press("w")
    expect(voice).to_contain_text("No card has been led.")
    expect(card).to_be_focused()


@pytest.mark.slow
def test_a_friends_move_is_told_after_a_lull_and_a_prompt_only_once(visit):
    page, friend = visit(), visit()
    page.goto(page.request.post("/t", form={"game": "hearts", "name": "Ann"}).url)
    friend.request.post(page.url, form={"op": "join", "name": "Bob"})
    page.click("#start")
    voice = page.locator("#voice")
    expect(voice).to_contain_text("Pick three cards")
    friend.request.post(page.url, form={"op": "pace:wait"})
    friend.request.post(page.url, form={"op": "leave"})
    expect(voice).to_have_text("Bob left, and the computer plays on.")
    friend.request.post(page.url, form={"op": "join"})
    for pick in page.locator("#hand input").all()[:3]:
        pick.check()
    page.click("#pass")
    expect(voice).to_contain_text("Waiting for Bob to pass.")
    page.clock.install()
    page.request.post(page.url, form={"op": "close"})
    expect(page.locator("#status")).to_contain_text("closed the table")
    page.clock.run_for(4000)
    expect(voice).to_have_text("You closed the table to newcomers.")


def test_what_another_script_writes_in_the_status_is_spoken(visit):
    page = visit("/play/hearts")
    start(page)
    for pick in page.locator("#hand input").all()[:4]:
        pick.press("Space")
    expect(page.locator("#voice")).to_contain_text("Put one back first.")


@pytest.mark.slow
def test_the_focus_waits_for_a_result_that_follows_ones_last_card(visit):
    page = visit("/play/hearts")
    send(page, "pace:fast")
    page.request.post(page.url, form={"op": "start", "deal": "Friday"})
    page.reload()
    while page.locator("#hand .card").count() > 1:
        fields = page.evaluate(
            """() => ({
                number: document.querySelector("[name=number]").value,
                op: document.querySelector("#pass, .playable").value,
                cards: "5C 8C TC",
            })"""
        )
        page.request.post(page.url, form=fields)
        page.reload()
    assert page.locator("#trick:not(.finished) .card").count() < 3
    page.press(".playable", "Enter")
    expect(page.locator("#next")).to_be_focused()
