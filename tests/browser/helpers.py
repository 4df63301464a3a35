import re

from playwright.sync_api import expect

expect.set_options(timeout=20_000)

ANY = re.compile("")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 640, "height": 360}}


def each_phone(page):
    for phone in (PHONE, ON_ITS_SIDE):
        page.set_viewport_size(phone["viewport"])
        page.evaluate("scrollTo(0, 0)")
        yield


def card(page, code):
    return page.locator(f".card[data-card='{code}']")


def expect_cards(page, pile, codes):
    """Wait until the pile holds these codes in this order, with ?? for a face-down card."""
    cards = page.locator(f"#{pile} .card")
    expect(cards).to_have_count(len(codes.split()))
    for place, code in enumerate(codes.split()):
        if code == "??":
            expect(cards.nth(place)).not_to_have_attribute("data-card", ANY)
        else:
            expect(cards.nth(place)).to_have_attribute("data-card", code)


def send(page, op, **fields):
    """Act on the free table from outside the page, as another tab would."""
    reply = page.request.post("/table", form={"op": op, **fields}, headers={"HX-Request": "true"})
    assert reply.ok


def deal(page, count):
    page.click(f"#deal-{count}")
    expect(page.locator("#deck")).to_have_attribute("data-count", str(52 - count))


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def slow_line(page, milliseconds=150):
    session = page.context.new_cdp_session(page)
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", conditions | {"latency": milliseconds})


def set_hidden(page, is_hidden):
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def settle(page):
    """Wait until every click so far has been answered, by queueing a refresh behind them."""
    page.evaluate(
        """() => new Promise((done) => {
            const source = document.getElementById("refresh");
            source.addEventListener("htmx:finally:request", done, { once: true });
            htmx.trigger(source, "refresh");
        }).then(() => null)"""
    )


def start(page, pace=None):
    """Start the deal "Friday" from a game's first page."""
    if pace:
        send(page, f"pace:{pace}")
        page.reload()
    page.click("#house-rules summary")
    page.fill("#named-deal", "Friday")
    page.click("#start")
    expect(page.locator("#hand .card").first).to_be_visible()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def focused(page):
    return page.locator(":focus").get_attribute("aria-label")


def follow_hints(page, most):
    """Make each hinted move by keyboard, until there is a result or so many have been made."""
    for _ in range(most):
        expect(page.locator("#match:not([data-waiting])")).to_be_attached()
        if page.locator(".result").count():
            break
        page.keyboard.press("h")
        expect(page.locator(".hinted:focus")).to_be_attached()
        press(page, "Enter")
