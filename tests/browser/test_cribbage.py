"""Cribbage by keyboard, and its show as time goes by."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import each_phone, press, send, settle
from tests.browser.matches import begin, play
from tests.browser.test_crazyeights import assert_fits
from tests.browser.test_layout import assert_accessible, assert_in_view, assert_none_overlap
from tests.browser.test_sounds import heard, listen

pytestmark = pytest.mark.slow

SHOWING = """(all, seconds) => {
  for (const each of document.getAnimations()) { each.pause(); each.currentTime = 1000 * seconds; }
  return all.filter((each) => each.checkVisibility({ opacityProperty: true })).length;
}"""


def play_to_the_show(page):
    if page.locator("#pass").count():
        for pick in page.locator("#hand input").all()[4:]:
            pick.press("Space")
        press(page, "c")
    while not page.locator(".result").count():
        expect(page.locator("#match:not([data-waiting])")).to_be_attached()
        if page.locator("#hand .playable").count():
            page.locator("#hand .playable").first.focus()
            press(page, "Enter")


def test_a_deal_by_keyboard_with_the_coach_clear_of_the_hand(visit):
    page = visit()
    send(page, "pace:instant")
    page.goto(begin("cribbage", page, target="121", players="3", level="expert"))
    for pick in page.locator("#hand input").all()[:2]:
        pick.press("Space")
    expect(page.locator("#hand :checked")).to_have_count(1)
    press(page, "h")
    expect(page.locator("#voice")).to_contain_text("The coach has a table before your hand")
    assert_fits(page, "#coach, #hand .face, #whose-crib, #pass")
    assert_none_overlap(page, "#coach, #hand, #whose-crib, #pass, #status")
    assert_accessible(page)
    press(page, "c")
    assert_fits(page, ".pegboard, #count, #starter, #crib, #hand .face, #whose-crib")
    press(page, "h")
    assert_fits(page, "#coach, #count, #played")
    for _ in each_phone(page):
        assert_none_overlap(page, "#coach, .play-row, #hand")
    play_to_the_show(page)  # on its side, where the show's arrival can crash Chromium
    assert_accessible(page)
    assert_fits(page, ".result, #whose-crib")


def test_the_show_uncovers_one_part_at_a_time_and_marks_its_cards(visit):
    page = visit()
    page.goto(begin("cribbage", page, target="121"))
    play_to_the_show(page)

    def showing(selector, seconds):
        return page.locator(selector).evaluate_all(SHOWING, seconds)

    phrases = ".phrase > .since"
    assert (showing(phrases, 1), showing(".result h2", 1), showing("#next", 1)) == (0, 0, 1)
    assert showing("#last-count .card", 1) > 0
    assert showing("#sheet td:not(:empty)", 1) == 0
    assert [showing(each, 3.8) for each in (phrases, ".marks", "g.peg.front")] == [1, 1, 2]
    assert showing(phrases, 99) == page.locator(phrases).count()
    assert [showing(each, 99) for each in (".result h2", ".marks", "g.peg.front")] == [1, 0, 2]
    assert showing("#sheet tfoot td", 99) == 2
    page.locator(".phrase:has(.marks)").first.focus()
    assert showing(".marks", 99) == 1


def test_a_win_is_heard_when_the_counting_is_skipped_and_a_reload_does_not_count_again(visit):
    ann, bob, page = visit(), visit(), visit()
    table = begin("cribbage", ann, bob, target="9")
    page.goto(table)
    listen(page)
    play(table, ann, bob)
    expect(page.locator(".result > p").first).to_contain_text("pegged out in the show")
    headline = page.locator(".result h2")
    expect(headline).to_have_css("opacity", "0")
    assert "win" not in heard(page)
    page.get_by_text("Skip the counting").click()
    expect(headline).to_have_css("opacity", "1", timeout=1000)
    assert heard(page) == ["win"]
    page.reload()
    send(page, "pace:slow")
    settle(page)
    expect(page.locator("#show")).to_have_attribute("data-pace", "slow")
    assert headline.evaluate("(each) => getComputedStyle(each).opacity") == "1"
    expect(page.get_by_text("Skip the counting")).to_be_hidden()


def test_the_show_of_four_fits_a_phone(visit):
    page, *guests = (visit() for _ in range(4))
    table = begin("cribbage", page, *guests, target="121", players="4")
    play(table, page, *guests)
    page.goto(table)
    expect(page.locator(".show > li:not(.last-count)")).to_have_count(5)  # with the crib
    for _ in each_phone(page):
        assert_in_view(page, ".result, #whose-crib, #hint")


def test_a_phone_marks_the_programs_among_four_and_still_fits_the_play(visit):
    page, *programs = (visit() for _ in range(4))
    form = {"game": "cribbage", "name": "Ann", "players": "4", "deal": "Friday", "practice": "on"}
    table = page.request.post("/t", form=form).url
    for program, name in zip(programs, ("Robbie", "Searcher", "Christopher"), strict=True):
        form = {"op": "join", "name": name}
        program.request.post(table, form=form, headers={"Accept": "application/json"})
    page.request.post(table, form={"op": "start"})
    play(table, page, *programs, until=".arena .calls > :not(.earlier) .indexes")  # the tallest
    page.goto(table)
    for _ in each_phone(page):
        assert_in_view(page, "#hint")
        expect(page.locator(".others small:visible")).to_have_text(["program"] * 3)
        you = page.locator(".lanes .name", has_text="You")
        assert you.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_guest_at_the_keyboard_is_taken_to_the_hand_when_the_host_starts(visit):
    host, guest = visit(), visit()
    table = host.request.post("/t", form={"game": "cribbage", "name": "Ann"}).url
    guest.goto(table)
    guest.get_by_label("Your name").fill("Bo")
    press(guest, "Enter")
    expect(guest.get_by_text("You are in.")).to_be_focused()
    host.request.post(table, form={"op": "start"})
    expect(guest.locator("#hand input").first).to_be_focused()
