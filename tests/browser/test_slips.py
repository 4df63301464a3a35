"""The slips that hands make at a free table, with a real pointer and real keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, centre, deal, expect_cards, send, settle
from tests.browser.people import by_mouse, sit_down

pytestmark = pytest.mark.slow


@pytest.fixture
def friends(visit):
    """Ann and Bob, with five cards each."""
    ann, bob = sit_down(visit, "mouse", 2)
    ann.press("#deal-5")
    expect(bob.page.locator("#hand .card")).to_have_count(5)
    return ann, bob


def held(page, place=0):
    return centre(page.locator("#hand .card").nth(place))


def test_face_down_holds_for_every_way_of_moving(friends):
    ann, bob = friends
    page, felt = ann.page, centre(ann.page.locator(".spread"))
    ann.press("#hand input", "#side-down", "#hand .remove")
    ann.press("#hand input", "#side-down", "#hand input")
    expect(page.locator("#side-down")).to_be_visible()
    by_mouse(page, held(page), centre(page.locator("#discard")))
    ann.press("#hand input", "#side-down")
    page.keyboard.press("x")
    expect_cards(bob.page, "discard", "?? ?? ??")
    ann.press("#whole-hand", "#side-down")
    by_mouse(page, held(page), felt)
    expect_cards(bob.page, "felt", "?? ??")
    ann.press("#whole-deck", "#do-move\\:pile", "#felt .handle input", "#side-up")
    by_mouse(page, felt, centre(page.locator("#discard")))
    expect(bob.page.locator("#discard .card[data-card]")).to_have_count(2)


def test_a_near_miss_goes_back_and_a_fold_is_face_down(friends):
    ann, bob = friends
    page, hand = ann.page, ann.page.locator(".holding").bounding_box()
    first = ann.cards("#hand")[0]
    x, _ = held(page, 2)
    by_mouse(page, held(page), (x, hand["y"] - 15))
    assert ann.cards("#hand").index(first) == 2
    for miss in [(x, hand["y"] + hand["height"] + 15), (5, 5), (x, 790)]:
        by_mouse(page, held(page), miss)
    assert len(ann.cards("#hand")) == 5
    ann.press("#whole-hand", "#put-discard")
    expect_cards(bob.page, "discard", "?? ?? ?? ?? ??")
    bob.press("#hand input")
    expect(bob.page.locator("#fold")).to_be_hidden()
    bob.press("#hand input", "#whole-hand", "#fold")
    assert ann.cards("#discard") == ["??"] * 10


def outlined(page, start, end):
    """Drag, and name the place that was outlined as the card was let go."""
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    place = page.get_attribute(".drop-target", "data-place")
    page.mouse.up()
    settle(page)
    return place


def test_a_near_miss_of_any_place_that_hides_a_card_goes_back(friends):
    ann, _ = friends
    page = ann.page
    ann.press("#hand input", "#side-down", "#put-felt")
    hand = ann.cards("#hand")
    for width, height in [(1280, 800), (360, 640), (640, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        felt, pile = (page.locator(each).bounding_box() for each in (".spread", ".pile"))
        short_of_bob = (centre(page.locator("#seat-1"))[0], felt["y"] + 20)
        short_of_the_deck = (felt["x"] + 3, max(centre(page.locator("#deck"))[1], felt["y"] + 3))
        beside_the_pile = (pile["x"] - 8, pile["y"] + pile["height"] / 2)
        for miss in (short_of_bob, short_of_the_deck, beside_the_pile):
            assert outlined(page, held(page), miss) == "hand"
        assert outlined(page, centre(page.locator("#deck")), short_of_bob) == "deck"
        ann.press("#hand input")
        page.mouse.click(short_of_bob[0], felt["y"] + 5)
        page.mouse.click(*beside_the_pile)
        page.keyboard.press("Escape")
        assert (ann.cards("#hand"), ann.cards("#felt")) == (hand, ["??"])
        clear = (felt["x"] + felt["width"] * 0.75, felt["y"] + felt["height"] / 2)
        assert outlined(page, held(page), clear) == "felt"
        assert ann.cards("#felt") == ["??", hand[0]]
        ann.press("#undo")


def test_a_card_that_touches_a_person_is_not_played_to_the_felt(friends):
    ann, _ = friends
    page = ann.page
    bob, card = (page.locator(each).first.bounding_box() for each in ("#seat-1", "#hand .face"))
    touching = (bob["x"] + bob["width"] / 2, bob["y"] + bob["height"] + card["height"] / 2)
    assert outlined(page, held(page), touching) == "hand"
    assert outlined(page, held(page), (touching[0], touching[1] + 40)) == "felt"


def test_on_a_phone_neither_the_tray_nor_the_marker_comes_under_a_finger(friends):
    ann, _ = friends
    page, hand = ann.page, ann.cards("#hand")
    page.set_viewport_size(PHONE["viewport"])
    places = []
    for seat in (0, 1):
        page.request.post(page.url, form={"op": f"marker:{seat}"})
        page.reload()
        places.append(page.locator("#pass-marker").bounding_box())
    assert places[0] == places[1]
    x, y = centre(page.locator("#whole-hand"))
    spot = (x, y + 12)
    page.mouse.click(*spot)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", spot) == "do-flip"
    page.mouse.click(*spot)
    settle(page)
    assert ann.cards("#hand") == hand
    expect(page.locator("#whole-hand")).to_be_checked()


def test_on_a_phone_the_toolbar_stays_in_sight_and_the_sort_menu_can_be_read(friends):
    page = friends[0].page
    for form in ({"op": "line:people"}, {"op": "marker:0"}, {"op": "order", "ordering": "own"}):
        page.request.post(page.url, form=form)
    page.reload()
    page.set_viewport_size({"width": 640, "height": 360})
    assert page.evaluate("document.documentElement.scrollHeight") == 360
    page.request.post(page.url, form={"op": "deal:40"})
    page.reload()
    cut_short = """(menu) => {
        const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
        const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
        const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        return [...menu].filter(({ text }) => pen.measureText(text).width > room).length;
    }"""
    for width, height in [(640, 360), (360, 640), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        for control in ("#undo", "#reset", ".react > summary", "#more-toggle"):
            expect(page.locator(control)).to_be_in_viewport(ratio=0.99)
        assert page.locator("#ordering").evaluate(cut_short) == 0
        assert page.locator("[for=ordering]").bounding_box()["width"] > 30


@pytest.mark.parametrize(("count", "least"), [(20, 140), (26, 110)])
def test_a_long_hand_fits_a_projector_even_beside_more(visit, count, least):
    page = visit()
    send(page, "size:190")
    send(page, f"deal:{count - 7}")
    page.reload()
    page.click("#deal-7")  # whose cards are all named
    expect(page.locator("#hand .card")).to_have_count(count)
    for smallest in (least, 90):
        for width, height in [(1024, 768), (1280, 720), (1920, 1080)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollHeight") == height
            assert page.locator("#hand .face").first.bounding_box()["width"] > smallest
        page.click("#more-toggle")


def test_a_double_click_deals_once_and_new_deck_asks(friends):
    ann, bob = friends
    ann.page.dblclick("#deal-7")
    assert len(ann.cards("#hand")) == 12
    bob.page.dblclick("#reset")
    expect(bob.page.locator("#answer-no")).to_be_focused()
    ann.press("#deck")
    expect(bob.page.locator("#seat-0 .held")).to_have_text("13")
    bob.page.keyboard.press("Escape")
    expect(bob.page.locator("#answer")).to_have_count(0)
    expect(bob.page.locator("#reset")).to_be_focused()
    bob.page.keyboard.press("Enter")
    bob.press("#answer-yes")
    expect_cards(ann.page, "hand", "")


def test_a_button_that_another_has_just_moved_takes_no_click(friends):
    ann, bob = friends
    watch = """() => document.addEventListener("htmx:after:swap", () => {
        const isDeaf = (button) => getComputedStyle(button).pointerEvents === "none";
        window.deaf = [...document.querySelectorAll("#hand .remove, #reset")].map(isDeaf);
    })"""
    bob.page.evaluate(watch)
    ann.press("#whole-deck", "#put-seat\\:1")
    expect(bob.page.locator("#hand .card")).to_have_count(6)
    assert bob.page.evaluate("deaf") == [True] * 6 + [False]
    bob.press("#hand .remove")
    assert len(bob.cards("#discard")) == 1


def test_more_takes_the_focus_and_escape_gives_it_back(visit):
    page = visit()
    page.focus("#deck")
    page.keyboard.press("?")
    expect(page.locator("#more-toggle")).to_be_focused()
    page.focus("#typed")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    expect(page.locator("#deck")).to_be_focused()


def test_a_refused_line_outlasts_the_next_clicks(visit):
    page = visit()
    page.click("#more-toggle")
    page.fill("#typed", "QS 1Z")
    page.click("#type")
    expect(page.locator("#typed-error")).to_be_visible()
    for control in ("#deck", "#shuffle", "#size-130", "#undo"):
        page.click(control)
        settle(page)
        expect(page.locator("#typed")).to_have_value("QS 1Z")


def test_on_a_phone_the_answer_shows_above_more(visit):
    page = visit(**PHONE)
    page.tap("#more-toggle")
    page.tap("#shuffle")
    expect(page.locator("#status")).to_contain_text("Shuffled")
    status, sheet = (page.locator(each).bounding_box() for each in ("#status", "#more"))
    assert 0 < status["y"] < status["y"] + status["height"] <= sheet["y"]


@pytest.mark.parametrize(
    ("width", "height", "size"), [(1024, 768, 190), (1280, 720, 190), (640, 360, 100)]
)
def test_a_hand_of_thirteen_and_its_controls_fit_the_screen(visit, width, height, size):
    page = visit(viewport={"width": width, "height": height})
    send(page, f"size:{size}")
    deal(page, 13)
    assert page.evaluate("document.documentElement.scrollHeight") == height
    address = page.request.post("/t", form={"game": "table", "name": "Ann"}).url
    visit().request.post(address, form={"op": "join", "name": "Bob"})
    page.request.post(address, form={"op": "deal_all:13"})
    page.goto(address)
    assert page.evaluate("document.documentElement.scrollHeight") == height


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (360, 640), (640, 360)])
def test_piles_that_the_table_places_cover_no_others(visit, width, height):
    page = visit(viewport={"width": width, "height": height})
    for count in (3, 4, 3, 1, 5, 3, 3, 1, 4):
        send(page, "move:felt", card="deck", count=count)
    page.reload()
    covered = """(piles) => piles.map((pile) => pile.getBoundingClientRect()).filter((a, _, all) =>
        all.some((b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1))"""
    assert page.locator(".pile").count() == 9
    assert page.locator(".pile").evaluate_all(covered) == []
