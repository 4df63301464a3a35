"""Several people at one match, each in a browser of their own."""

import re

import pytest
from playwright.sync_api import expect

from scripts.harness import card_table
from tests.browser.helpers import PHONE, set_hidden
from tests.browser.test_layout import assert_accessible, assert_fits_a_finger, assert_in_view

pytestmark = pytest.mark.slow

HOSTILE_NAMES = ("<b>WWWWWWWWWWWWWWWWW</b>", "مريم عبد الرحمن 👩‍👩‍👧🎉")


def open_table(page, game, name="Ann", *, practice=False):
    page.goto(f"/play/{game}")
    page.get_by_role("link", name="Play with friends").click()
    page.get_by_label("Your name").fill(name)
    if practice:
        page.click("#house-rules summary")
        page.check("#practice")
    page.click("#open-table")
    return page.get_attribute("#table-link", "href")


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.click("#join")
    expect(page.locator("#leave")).to_be_attached()
    return page


def begin(host, *others):
    expect(host.locator(".chair.taken")).to_have_count(1 + len(others))
    host.click("#start")
    for page in (host, *others):
        expect(page.locator("#hand .card").first).to_be_visible()


def hand_of(page):
    return page.locator("#hand .card").evaluate_all("all => all.map((card) => card.dataset.card)")


def pass_three(page):
    for pick in page.locator("#hand input").all()[:3]:
        pick.check()
    page.click("#pass")
    expect(page.locator("#pass")).to_have_count(0)


def test_three_people_and_the_computer_play_a_trick_from_one_link(visit):
    ann, television = visit(), visit()
    link = open_table(ann, "hearts")
    people = [ann, *(join(visit(**PHONE), link, name) for name in ("Bob", "Cy"))]
    television.goto(link)
    begin(*people)
    television.evaluate(
        """window.sizes = new Set();
        document.addEventListener("htmx:after:swap", () => {
            sizes.add(document.querySelectorAll("#trick .card").length);
        })"""
    )
    for page in reversed(people):
        pass_three(page)
    waiting = dict(zip(("Ann", "Bob", "Cy"), people, strict=True))
    while waiting:
        mover = television.locator(".moving b", has_text=re.compile(f"^({'|'.join(waiting)})$"))
        expect(television.locator(".facts")).to_contain_text("Hearts")
        page = waiting.pop(mover.inner_text())
        expect(page).to_have_title("Your turn · Hearts · Card Table")
        page.locator(".playable").first.press("Enter")
        expect(page.locator("#hand .card")).to_have_count(12)
    television.wait_for_function("() => sizes.has(4)")
    assert {1, 2, 3, 4} <= set(television.evaluate("[...sizes]"))
    expect(television.locator("#hand")).to_have_count(0)


def test_an_update_disturbs_nothing_that_a_person_is_doing(visit):
    ann, bob, cy = visit(), visit(), visit()
    link = open_table(ann, "hearts", practice=True)
    cy.goto(link)
    cy.get_by_label("Your name").press_sequentially("Cyr")
    join(bob, link, "Bob")
    expect(cy.locator("#status")).to_have_text("Bob sat down.")
    cy.keyboard.type("il")
    expect(cy.get_by_label("Your name")).to_have_value("Cyril")

    begin(ann, bob)
    ann.click("#settings summary")
    ann.click("#hint")
    expect(ann.locator(".hinted")).to_have_count(3)
    picks = ann.locator("#hand input").all()[3:5]
    for pick in picks:
        pick.check()
    pass_three(bob)
    expect(ann.locator("#status")).to_contain_text("Bob passed three cards.")
    bob.click("#leave")
    expect(ann.locator("#status")).to_contain_text("Bob left")
    expect(ann.locator("#hand :checked")).to_have_count(2)
    expect(ann.locator(".hinted")).to_have_count(3)
    expect(picks[1]).to_be_focused()
    expect(ann.locator("#settings")).to_have_attribute("open", "")


def test_a_page_catches_up_after_losing_the_network_sleeping_or_a_restart(visit, tmp_path):
    with card_table(tmp_path) as server:
        ann = visit(at=server)
        bob = join(visit(at=server), open_table(ann, "spades"), "Bob")
        begin(ann, bob)
        hand, loads = hand_of(bob), []
        bob.on("load", loads.append)
        with bob.expect_request(lambda request: "hold=off" in (request.post_data or "")):
            set_hidden(bob, True)
        bob.context.set_offline(True)
        ann.click("#bid-3")
        expect(bob.get_by_role("alert")).to_contain_text("cannot be reached")
        bob.context.set_offline(False)
        set_hidden(bob, False)
        expect(bob.locator("#seat-0")).to_contain_text("bid 3")
    with card_table(tmp_path, server.port):
        expect(bob.get_by_role("alert")).to_have_count(0)
        bob.click("#bid-2")
        expect(ann.locator("#seat-1")).to_contain_text("2")
        expect(ann.get_by_role("alert")).to_have_count(0)
        assert (hand_of(bob), loads) == (hand, [])


def test_a_page_says_when_nobody_has_touched_it_for_five_minutes(visit):
    def waits(idle):
        return ann.expect_request(lambda request: f"idle={idle}" in (request.post_data or ""))

    ann = visit()
    link = open_table(ann, "hearts")
    with waits("on"):
        ann.evaluate("() => { const later = Date.now() + 301_000; Date.now = () => later; }")
        join(visit(), link, "Bob")
    with waits("off"):
        ann.mouse.move(5, 5)


def test_eight_tabs_all_load_and_follow(visit):
    ann = visit()
    link = open_table(ann, "gofish")
    tabs = [ann, *(ann.context.new_page() for _ in range(7))]
    for tab in tabs[1:]:
        tab.goto(link, timeout=15_000)  # sooner than a held request ends
    join(visit(), link, "Bob")
    for tab in tabs:
        expect(tab.locator("#chair-1")).to_contain_text("Bob")


def test_without_javascript_a_refresh_link_does_it(visit):
    ann, bob = visit(java_script_enabled=False), visit(java_script_enabled=False)
    join(bob, open_table(ann, "spades"), "Bob")
    ann.click("#start")
    ann.click("#bid-3")
    bob.get_by_role("link", name="Refresh").click()
    bob.click("#bid-2")
    ann.get_by_role("link", name="Refresh").click()
    expect(ann.locator(".playable").first).to_be_visible()


def test_the_link_is_copied(visit):
    ann = visit(permissions=["clipboard-read", "clipboard-write"])
    link = open_table(ann, "hearts")
    ann.click("#copy-link")
    expect(ann.locator("#status")).to_have_text("Copied the link.")
    assert ann.evaluate("navigator.clipboard.readText()") == link


@pytest.mark.parametrize("game", ["hearts", "spades", "gofish"])
def test_long_and_foreign_names_fit_a_phone_and_axe_finds_nothing(visit, game):
    ann, watcher = visit(**PHONE), visit(**PHONE)
    link = open_table(ann, game, HOSTILE_NAMES[0])
    watcher.goto(link)
    bob = join(visit(), link, HOSTILE_NAMES[1])
    assert_fits_a_finger(watcher)
    assert_accessible(watcher)
    begin(ann, bob)
    expect(watcher.locator(".plate").first).to_be_visible()
    for page in (ann, watcher):
        page.evaluate("scrollTo(0, 0)")
        assert_in_view(page, "#hand .face, .plate, #status")
        assert_fits_a_finger(page)
        assert_accessible(page)
