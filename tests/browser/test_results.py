"""The end of every game, and the ways on from it, on phones and a projector."""

import pytest
from playwright.sync_api import expect

from cardcore.games import GAMES
from tests.browser.helpers import PHONE, each_phone
from tests.browser.matches import begin, play
from tests.browser.test_layout import (
    assert_accessible,
    assert_in_view,
    assert_is_legible,
    assert_none_overlap,
)

pytestmark = pytest.mark.slow

TRICK_GAMES = ("hearts", "spades", "euchre", "ohhell")
PARTS = ".result > *, #status, .closing li, #trumps, .toolbar"


def assert_result_fits(page, game):
    assert_in_view(page, PARTS)
    assert_none_overlap(page, PARTS)
    assert_is_legible(page)
    assert page.locator(".closing .taker:visible").count() == (game in TRICK_GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_a_result_among_friends_fits_phones_and_a_projector(visit, game):
    host, guest = visit(**PHONE), visit(**PHONE)
    table = begin(game, host, guest)
    play(table, host, guest, until=".winners")
    for page in (host, guest):
        page.goto(table)
        for _ in each_phone(page):
            assert_result_fits(page, game)
    projector = visit(table, viewport={"width": 1280, "height": 720})
    assert_in_view(projector, ".result")
    assert projector.locator(".closing li:visible").count() == 4 * (game in TRICK_GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_alone_the_result_the_verdict_and_the_next_deal_are_in_sight(visit, game):
    page = visit(**PHONE)
    table = begin(game, page)
    play(table, page, until=".winners")
    for _ in each_phone(page):
        page.goto(table)
        assert_result_fits(page, game)
        page.tap("#review-deal")
        page.tap("#every-choice summary")
        choice = page.locator("#every-choice a").last
        verdict = f".verdict:has(#again-{choice.get_attribute('data-step')})"
        choice.tap()
        assert_in_view(page, f"{verdict}, #trick, #later")
        expect(page.locator(verdict)).to_be_in_viewport(ratio=0.99)
    page.goto(table)
    page.tap("#again")
    page.locator("#house-rules").evaluate("(rules) => (rules.open = true)")
    for _ in each_phone(page):
        assert_in_view(page, "#start")


def test_oh_hell_lights_the_columns_of_those_who_bid_exactly(visit):
    page = visit(**PHONE)
    table = begin("ohhell", page, players="5", cards="3")
    play(table, page)
    page.goto(table)
    bonuses = page.locator("#account tr:has-text('Exact') td").all_inner_texts()
    is_clear = "all => all.map((each) => getComputedStyle(each).backgroundColor.endsWith(', 0)'))"
    assert set(bonuses) == {"+10", ""}
    assert page.locator("col + col").evaluate_all(is_clear) == [not each for each in bonuses]
    assert all(page.locator("#account td").evaluate_all(is_clear))
    assert_accessible(page)
