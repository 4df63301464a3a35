"""A game that the host loads has no styles of its own, and must fit every screen as it is."""

import os

import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT, card_table
from tests.browser.helpers import PHONE, each_phone
from tests.browser.matches import begin, play
from tests.browser.test_layout import assert_in_view, assert_is_legible, assert_none_overlap

FILES = ("docs/examples/whist.py", "docs/examples/fiftyone.py", "tests/toy/president.py")
TABLES = [
    ("whist", {}),
    *(("fiftyone", {"players": players}) for players in "25"),
    *(("president", {"players": players}) for players in "347"),
]
STEADY = {"level": "expert"}  # whose moves are the same in every run
PARTS = ".plate:visible, .piles:visible, .choices-now, #status, #hand, .result > *, #hint"

pytestmark = pytest.mark.slow
each_table = pytest.mark.parametrize(("game", "rules"), TABLES, ids=str)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    games = os.pathsep.join(str(ROOT / file) for file in FILES)
    with card_table(tmp_path_factory.mktemp("data"), CARDTABLE_GAMES=games) as running:
        yield running


def assert_fits_phones(page):
    for _ in each_phone(page):
        assert_in_view(page, PARTS)
        assert_none_overlap(page, PARTS)
        assert_is_legible(page)


@each_table
def test_a_deal_its_result_and_the_next_fit_a_phone(visit, game, rules):
    page = visit(**PHONE)
    table = begin(game, page, target="20", **STEADY, **rules)
    for until in ("#hand .playable", ".result", "#hand .playable"):
        play(table, page, until=until)
        page.goto(table)
        assert_fits_phones(page)


@each_table
def test_a_desktop_shows_the_verdict_with_all_the_hands(visit, game, rules):
    page = visit()
    table = begin(game, page, **STEADY, **rules)
    play(table, page)
    page.goto(f"{table}/deals/1?judge=off")
    page.click("#later")
    page.wait_for_selector("#earlier:not([aria-disabled])")
    assert_in_view(page, "#later, .open-hand, .verdict")


def test_the_ways_to_play_a_card_of_a_triple_fit_a_phone(visit):
    page = visit(**PHONE)
    page.goto(begin("president", page, players="3"))
    page.tap("#card-6D")
    expect(page.locator(".question button")).to_have_text(
        ["On its own", "Two sixes", "Three sixes"]
    )
    assert_fits_phones(page)


def test_news_of_a_friend_leaves_the_question_about_a_card_open(visit):
    host, guest = visit(), visit()
    table = begin("president", host, guest, players="3")
    host.goto(table)
    host.click("#card-6D")
    expect(host.locator(".question button")).to_have_count(3)
    guest.request.post(table, form={"op": "leave"})
    expect(host.locator("#seat-1 small")).to_have_text("computer")
    expect(host.locator(".question button")).to_have_count(3)
