"""Take the pictures in docs/ from a running table."""

import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect

from scripts.harness import ROOT, card_table, chromium


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        card_table(Path(folder)) as server,
        chromium() as browser,
    ):
        page = browser.new_page(base_url=server.url, viewport={"width": 1280, "height": 800})
        for name, arrange in (("table", _table), ("hearts", _hearts)):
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


if __name__ == "__main__":
    main()
