"""Phones, projectors and axe."""

import re
from itertools import combinations, pairwise
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from rcssmin import cssmin

from scripts.harness import ROOT
from tests.browser.helpers import PHONE, centre, deal, send, start

pytestmark = pytest.mark.slow

TARGETS = "button, select, input:not([type=hidden]), summary, nav a"


def post(page, *ops, **fields):
    for op in ops:
        send(page, op, **fields)
    page.reload()


def assert_in_view(page, selector):
    elements = page.locator(selector).all()
    assert elements
    for element in elements:
        expect(element).to_be_in_viewport(ratio=0.99)


def assert_fits_a_finger(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    small = page.locator(TARGETS).evaluate_all(
        """(all) => all.filter((target) => {
            const { width, height } = target.getBoundingClientRect();
            const isShown = target.checkVisibility({ visibilityProperty: true });
            return isShown && Math.min(width, height) < 24;
        }).map((target) => target.outerHTML)"""
    )
    assert small == []


def assert_none_overlap(page, selector):
    def overlap(one, other):
        return all(
            min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 2
            for at, size in (("x", "width"), ("y", "height"))
        )

    assert [pair for pair in combinations(boxes(page, selector), 2) if overlap(*pair)] == []


def assert_is_legible(page):
    """No text is under 12 px."""
    small = page.locator("body *").evaluate_all(
        """(all) => all.filter((each) =>
            [...each.childNodes].some((node) => node instanceof Text && node.data.trim()) &&
            each.checkVisibility() && !each.closest(".spoken") &&
            parseFloat(getComputedStyle(each).fontSize) < 12
        ).map((each) => each.outerHTML)"""
    )
    assert small == []


def boxes(page, selector):
    return [each.bounding_box() for each in page.locator(selector).all()]


def assert_side_by_side(page, selector):
    """They are level with each other, and none overlaps the next."""
    for left, right in pairwise(boxes(page, selector)):
        assert left["x"] + left["width"] <= right["x"] + 0.1
        assert abs(left["y"] - right["y"]) < min(left["height"], right["height"]) / 2


def assert_suits_a_small_screen(page):
    assert_fits_a_finger(page)
    assert_is_legible(page)
    assert_side_by_side(page, ".masthead a:visible")
    assert_side_by_side(page, ".toolbar > :visible, #more:not([open]) > summary")


def each_small_screen(page):
    for width, height in [(360, 640), (320, 568), (640, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        yield


def test_every_kind_of_page_suits_a_small_screen(visit):
    page = visit(**PHONE)
    post(page, "size:75", "deal:13")
    lobby = page.request.post("/t", form={"game": "spades", "name": "Ann"}).url
    for path in ("/", "/games", "/deck", "/t", "/t?game=gofish", lobby, "/play/hearts", "/nowhere"):
        page.goto(path)
        for _ in each_small_screen(page):
            assert_suits_a_small_screen(page)
    page.goto("/")
    page.tap("#more-toggle")
    for _ in each_small_screen(page):
        assert_suits_a_small_screen(page)


@pytest.mark.parametrize("game", ["hearts", "spades"])
def test_four_seats_suit_a_small_screen(visit, game):
    page = visit(f"/play/{game}", **PHONE)
    start(page)
    for _ in each_small_screen(page):
        assert_suits_a_small_screen(page)
        assert_in_view(page, ".totals, .arena .plate, .backs, #hand .face")
        [west], [middle], [east] = (
            boxes(page, each) for each in ("#seat-1 .backs", ".middle", "#seat-3 .backs")
        )
        assert west["x"] + west["width"] <= middle["x"] <= east["x"] - middle["width"]


def fish_to_the_end(page):
    """Ask at random, from outside the page."""
    chance, reply = Random(1), page.request.get(page.url)
    while asks := (match := BeautifulSoup(reply.text(), "html.parser")).select(".playable"):
        fields = {
            "op": chance.choice(asks)["value"],
            "seat": chance.choice(match.select(".anglers input"))["value"],
            "number": match.select_one("[name=number]")["value"],
        }
        reply = page.request.post(page.url, form=fields, headers={"HX-Request": "true"})
        assert reply.ok
    page.reload()


def test_go_fish_for_five_suits_a_small_screen_to_its_result(visit):
    page = visit(**PHONE)
    fields = {"op": "start", "players": "5", "deal": "Friday", "level": "casual"}
    page.request.post("/play/gofish", form=fields)
    page.goto("/play/gofish")
    for _ in each_small_screen(page):
        assert_suits_a_small_screen(page)
        names = page.locator(".plate b")
        assert names.evaluate_all("all => all.filter(b => b.scrollWidth > b.clientWidth)") == []
    fish_to_the_end(page)
    for _ in each_small_screen(page):
        assert_suits_a_small_screen(page)
        assert_in_view(page, ".result, .result :not(.spoken, use):visible, .plate, .books i")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_long_round_of_asks_scrolls_between_the_players_and_the_status(visit, device):
    page = visit(**device)
    page.request.post("/play/gofish", form={"op": "start", "players": "5", "deal": "Friday"})
    page.goto("/play/gofish")
    page.request.post("/play/gofish", form=first_ask(page))
    page.reload()
    page.locator("#talk ol").evaluate("(list) => (list.innerHTML = list.innerHTML.repeat(20))")
    [players], [talk], [status] = (boxes(page, part) for part in (".anglers", "#talk", "#status"))
    assert players["y"] + players["height"] <= talk["y"] <= status["y"] - talk["height"]
    assert_in_view(page, "#talk li:last-child, #hand .face")


def first_ask(page):
    fields = {"op": "#hand .card", "seat": "[name=seat]:checked", "number": "[name=number]"}
    return {name: page.get_attribute(field, "value") for name, field in fields.items()}


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_cards_moved_to_the_felt_from_more_hide_no_corner(visit, device):
    page = visit(**device)
    page.click("#more-toggle")
    for count in range(1, 5):
        page.click("#move")
        expect(page.locator("#felt .card")).to_have_count(count)
    corners = page.locator("#felt .card").evaluate_all(
        """(all) => all.map((card) => {
            const { x, y, width } = card.getBoundingClientRect();
            return card.contains(document.elementFromPoint(x + width / 8, y + width / 4));
        })"""
    )
    assert corners == [True] * 4


def test_minifying_changes_no_rule_of_the_stylesheets(visit):
    def rules(text):
        script = """(text) => {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync(text);
            return [...sheet.cssRules].map((rule) => rule.cssText);
        }"""
        spaced = (" ".join(rule.split()) for rule in page.evaluate(script, text))
        return [re.sub(r" ?([,*/]) ?|(?<=[(]) | (?=[)])", r"\1", rule) for rule in spaced]

    page = visit()
    sheets = "".join(sheet.read_text("utf-8") for sheet in (ROOT / "static/css").glob("*.css"))
    assert rules(cssmin(sheets)) == rules(sheets) != []


def test_generated_text_with_a_spoken_form_has_a_fallback():
    sheets = "".join(sheet.read_text("utf-8") for sheet in (ROOT / "static/css").glob("*.css"))
    with_a_spoken_form = re.findall(r'content: ("[^"]*") /', sheets)
    assert with_a_spoken_form
    assert re.findall(r'content: ("[^"]*");\s+content: \1 /', sheets) == with_a_spoken_form


def test_a_phone_shows_the_deck_13_cards_and_the_dropdown_together(visit):
    page = visit(**PHONE)
    deal(page, 13)
    assert_in_view(page, "#deck, #hand .face, .remove, #ordering")


@pytest.mark.parametrize("size", [75, 100, 190])
def test_52_cards_wrap_on_a_phone_and_the_deck_stays_put(visit, size):
    page = visit(**PHONE)
    post(page, f"size:{size}")
    deck = page.locator("#deck").bounding_box()
    post(page, "deal:52")
    assert page.locator("#deck").bounding_box() == deck
    page.click("#more-toggle")
    assert_fits_a_finger(page)


def test_the_largest_size_fills_a_projector(visit):
    page = visit(viewport={"width": 1920, "height": 1080})
    post(page, "size:190", "deal:13")
    assert page.locator("#hand .face").first.bounding_box()["width"] > 270
    assert_in_view(page, "#deck, #hand .face, #total")


@pytest.mark.parametrize("game", ["hearts", "spades", "gofish"])
def test_a_match_fits_a_phone(visit, game):
    page = visit(f"/play/{game}", **PHONE)
    assert_fits_a_finger(page)
    start(page)
    assert_in_view(page, "#hand .face, .plate, #status, #hint")
    assert_fits_a_finger(page)


@pytest.mark.parametrize("game", ["hearts", "spades", "gofish"])
@pytest.mark.parametrize(("width", "height", "size"), [(640, 360, 100), (1920, 1080, 190)])
def test_a_match_fits_a_phone_on_its_side_and_a_projector(visit, game, width, height, size):
    page = visit(f"/play/{game}", viewport={"width": width, "height": height})
    send(page, f"size:{size}")
    start(page)
    page.evaluate("scrollTo(0, 0)")
    assert_in_view(page, "#hand .face, .plate, #status")


def test_on_a_phone_more_opens_in_view_and_leaves_the_result_in_view(visit):
    page = visit(**PHONE)
    page.tap("#more-toggle")
    assert_in_view(page, "#shuffle, #typed")
    page.tap("#shuffle")
    expect(page.locator("#status")).to_contain_text("Shuffled")
    assert centre(page.locator("#status"))[1] < page.locator("#more").bounding_box()["y"]


def assert_accessible(page):
    """In both themes, with the WCAG 2.2 rule on target size that axe leaves off by default."""
    options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        results = Axe().run(page, options=options)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("path", ["/", "/games", "/deck", "/deal?name=Friday", "/nowhere"])
def test_axe_finds_nothing_on_a_page(visit, path):
    assert_accessible(visit(path))


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_a_busy_table(visit, device):
    page = visit(**device)
    post(page, "deal:13", "face_down:on", "move", "type", card="deck", to="felt", cards="-9D -8S")
    page.click("#more-toggle")
    page.fill("#typed", "joker")
    page.click("#type")
    expect(page.locator("#typed-error")).to_be_visible()
    assert_accessible(page)
    page.click("#hide")
    page.click("#share")
    expect(page.locator("#deal-link")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("game", ["hearts", "spades", "gofish"])
def test_axe_finds_nothing_through_a_match(visit, game):
    page = visit(f"/play/{game}")
    assert_accessible(page)
    start(page, pace="instant")
    assert_accessible(page)
    for turn in range(200):
        if page.locator(".result").count():
            break
        if turn == 4:
            assert_accessible(page)
        number = page.locator("#match [name=number]")
        before = number.input_value()
        for pick in page.locator("#hand input").all()[:3]:
            pick.check()
        page.locator("#pass, #bid-3, .playable").first.press("Enter")
        expect(number).not_to_have_value(before)
    expect(page.locator(".result button")).to_be_focused()
    assert_accessible(page)
