"""A watcher's page on a large screen."""

from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardcore.games import GAMES
from scripts.harness import Client
from tests.browser.helpers import PHONE
from tests.browser.test_layout import (
    assert_accessible,
    assert_in_view,
    assert_is_legible,
    assert_none_overlap,
)

pytestmark = pytest.mark.slow

SCREENS = [(1280, 800), (1920, 1080), (1024, 768)]


@pytest.fixture
def table(server):
    """Ann opens Hearts, and four more come. Returns its address, and a way for her to act."""
    with closing(Client(server.port)) as ann:
        path = urlsplit(ann.post("", "/t", game="hearts", name="Ann").headers["Location"]).path
        for name in ("Grandma Josephine", "Maximilian", "Bo", "Chidi"):
            with closing(Client(server.port)) as guest:
                op = "queue" if name == "Chidi" else "join"
                assert guest.post(op, path, name=name).status == 200

        def do(op, **fields):
            assert ann.post(op, path, **fields).status == 200

        yield path, do


def assert_reads_across_a_room(page, code, qr_code, *names):
    """Sizes are in hundredths of the screen's height."""
    expect(page.locator(qr_code)).to_be_visible()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for selector, least in ((code, 3.9), *((name, 2.6) for name in names)):
            sizes = page.locator(selector).evaluate_all(
                "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
            )
            assert min(sizes) >= height * least / 100, selector
        box = page.locator(qr_code).bounding_box()
        assert min(box["width"], box["height"]) >= height / 4
        assert_in_view(page, f"{code}, {qr_code}")
        assert_none_overlap(page, ".plate, .facts, .piles .deck")
        spills = "all => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length"
        assert page.locator(".plate > span:not(.spoken)").evaluate_all(spills) == 0
        extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(extent) == [width, height]


def test_a_projector_follows_the_table_through_every_game_and_can_be_read(visit, table):
    path, do = table
    page, board = visit(path), ("#board .code", "#board img")
    for name in GAMES:
        do("choose", game=name, confirm="on")
        expect(page.locator(f"#room[data-kind={name}] .lobby")).to_be_visible()
        lobby = ("#table-code", ".lobby .invitation img", ".chair b", "#standings tbody b")
        assert_reads_across_a_room(page, *lobby)
        do("start")
        assert_reads_across_a_room(page, *board, ".plate b", "#board .name", "#board li b")
    assert_is_legible(page)
    assert_accessible(page)
    do("choose", game="table", confirm="on")
    expect(page.locator(".free-table")).to_be_visible()
    do("line:people", amount="100")
    expect(page.locator(".score-pad")).to_be_visible()
    assert_reads_across_a_room(page, *board, ".neighbour b", ".score-pad b")


def test_a_watchers_phone_has_no_board(visit, table):
    path, do = table
    do("start")
    page = visit(path, **PHONE)
    expect(page.locator("#board")).to_be_attached()
    expect(page.locator("#board")).to_be_hidden()


def test_a_projector_has_the_tables_whole_name_and_a_quiet_way_in(visit, table):
    path, do = table
    do("rename", title="The Okafor-Lindqvist family card night")
    do("start")
    page = visit(path, viewport={"width": 1280, "height": 720})
    name = page.locator("#board h2 bdi")
    expect(name).to_contain_text("card night")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    clear = "rgba(0, 0, 0, 0)"
    for part in ("#latecomer", "#queue"):
        expect(page.locator(part)).to_have_css("background-color", clear)
    page.focus("#latecomer input")
    expect(page.locator("#queue")).not_to_have_css("background-color", clear)
