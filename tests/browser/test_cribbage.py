"""Cribbage by keyboard, and its show as time goes by."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import press, send
from tests.browser.matches import begin, play
from tests.browser.test_crazyeights import assert_fits
from tests.browser.test_layout import assert_accessible, assert_none_overlap

pytestmark = pytest.mark.slow

SHOWING = """(all, seconds) => {
  for (const each of document.getAnimations()) { each.pause(); each.currentTime = 1000 * seconds; }
  return all.filter((each) => each.checkVisibility({ opacityProperty: true })).length;
}"""


def test_a_deal_by_keyboard_with_the_coach_clear_of_the_hand(visit):
    page = visit()
    send(page, "pace:instant")
    page.goto(begin("cribbage", page, target="121", players="3"))
    for pick in page.locator("#hand input").all()[:2]:
        pick.press("Space")
    expect(page.locator("#hand :checked")).to_have_count(1)
    press(page, "h")
    expect(page.locator("#voice")).to_contain_text("The coach has a table before your hand")
    assert_fits(page, "#coach, #hand .face, #whose-crib, #pass")
    assert_none_overlap(page, "#coach, #hand, #whose-crib, #pass, #status")
    assert_accessible(page)
    press(page, "c")
    assert_fits(page, "#pegboard, #count, #starter, #crib, #hand .face, #whose-crib")
    while not page.locator(".result").count():
        page.locator("#hand .playable").first.focus()
        press(page, "Enter")
        expect(page.locator("#match:not([data-waiting])")).to_be_attached()
    assert_accessible(page)
    assert_fits(page, ".result, #whose-crib")


def test_the_show_uncovers_one_part_at_a_time_and_marks_its_cards(visit):
    page = visit()
    table = begin("cribbage", page, target="121")
    play(table, page)
    page.goto(table)

    def showing(selector, seconds):
        return page.locator(selector).evaluate_all(SHOWING, seconds)

    phrases = ".phrase > .since"
    assert (showing(phrases, 1), showing(".result h2", 1), showing("#next", 1)) == (0, 0, 1)
    assert showing("#played .card", 1) > 0
    assert [showing(each, 3.8) for each in (phrases, ".marks", "g.peg.front")] == [1, 1, 2]
    assert showing(phrases, 99) == page.locator(phrases).count()
    assert [showing(each, 99) for each in (".result h2", ".marks", "g.peg.front")] == [1, 0, 2]
    page.locator(".phrase:has(.marks)").first.focus()
    assert showing(".marks", 99) == 1
