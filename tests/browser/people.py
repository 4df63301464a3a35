"""People at the free table, each using a mouse, a phone or a keyboard alone."""

from playwright.sync_api import expect

from tests.browser.helpers import PHONE, centre, settle

WAYS = ["mouse", "touch", "keys"]
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def by_mouse(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()
    expect(page.locator(".dragged")).to_have_count(0)


def by_touch(page, start, end):
    session = page.context.new_cdp_session(page)
    halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for kind, points in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        if kind == "End":
            page.wait_for_timeout(100)  # or it is a fling, which swallows the next tap
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(page.locator(".dragged")).to_have_count(0)


class Person:
    """``actions`` counts each click, tap, drag, key press or field filled in."""

    def __init__(self, visit, way):
        self.page, self.way, self.actions = visit(**PHONE if way == "touch" else {}), way, 0

    def press(self, *selectors):
        for selector in selectors:
            target = self.page.locator(selector).last
            if self.way == "keys":
                target.press("Space")
            elif self.way == "touch":
                target.tap()
            else:
                target.click()
            self._acted()

    def enter(self, selector, text):
        field = self.page.locator(selector)
        field.select_option(text) if selector == "#count" else field.fill(text)
        self._acted()

    def pick(self, *codes):
        if not self.page.locator("#pick[aria-pressed=true], .patience, #bar").count():
            self.press("#pick")
        self.press(*(f"[data-card='{code}'] input" for code in codes))

    def move(self, code, place):
        """A pointer drags the card, or the deck, to that data-place. Keys pick it and put it."""
        if self.way == "keys":
            self.press("#whole-deck") if code == "deck" else self.pick(code)
            self.press(f"[id='put-{place}']")
        else:
            self.drag(code, centre(self.page.locator(f"[data-place='{place}']")))

    def drag(self, code, to):
        selector = "#deck" if code == "deck" else f"[data-card='{code}']"
        gesture = by_touch if self.way == "touch" else by_mouse
        gesture(self.page, centre(self.page.locator(selector)), to)
        self._acted()

    def in_more(self, *selectors):
        self.press("#more-toggle", *selectors, "#more-toggle")

    def cards(self, within):
        """As the table stands, with ?? for a face-down card."""
        settle(self.page)
        cards = self.page.locator(f"{within} .card")
        return cards.evaluate_all("all => all.map((card) => card.dataset.card ?? '??')")

    def _acted(self):
        self.actions += 1
        expect(self.page.locator("form.htmx-request")).to_have_count(0)


def sit_down(visit, way, count):
    people = [Person(visit, way) for _ in range(count)]
    address = people[0].page.request.post("/t", form={"game": "table", "name": NAMES[0]}).url
    for person, name in zip(people[1:], NAMES[1:], strict=False):
        person.page.request.post(address, form={"op": "join", "name": name})
    for person in people:
        person.page.goto(address)
    return people
