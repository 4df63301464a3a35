"""A whole evening at one link."""

import time

import pytest
from playwright.sync_api import TimeoutError as TooSlowError
from playwright.sync_api import expect

from scripts.harness import card_table
from tests.browser.helpers import PHONE, set_hidden
from tests.browser.test_layout import assert_accessible, assert_suits_a_small_screen
from tests.browser.test_together import begin, hand_of, join, open_table

OFFERS = ("#next", "[data-choices] > :not(.barred)", "#hand .playable", ".playable")
SECONDS_FOR_A_MATCH = 240


def choose(host, game, **rules):
    host.locator("#next-game, #change-game").first.click()
    host.click(f"#choose-{game}")
    for rule, value in rules.items():
        host.fill(f"#{rule}", str(value))
    host.click("#choose")
    expect(host.locator(".lobby")).to_be_visible()


def play_to_the_end(host, *others):
    """Each presses the first thing that their page offers."""
    deadline = time.monotonic() + SECONDS_FOR_A_MATCH
    while not host.locator("#again").count():
        assert time.monotonic() < deadline
        for page in (host, *others):
            find = "(offers) => offers.find((offer) => document.querySelector(offer))"
            if offer := page.evaluate(find, OFFERS):
                try:
                    page.locator(offer).first.press("Enter", timeout=2000)
                except TooSlowError:  # the last press was still on its way
                    continue
                expect(page.locator("form.htmx-request")).to_have_count(0)
        host.wait_for_timeout(20)


def send_to(page, op):
    assert page.request.post(page.url, form={"op": op}).ok


def standings(page):
    return page.locator("#standings tbody tr").all_inner_texts()


@pytest.mark.slow
def test_five_people_three_games_a_latecomer_a_sleeping_phone_and_a_restart(visit, tmp_path):
    with card_table(tmp_path) as server:
        ann, television = visit(at=server), visit(at=server)
        bob, cy, di, ed = phones = [visit(at=server, **PHONE) for _ in range(4)]
        link = open_table(ann, "hearts")
        television.goto(link)
        for page, name in ((bob, "Bob"), (cy, "Cy")):
            join(page, link, name)
        choose(ann, "euchre", target=1)
        bob.tap("#swap-2")
        expect(ann.locator("#chair-2")).to_contain_text("Bob")
        begin(ann, bob, cy)

        for page, name in ((di, "Di"), (ed, "Ed")):
            page.goto(link)
            page.get_by_label("Your name").fill(name)
            page.tap("#queue")
            expect(page.locator("#waiting")).to_be_visible()
        ann.click("#admit-3")
        expect(di.locator("#hand .card")).to_have_count(5)
        play_to_the_end(ann, bob, cy, di)
        assert hand_of(ed) == hand_of(television) == []

        bob.tap("#review-deal")
        set_hidden(cy, True)
        cy.context.set_offline(True)
        choose(ann, "ohhell", cards=1)
        ann.click("#start")
        expect(ed.locator("#hand .card")).to_have_count(1)
        assert bob.reload().ok
        bob.tap("#back")
        bob.wait_for_url(link)

    with card_table(tmp_path, server.port):
        cy.context.set_offline(False)
        set_hidden(cy, False)
        for page in phones:
            expect(page.locator("#last-result h2")).to_contain_text("won Euchre.")
            page.tap("#onward")
            expect(page.locator("#last-result")).to_have_count(0)
        assert len({card for page in (ann, *phones) for card in hand_of(page)}) == 5
        play_to_the_end(ann, *phones)

        choose(ann, "crazyeights", target=1)
        ann.click("#start")
        for page in (television, *phones):
            expect(page.locator(".match.crazyeights .plate")).to_have_count(5)
        play_to_the_end(ann, *phones)
        for page in (ann, television, *phones):
            expect(page.locator("#latest-matches li")).to_have_count(3)
            assert (page.url, len(standings(page))) == (link, 5)
        assert standings(cy) == standings(ann)


@pytest.mark.slow
def test_someone_reading_a_review_is_told_of_their_turn(visit):
    ann, bob = visit(), visit(**PHONE)
    join(bob, open_table(ann, "hearts"), "Bob")
    choose(ann, "ohhell", cards=1)
    send_to(ann, "pace:instant")
    send_to(bob, "pace:instant")
    begin(ann, bob)
    play_to_the_end(ann, bob)
    bob.tap("#review-deal")
    ann.click("#again")
    expect(ann.locator("#hand .card")).to_have_count(1)
    expect(bob.locator("#your-turn")).to_be_hidden()
    ann.locator("[data-choices] > button").first.click()
    bob.locator("#your-turn a").tap()
    expect(bob.locator("#onward")).to_have_text("Your turn: on to Oh Hell")
    expect(bob.locator("[data-choices]")).not_to_be_in_viewport()


@pytest.mark.slow
def test_freeing_a_seat_asks_first_even_without_scripts(visit):
    ann = visit(**PHONE, java_script_enabled=False)
    bob = join(visit(), open_table(ann, "hearts"), "Bob")
    ann.reload()
    ann.click("#options-1 summary")
    ann.click("#ask-open-1")
    ann.get_by_role("button", name="Cancel").click()
    expect(ann.locator("#open-1")).to_be_hidden()
    ann.click("#ask-open-1")
    ann.click("#open-1")
    expect(bob.locator("#join")).to_be_visible()


@pytest.mark.slow
def test_a_private_qr_code_stays_and_the_hosts_pages_suit_a_phone(visit):
    ann = visit(**PHONE)
    link = open_table(ann, "hearts")
    ann.tap("#link")
    expect(ann.locator("#private img")).to_be_in_viewport(ratio=1)
    join(visit(), link, "Bob")
    ann.tap("#options-1 summary")
    expect(ann.locator("#private img")).to_be_visible()
    for control in ("#ask-open-1", "text=Cancel", "#change-game", "#choose-ohhell"):
        ann.tap(control)
        assert_accessible(ann)
        assert_suits_a_small_screen(ann)
