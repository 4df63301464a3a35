"""What differs between browsers: pointers, the focus, forms, wrapping and the clipboard."""

from collections import Counter

import pytest
from bs4 import BeautifulSoup
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from scripts.harness import Client

pytestmark = pytest.mark.slow


def start(page, game):
    page.send("pace:fast")
    page.send("start", f"/play/{game}", deal="Friday", level="casual")
    page.go(f"/play/{game}")


def test_deal_flip_sort_and_drag(page):
    page.click("#deal-5")
    page.expect(lambda: page.cards("hand"), "4D 9D TD 8S 9H")
    page.click("[data-card='TD']")
    page.expect(lambda: page.cards("hand"), "4D 9D ?? 8S 9H")
    Select(page.find("#ordering")).select_by_visible_text("As dealt")
    page.expect(lambda: page.cards("hand"), "9D 8S 4D ?? 9H")
    page.drag("[data-card='8S']", ".spread")
    page.expect(lambda: page.cards("felt"), "8S")
    page.drag("[data-card='8S']", "#discard")
    page.expect(lambda: page.cards("discard"), "8S")
    assert page.cards("hand") == "9D 4D ?? 9H"


def test_a_trick(page):
    start(page, "spades")
    page.click("#bid-3")
    page.click(".playable")
    page.expect_count("#hand .card", 12)
    page.expect_count("#seat-0 .moving", 1)
    assert sorted(page.each(".finished, #last-trick", "e.children.length")) == [4]


def test_a_pass_by_keyboard_survives_a_hint_and_a_reload(page):
    start(page, "hearts")
    page.find("#hand input").send_keys(Keys.SPACE)
    page.press(Keys.RIGHT, Keys.ENTER, Keys.RIGHT, Keys.SPACE, Keys.END, Keys.SPACE)
    page.expect_status("Put one back")
    page.press("h")
    page.expect_count(".hinted :focus", 1)
    page.go("/play/hearts")
    assert page.each("#hand input", "e.checked") == [True] * 3 + [False] * 10
    page.press("c")
    page.expect_count("#hand .new", 3)


def test_the_ring_shows_when_arrows_follow_a_click(page):
    start(page, "hearts")
    page.click("#hand input")
    page.press(Keys.RIGHT, Keys.RIGHT)
    rings = ["none", "none", "solid", *["none"] * 10]
    page.expect(lambda: page.each("#hand .face", "getComputedStyle(e).outlineStyle"), rings)


def test_the_focus_stays_on_a_card_that_changes_its_place(page):
    page.send("face_down:on")
    page.click("#deal-5")
    page.find("#hand li:nth-child(5) .card").send_keys(Keys.ENTER)
    page.expect(lambda: page.cards("hand"), "9H ?? ?? ?? ??")
    page.expect(lambda: page.each("#hand :focus", "e.dataset.card"), ["9H"])


@pytest.mark.parametrize("count", [14, 31])
def test_a_long_hand_wraps_evenly(page, count):
    def rows():
        return Counter(page.each("#hand > li", "e.offsetTop")).values()

    page.send("size:190")
    page.send(f"deal:{count - 1}")
    page.go("/")
    page.driver.set_window_size(520, 900)
    page.expect(lambda: len(rows()) > 1 and max(rows()) - min(rows()) <= 1, True)
    page.click("#deck")
    page.expect_count("#hand > li", count)
    page.expect(lambda: max(rows()) - min(rows()) <= 1, True)


def test_the_cloth_grows_when_more_takes_the_room_of_a_long_hand(page):
    page.send("pack", packs="2")  # a shorter hand would shrink to fit
    page.send("deal:104")
    page.go("/")
    [before] = page.each("#hand", "e.offsetHeight")
    page.click("#more-toggle")
    page.expect(lambda: page.each("#hand", "e.offsetHeight")[0] > before, True)
    [bottom] = page.each("#hand", "e.getBoundingClientRect().bottom")
    assert bottom <= page.each("#sorting", "e.getBoundingClientRect().top")[0]


def test_a_menu_on_the_cloth_is_not_painted_by_the_system(page):
    assert page.each("#ordering", "getComputedStyle(e).appearance") == ["none"]


def test_a_friends_move_arrives_and_leaves_the_focus_alone(page):
    table = page.send("", "/t", game="hearts", name="Ann")
    page.go(table)
    friend = Client(page.server.port)
    friend.get(table)
    assert friend.post("join", table, name="Bob").status == 200
    page.expect_count(".chair.taken", 2)
    page.click("#start")
    page.find("#hand li:nth-child(4) input").send_keys(Keys.SPACE)

    theirs = BeautifulSoup(friend.get(table).text, "html.parser")
    cards = " ".join(pick["value"] for pick in theirs.select("#hand input")[:3])
    number = theirs.select_one("[name=number]")["value"]
    assert friend.post("pass", table, cards=cards, number=number).status == 200
    friend.close()
    page.expect(lambda: "Bob passed" in page.each("#history", "e.textContent")[0], True)
    assert page.each("#hand input", "e.matches(':focus:checked')").index(True) == 3


@pytest.mark.parametrize("has_clipboard", [True, False], ids=["secure", "plain HTTP"])
def test_copy_puts_the_link_on_the_clipboard(page, has_clipboard):
    table = page.send("", "/t", game="hearts", name="Ann")
    page.go(table)
    if not has_clipboard:
        page.run("delete Navigator.prototype.clipboard")
    page.click("#copy-link")
    page.expect_status("Copied")
    page.go("/t")
    page.click("#code")
    ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    page.expect(lambda: page.each("#code", "e.value"), [page.server.url + table])


def test_back_shows_a_refused_form_with_what_was_typed(page):
    page.go("/t?game=hearts")
    page.find("#name").send_keys("Ann" * 20, Keys.ENTER)
    page.expect_count("#status.refused", 1)
    page.go("/deck")
    page.driver.back()
    page.expect(lambda: page.each("#name", "e.value"), ["Ann" * 20])
    page.go("/")


def test_a_patience_by_drag_tap_and_key(page):
    page.send("start", "/play/freecell", deal="1")
    page.go("/play/freecell")
    page.drag("[data-card='3D']", "[data-spot=x3]")
    page.expect(lambda: page.each("#moves", "e.dataset.count"), ["1"])
    page.click("[data-card='2C']")
    page.expect(lambda: page.each("#moves", "e.dataset.count"), ["2"])
    page.run("document.querySelector('[data-card=\"6C\"]').focus()")
    page.press(Keys.SPACE, Keys.UP, Keys.LEFT, Keys.SPACE)
    page.expect(lambda: page.each("#moves", "e.dataset.count"), ["3"])
    assert [page.cards(f"cell-{n}") for n in (1, 3, 4)] == ["2C", "3D", "6C"]
