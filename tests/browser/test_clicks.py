import pytest
from playwright.sync_api import expect

from tests.browser.helpers import card, centre, deal, expect_cards, send, settle, slow_line, start


@pytest.mark.parametrize("scripts", [True, False], ids=["htmx", "no JavaScript"])
def test_deal_flip_remove_and_sort(visit, scripts):
    page, loads = visit(java_script_enabled=scripts), []
    page.on("load", loads.append)
    page.click("#deck")
    expect_cards(page, "hand", "9D")
    page.click("#deal-5")
    card(page, "4D").click()
    page.get_by_label("Remove eight of spades").click()
    expect_cards(page, "discard", "8S")
    page.select_option("select[name=ordering]", "gofish")
    if not scripts:
        page.get_by_role("button", name="Sort").click()
    expect(page.locator("#status")).to_have_text("Sorted for Go Fish.")
    order = page.locator("#hand .card").evaluate_all("all => all.map(c => c.dataset.card ?? '??')")
    assert [code for code in order if code in ("??", "9H", "9D", "TD")] == ["??", "9H", "9D", "TD"]
    assert bool(loads) != scripts
    page.reload()
    expect_cards(page, "hand", " ".join(order))


@pytest.mark.parametrize("scripts", [True, False], ids=["htmx", "no JavaScript"])
def test_the_rarer_controls(visit, scripts):
    page = visit(java_script_enabled=scripts)
    page.click("#more-toggle")
    page.fill("#typed", "QS 1H")
    page.press("#typed", "Enter")
    expect(page.locator("#typed-error")).to_contain_text("“1H”")
    expect(page.locator("#typed")).to_have_value("QS 1H")
    page.fill("#typed", "QS AH")
    page.press("#typed", "Enter")
    expect_cards(page, "hand", "AH QS")
    expect(page.locator("#typed")).to_have_value("")

    page.select_option("#move-card", label="queen of spades")
    page.fill("#move-x", "100")
    page.fill("#move-y", "0")
    page.click("#move")
    expect_cards(page, "felt", "QS")
    felt, queen = page.locator(".spread").bounding_box(), card(page, "QS").bounding_box()
    assert queen["x"] + queen["width"] == pytest.approx(felt["x"] + felt["width"], abs=1)
    assert queen["y"] == pytest.approx(felt["y"], abs=1)

    page.click("#share")
    page.click("#deal-link")
    page.get_by_role("button", name="Start this deal").click()
    expect_cards(page, "hand", "")


def test_thirteen_fast_clicks_on_a_slow_line_deal_thirteen_cards(visit):
    page = visit(reduced_motion="no-preference")
    slow_line(page)
    spot = centre(page.locator("#deck"))
    for _ in range(13):
        page.mouse.click(*spot, delay=25)
    settle(page)
    assert page.locator("#hand .card").count() == 13
    assert centre(page.locator("#deck")) == spot


def test_clicks_in_different_forms_arrive_in_order(visit):
    page = visit()
    slow_line(page)
    for control in ("#deck", "#deck", "#undo", "#deck", "#deck", "#undo"):
        page.mouse.click(*centre(page.locator(control)))
    settle(page)
    expect_cards(page, "hand", "9D 8S")


@pytest.mark.parametrize("pause", [0, 200])
def test_a_triple_click_on_remove_takes_one_card(visit, pause):
    page = visit()
    deal(page, 13)
    page.mouse.click(*centre(page.locator("#hand .remove").nth(0)), click_count=3, delay=pause)
    settle(page)
    assert page.locator("#hand .card[data-card]").count() == 12


def test_undo_puts_the_dropdown_back_and_a_draft_survives_other_clicks(visit):
    page = visit()
    page.click("#more-toggle")
    page.fill("#typed", "queen of")
    for ordering in ("spades", "hearts", "gofish"):
        page.select_option("#ordering", ordering)
    page.click("#undo")
    expect(page.locator("#ordering")).to_have_value("hearts")
    expect(page.locator("#typed")).to_have_value("queen of")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_glide_and_turn_unless_motion_is_reduced(visit, motion):
    page = visit(reduced_motion=motion)
    page.evaluate(
        """document.addEventListener("htmx:finally:swap", () => {
            window.moving = [...new Set(document.getAnimations().map((motion) => motion.id))];
        })"""
    )
    for act, said, expected in [
        (lambda: page.click("#deal-5"), "Dealt", "glide"),
        (lambda: card(page, "9D").click(), "Turned", "turn"),
        (lambda: page.select_option("#ordering", "spades"), "Sorted", "glide"),
        (lambda: page.get_by_label("Remove nine of hearts").click(), "Discarded", "glide"),
    ]:
        act()
        expect(page.locator("#status")).to_contain_text(said)
        moving = page.evaluate("moving")
        assert moving == [] if motion == "reduce" else expected in moving


def test_steady_clicking_on_remove_goes_on_removing(visit):
    page = visit()
    deal(page, 13)
    spot = centre(page.locator("#hand .remove").first)
    for _ in range(2):
        page.mouse.click(*spot, click_count=3)
        settle(page)
    assert page.locator("#hand .card").count() == 11


def test_a_double_click_never_presses_what_slides_under_it(visit):
    page = visit()
    send(page, "deal:45")
    page.reload()
    page.mouse.click(*centre(page.locator("#deal-7")), click_count=2, delay=400)
    settle(page)
    assert page.locator("#hand .card").count() == 52


def test_the_card_to_move_stays_as_chosen(visit):
    page = visit()
    page.click("#more-toggle")
    page.select_option("#move-to", "hand")
    for hand in ("9D", "9D 8S"):
        page.press("#move", "Enter")
        expect_cards(page, "hand", hand)
    page.select_option("#move-card", label="eight of spades")
    page.click("#deal-5")
    page.click("#shuffle")
    settle(page)
    expect(page.locator("#move-card :checked")).to_have_text("eight of spades")


def test_a_second_press_before_the_reply_is_not_sent(visit):
    page, statuses = visit("/play/spades"), []
    start(page, "instant")
    slow_line(page, 600)
    page.on("response", lambda reply: statuses.append(reply.status))
    for _ in range(2):
        page.locator("#bid-3").evaluate("(button) => button.click()")
    expect(page.locator("#bid-3")).to_have_count(0)
    settle(page)
    assert set(statuses) == {200}


def test_the_next_score_line_is_not_paid_the_last_amount_and_a_refused_one_comes_back(visit):
    page = visit()
    for name in ("Ann", "Bob"):
        send(page, "line", label=name)
    page.reload()
    slow_line(page, 600)
    for name, amount in (("Ann", "10"), ("Bob", "lots")):
        page.mouse.click(*centre(page.locator(f"#line-{name}")))
        page.fill("#amount", amount)
        page.press("#amount", "Enter")
    expect(page.locator("#status")).to_contain_text("not “lots”")
    expect(page.locator("#pad b")).to_have_text(["10", "0"])
    expect(page.locator("#line-Bob")).to_be_checked()
    expect(page.locator("#amount")).to_have_value("lots")
