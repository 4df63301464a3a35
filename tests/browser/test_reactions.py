"""Reactions and nudges, between real pages."""

import pytest
from playwright.sync_api import expect

from cardcore.tables.reacting import PATIENCE
from tests.browser.helpers import PHONE, settle
from tests.browser.test_layout import (
    assert_accessible,
    assert_fits_a_finger,
    assert_in_view,
    assert_none_overlap,
    each_small_screen,
)
from tests.browser.test_sounds import HIDE, heard, listen


def sit(game, ann, bob):
    terms = {"game": game, "name": "Ann", "practice": "on", "deal": "Friday"}
    address = ann.request.post("/t", form=terms).url
    bob.request.post(address, form={"op": "join", "name": "Bob"})
    for page in (ann, bob):
        page.goto(address)


def test_a_reaction_floats_by_its_speaker_and_leaves_a_hint_and_the_picks(visit):
    ann, bob = visit(), visit(**PHONE)
    sit("hearts", ann, bob)
    for button in ("#start", "#hint"):
        ann.click(button)
    expect(ann.locator(".hinted")).to_have_count(3)
    ann.locator("#hand input").first.check()
    hint = ann.text_content("#status")

    for button in ("#react-toggle", "#react-well-played"):
        bob.tap(button)
    bubble = ann.locator("#floating .beside")
    expect(bubble).to_have_text("Well played!", use_inner_text=True)
    box, face = bubble.bounding_box(), ann.locator("#seat-1 .portrait").bounding_box()
    assert box["x"] < face["x"] < box["x"] + box["width"]
    assert 0 < face["y"] - box["y"] - box["height"] < 12
    expect(ann.locator("#reaction-voice")).to_have_text("Bob: Well played!")
    expect(bob.locator("#reacting")).to_be_hidden()

    for _ in range(4):
        ann.press("#react-toggle", "Enter")
        with ann.expect_response(lambda reply: "hello" in (reply.request.post_data or "")):
            for key in ("Tab", "Enter"):
                ann.keyboard.press(key)
        expect(ann.locator("#react-toggle")).to_be_focused()
        expect(ann.locator("#reacting.htmx-request")).to_have_count(0)
    expect(ann.locator("#floating .refused")).to_contain_text("That is enough")
    assert (ann.text_content("#status"), ann.locator(".hinted").count()) == (hint, 3)
    assert ann.locator("#hand :checked").count() == 1


@pytest.mark.slow
def test_a_hidden_tab_is_nudged_by_its_title_and_a_sound(visit):
    ann, bob = visit(), visit()
    sit("spades", ann, bob)
    ann.click("#start")
    expect(bob.locator("#nudge")).to_be_attached()
    listen(ann)
    ann.evaluate(HIDE, True)
    bob.wait_for_timeout(PATIENCE * 1000)
    for button in ("#react-toggle", "#nudge"):
        bob.click(button)
    expect(ann).to_have_title("Bob nudged you. The table is waiting.")
    assert heard(ann) == ["nudge"]
    ann.evaluate(HIDE, False)
    expect(ann.locator("#floating .for-you")).to_be_visible()
    expect(ann).to_have_title("Your turn · Spades · Card Table")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["spades", "table"])
def test_the_control_suits_a_small_screen(visit, game):
    ann = visit(**PHONE)
    sit(game, ann, visit())
    for button in ["#start", None] if game == "spades" else [None]:
        for _ in each_small_screen(ann):
            assert_none_overlap(ann, ".toolbar > :visible, #more-toggle, #react-toggle")
            if ann.locator(".lobby").count():
                assert_in_view(ann, "#react-toggle")
            assert_none_overlap(ann, ".cloth, .masthead a, #react-toggle")
            ann.tap("#react-toggle")
            assert_in_view(ann, "#reacting button")
            assert_fits_a_finger(ann)
            ann.keyboard.press("Escape")
            expect(ann.locator("#reacting")).to_be_hidden()
        if button:
            ann.click(button)
            settle(ann)
    ann.tap("#react-toggle")
    assert_accessible(ann)
