"""Take the pictures in docs/ from a running table."""

import base64
import tempfile
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import Page, expect

from scripts.harness import ROOT, Client, card_table, chromium

_FRIENDS_PLACES = (
    "top: 92px; left: 16px; height: 600px",
    "top: 16px; right: 16px; height: 370px",
    "top: 402px; right: 16px; height: 370px",
    "top: 402px; right: 252px; height: 370px",
)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        card_table(Path(folder)) as server,
        chromium() as browser,
    ):
        page = browser.new_page(base_url=server.url, viewport={"width": 1280, "height": 800})
        pictures = {
            "table": _table,
            "hearts": _hearts,
            "review": _review,
            "free-table": _holdem,
            "games": _games,
            "solitaire": _solitaire,
            "friends": _friends,
        }
        for name, arrange in pictures.items():
            arrange(page)
            page.mouse.move(0, 0)
            page.wait_for_timeout(2500)  # for the cards to land
            page.screenshot(path=ROOT / "docs" / f"{name}.png")


def _send(page: Page, op: str, path: str = "/table", **fields: str) -> None:
    page.request.post(path, form={"op": op, **fields}, headers={"HX-Request": "true"})


def _table(page: Page) -> None:
    _send(page, "start", deal="Friday")
    _send(page, "type", cards="JH KD AS QH 5C -5C")
    page.goto("/")
    for code, x in (("JH", "21.5"), ("QH", "40.5"), ("KD", "59.5"), ("AS", "78.5")):
        card = page.locator(f"[data-card={code}]").get_attribute("data-id") or ""
        _send(page, "move", card=card, to="felt", x=x, y="50")
    _send(page, "type", cards="3C 7C JC KC QD 6S KH AH QS")
    page.reload()
    page.click("#deck")


def _hearts(page: Page) -> None:
    _send(page, "pace:instant")
    _send(page, "start", "/play/hearts", deal="Friday")
    page.goto("/play/hearts")
    for pick in page.locator("#hand input").all()[-3:]:
        pick.check()
    page.click("#pass")
    for left in (12, 11, 10):
        page.locator(".playable").first.press("Enter")
        expect(page.locator("#hand .card")).to_have_count(left)
    page.reload()


def _review(page: Page) -> None:
    """The costliest choice of the deal that ``_hearts`` began."""
    while card := page.locator(".result, .playable").first.get_attribute("data-card"):
        page.press(f"#card-{card}", "Enter")
        expect(page.locator(f"#card-{card}")).to_have_count(0)
    page.click("#review-deal")
    page.locator(".lesson").first.click()
    page.wait_for_selector(".lesson:first-child[aria-current]")
    page.evaluate("scrollTo(0, 0)")


def _games(page: Page) -> None:
    """With a match to continue, and a table that is waiting for the visitor."""
    _send(page, "start", "/play/hearts", deal="Friday")
    url = page.request.post("/t", form={"game": "spades", "name": "Ann"}).url
    address = urlsplit(url)
    for name in ("Bo", "Chidi"):
        Client(address.port or 0).post("join", address.path, name=name)
    _send(page, "start", url)
    page.goto("/games")


def _solitaire(page: Page) -> None:
    """Klondike after some hints have been followed, and with one more."""
    _send(page, "start", "/play/klondike", deal="1", draw="3")
    page.goto("/play/klondike")
    for moves in range(1, 25):
        page.click("#hint")
        page.locator(".card.hinted, .hinted > #stock").press("Enter")
        expect(page.locator("#moves")).to_have_attribute("data-count", str(moves))
    page.click("#hint")


def _friends(page: Page) -> None:
    """A watcher's page beside the three players' phones, in the middle of a trick."""
    browser = page.context.browser
    assert browser
    phones = [browser.new_page(viewport={"width": 360, "height": 640}) for _ in range(3)]
    terms = {"game": "hearts", "name": "Ann", "practice": "on", "deal": "Sunday"}
    link = phones[0].request.post(urljoin(page.url, "/t"), form=dict(terms)).url
    for phone, name in zip(phones[1:], ("Bo", "Chidi"), strict=True):
        _send(phone, "join", link, name=name)
    _send(phones[0], "start", link)
    for phone in phones:
        phone.goto(link)
        for pick in phone.locator("#hand input").all()[-3:]:
            pick.check()
        phone.click("#pass")
    page.goto(link)
    for _ in range(8):
        page.wait_for_timeout(2500)  # for the computer
        [mover] = [phone for phone in phones if phone.locator(".playable").count()]
        mover.locator(".playable").last.click()
    page.wait_for_timeout(2500)
    television, *hands = (base64.b64encode(each.screenshot()).decode() for each in (page, *phones))
    frame = "position: absolute; border: 7px solid #222; border-radius: 18px"
    page.goto("about:blank")
    pictures = [
        f'<img src="data:image/png;base64,{picture}" style="{frame}; {place}">'
        for picture, place in zip((television, *hands), _FRIENDS_PLACES, strict=True)
    ]
    page.set_content(f'<body style="background: #d9d2c3">{"".join(pictures)}')


def _holdem(page: Page) -> None:
    """Hold'em for five, at the river."""
    url = page.request.post("/t", form={"game": "table", "name": "Ann"}).url
    address = urlsplit(url)
    for name in ("Bob", "Cy", "Di", "Ed"):
        Client(address.port or 0).post("join", address.path, name=name)
    _send(page, "line", url, label="Pot")
    _send(page, "line:people", url, amount="100")
    _send(page, "deal_all:2", url)
    for name, amount in (("Ann", "20"), ("Bob", "20"), ("Cy", "5"), ("Di", "20")):
        _send(page, "pay:Pot", url, line=name, amount=amount)
    _send(page, "burn", url)
    _send(page, "move:row", url, card="deck", count="5", x="33", y="45")
    page.goto(url)
    page.locator("#hand input").last.click()


if __name__ == "__main__":
    main()
