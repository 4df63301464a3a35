"""What is heard, and the end of a match."""

import pytest
from playwright.sync_api import expect

from scripts.harness import eventually
from tests.browser.helpers import PHONE, send, settle, start
from tests.browser.people import sit_down

# Each sound is known by a pitch that no other has.
LISTEN = """
window.heard = [];
const names = { 2400: "card", 900: "trick", 880: "turn", 1047: "win", 330: "nudge" };
for (const kind of ["OscillatorNode", "BiquadFilterNode"]) {
  window[kind] = class extends window[kind] {
    constructor(audio, options) {
      super(audio, options);
      if (options.frequency in names) heard.push(names[options.frequency]);
    }
  };
}
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.audio = this;
  }
};
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def listen(page):
    """With sounds on, after a reload and the touch that a browser waits for."""
    send(page, "sounds:on")
    page.add_init_script(LISTEN)
    page.reload()
    page.keyboard.press("9")
    eventually(lambda: page.evaluate("audio.state") == "running", seconds=10)


def heard(page):
    """Since the last time of asking."""
    settle(page)
    return sorted(page.evaluate("heard.splice(0)"))


def test_the_table_is_silent_until_sounds_are_asked_for(visit):
    page = visit()
    page.add_init_script(LISTEN)
    page.reload()
    page.click("#deck")
    assert (heard(page), page.evaluate("window.audio")) == ([], None)
    page.click("#more-toggle")
    page.click("#sounds")
    expect(page.locator("#sounds")).to_be_checked()
    eventually(lambda: page.evaluate("heard.length"))
    assert heard(page) == ["turn"]
    page.click("#deal-5")
    assert heard(page) == ["card"]
    page.click("#four_colour")
    page.click("#sounds")
    page.click("#deck")
    assert heard(page) == []


def test_what_the_browser_keeps_silent_is_not_saved_up_for_the_next_touch(visit):
    page = visit()
    listen(page)
    page.evaluate("audio.suspend()")
    send(page, "deal")
    assert heard(page) == []
    page.click("#more-toggle")
    eventually(lambda: page.evaluate("audio.state") == "running", seconds=10)
    assert heard(page) == []


@pytest.mark.slow
def test_a_match_has_cards_tricks_and_turns_but_a_page_that_loads_has_none(visit):
    page = visit("/play/euchre")
    start(page, pace="instant")
    while not page.locator("#hand .playable").count():
        page.locator("[data-choices] > :not(.barred)").first.press("Enter")
        settle(page)
    send(page, "pace:fast")
    listen(page)
    assert heard(page) == []
    page.locator("#hand .playable").last.click()
    expect(page.locator("#match[data-cue] .taker")).to_be_visible()
    sounds = heard(page)
    assert (sounds.count("trick"), sounds.count("turn")) == (1, 1)
    assert sounds.count("card") > 1


@pytest.mark.slow
def test_a_hidden_tab_hears_its_turn_and_not_the_cards(visit):
    ann, bob = (person.page for person in sit_down(visit, "mouse", 2))
    listen(bob)
    bob.evaluate(HIDE, True)
    for op in ("deal", "marker:1"):
        ann.request.post(ann.url, form={"op": op})
    expect(bob.locator("#marker.own")).to_be_visible()
    assert heard(bob) == ["turn"]


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_win_is_heard_once_and_its_shower_keeps_out_of_the_way(visit, motion):
    ann, watcher = visit(), visit(reduced_motion=motion, **PHONE)
    send(ann, "pace:instant")
    terms = {"game": "ohhell", "name": "Ann", "players": "3", "cards": "1"}
    ann.goto(ann.request.post("/t", form=terms).url)
    watcher.goto(ann.url)
    listen(watcher)
    for button in ("#start", "[data-choices] > :not(.barred)", "#hand .playable"):
        ann.locator(button).first.press("Enter")
    expect(watcher.locator("#shower")).to_be_attached()
    assert heard(watcher).count("win") == 1
    expect(watcher.locator("#shower")).to_be_visible(visible=motion != "reduce")
    watcher.click("#review-deal", trial=True)
    watcher.reload()
    assert heard(watcher) == []
