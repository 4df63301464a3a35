"""Games that the free table knows nothing of, each played by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import card, centre, settle
from tests.browser.people import WAYS, Person, sit_down

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("way", WAYS)]


def expect_deck(people, size):
    """Everyone's page follows by itself."""
    for person in people:
        expect(person.page.locator("#deck")).to_have_attribute("data-count", str(size))


def pad(person):
    settle(person.page)
    return [
        " ".join(line.split()) for line in person.page.locator(".score-pad li").all_text_contents()
    ]


def test_crazy_eights_for_three(visit, way):
    ann, bob, cy = people = sit_down(visit, way, 3)
    ann.press("#deal-5")
    ann.move("deck", "discard")
    expect_deck(people, 36)
    for player in (bob, cy, ann, bob):
        played, before = player.cards("#hand")[-1], player.actions
        player.press("#hand .remove")
        assert player.actions == before + 1
        for person in people:
            expect(person.page.locator("#discard .card").last).to_have_attribute(
                "data-card", played
            )
    cy.press("#deck")
    expect(ann.page.locator("#status")).to_have_text("Cy drew a card.")
    assert ann.page.locator(".neighbour .held").all_text_contents() == ["3", "5"]
    ann.press("#whole-discard", "#do-restock")
    expect_deck(people, 39)
    assert bob.cards("#discard") == [played]


def test_whist_for_four(visit, way):
    ann, bob, *_ = people = sit_down(visit, way, 4)
    bob.in_more("#take-marker")
    ann.press("#deal-13")
    for taker in (bob, bob, ann):
        for player in people:
            player.move(player.cards("#hand")[-1], "felt")
            player.press("#pass-marker")
        taker.press("#take")
    assert ann.cards("#felt") == ["??"] * 12
    expect(ann.page.locator(".tricks")).to_have_text(["2", "1"])
    expect(ann.page.locator("#seat-1 .disc")).to_be_visible()


def test_gin_rummy_for_two(visit, way):
    ann, bob = people = sit_down(visit, way, 2)
    ann.in_more("#add-people")
    ann.press("#whole-deck")
    ann.enter("#count", "10")
    ann.press("#do-deal_all")
    ann.move("deck", "discard")
    expect_deck(people, 31)

    [upcard] = bob.cards("#discard")
    bob.press("#discard input", "#do-draw")
    assert upcard in bob.cards("#hand")
    expect(ann.page.locator("#status")).to_contain_text("from the discard pile")
    bob.press("#hand .remove")
    expect(ann.page.locator("#discard .card")).to_have_count(1)
    ann.press("#deck")

    first, second, third, *rest = ann.cards("#hand")
    if way == "keys":
        ann.page.locator("#hand .card").first.focus()
        for _ in range(2):
            ann.page.keyboard.press("Shift+ArrowRight")
    else:
        ann.drag(first, centre(card(ann.page, third)))
    assert ann.cards("#hand") == [second, third, first, *rest]
    expect(ann.page.locator("#ordering")).to_have_value("own")
    expect(bob.page.locator("#ordering")).to_have_value("hearts")

    ann.pick(rest[-1])
    ann.press("#side-down", "#put-discard")
    melds = [[second, third, first], rest[:3], rest[3:7]]
    for meld in melds:
        ann.pick(*meld)
        ann.press("[id='do-move:row']")
    assert bob.cards("#felt") == [code for meld in melds for code in meld]
    assert bob.cards("#discard")[-1] == "??"
    bob.press("#whole-hand", "[id='do-move:row']", "#line-Ann")
    bob.enter("#amount", "31")
    bob.press("[id='do-score:add']")
    assert pad(ann) == ["Ann 31", "Bob 0"]
    bob.press("#reset", "#deal-10")
    expect_deck(people, 32)


def test_texas_holdem_for_five(visit, way):
    ann, bob, cy, *_ = people = sit_down(visit, way, 5)
    ann.press("#more-toggle")
    ann.enter("#new-line-name", "Pot")
    ann.press("#add-line")
    ann.enter("#new-line-amount", "100")
    ann.press("#add-people", "#more-toggle", "#whole-deck")
    ann.enter("#count", "2")
    ann.press("#do-deal_all")
    expect_deck(people, 42)

    for player, name in ((bob, "Bob"), (cy, "Cy")):
        player.press(f"#line-{name}")
        player.enter("#amount", "10")
        player.press("[value='pay:Pot']")
    ann.press("#whole-hand", "#put-discard")
    ann.press("#whole-deck", "#do-burn", "#whole-deck")
    ann.enter("#count", "3")
    ann.press("[id='do-move:row']")
    for _ in range(2):
        ann.press("#whole-deck", "#do-burn", "#whole-deck", "[id='do-move:row']")
    board, shown = cy.cards("#felt"), bob.cards("#hand")
    assert (len(board), "??" in board, cy.cards("#discard")) == (5, False, ["??"] * 5)

    bob.press("#whole-hand", "[id='do-move:row']")
    assert cy.cards("#felt") == board + shown
    expect(cy.page.locator(".owner")).to_have_text(["Bob"])
    bob.press("#line-Pot", "#pay-all", "[value='pay:Bob']")
    assert pad(cy) == ["Pot 0", "Ann 100", "Bob 110", "Cy 90", "Di 100", "Ed 100"]
    bob.press("#reset", "#answer-yes", "#deal-2")
    expect_deck(people, 42)
    assert [len(person.cards("#hand")) for person in people] == [2] * 5


def test_klondike_alone(visit, way):
    me = Person(visit, way)

    def column(n):
        return " ".join(me.cards(f"[data-place='cell:{n - 1}']"))

    def play(code, cell, then_turn=None):
        """Taps and drags take turns on the phone."""
        place = f"cell:{cell - 1}"
        if way == "touch" and cell == 3:
            me.press(f"[data-card='{code}'] input", f"[id='put-{place}']")
        else:
            me.move(code, place)
        if then_turn:
            me.press(f"[data-place='cell:{then_turn - 1}'] button.card")

    me.in_more("#columns")
    assert [column(n).split()[-1] for n in range(1, 8)] == [
        "9D",
        "4D",
        "7C",
        "2C",
        "JH",
        "TS",
        "KC",
    ]
    play("TS", 5, then_turn=6)
    play("9D", 5)
    play("KC", 1, then_turn=7)
    play("3S", 2, then_turn=7)
    me.press(*["#deck"] * 9)
    play("8C", 5)
    me.press("#deck", "#deck")
    play("AH", 9)
    me.press("#deck")
    play("6D", 3)
    play("5S", 3)
    play("4D", 3, then_turn=2)
    assert [column(n) for n in (1, 2, 3, 9)] == ["KC", "8S", "?? ?? 7C 6D 5S 4D 3S", "AH"]
    me.press(*["#deck"] * 12)
    expect_deck([me], 0)
    me.press("#deck")
    expect_deck([me], 20)
    me.press("#deck")
    assert me.cards("#discard") == ["QC"]
    for face in me.page.locator("#felt .face").all():
        expect(face).to_be_in_viewport(ratio=0.99)
    me.press("#reset", "#deal-columns")
    expect_deck([me], 24)
    me.press("#reset", "#open-felt")
    expect(me.page.locator("#ordering")).to_be_visible()


def test_a_lesson_in_probability(visit, way):
    teacher, pupil = Person(visit, way), Person(visit, way)
    teacher.in_more("#pack-numbers")
    for _ in range(2):
        teacher.press("#deck")
        assert teacher.cards("#hand")[0][0] not in "JQK"
        teacher.press("#return-hand")
        expect_deck([teacher], 40)
    teacher.press("#reset", "#more-toggle", "#share")
    pupil.page.goto(teacher.page.locator("#deal-link").get_attribute("href"))
    pupil.page.get_by_role("button", name="Start this deal").click()
    expect_deck([teacher, pupil], 40)
    teacher.press("#more-toggle")
    for person in (teacher, pupil):
        person.press("#deal-13")
    assert pupil.cards("#hand") == teacher.cards("#hand")
