"""Draw the icons and the link preview in static/pictures/. It needs Chromium and pngquant."""

import subprocess

from playwright.sync_api import Page

from cardcore import Card, art
from scripts.harness import ROOT, chromium

_STATIC = ROOT / "static"
_HAND = ("TH", "JC", "QD", "KS", "AH")
# Each one's size, and how much of it the drawing fills. A phone cuts its own shape from the last
# two, so they are felt to the edge; a maskable icon keeps to a circle of four fifths of its width.
_ICONS = {
    "icon-192": (192, 1),
    "icon-512": (512, 1),
    "icon-apple": (180, 0.95),
    "icon-maskable": (512, 0.8),
}
_STYLE = """
body { display: grid; place-items: center; height: 100vh; margin: 0; overflow: hidden; }
body > * { grid-area: 1 / 1; }
.cloth {
  width: 100%;
  height: 100%;
  background: radial-gradient(70% 110% at 50% 40%, var(--felt-lit), var(--felt-shade));
}
.card { translate: 0 -24px; transform-origin: 50% 400%; filter: drop-shadow(-3px 5px 9px #0007); }
"""


def main() -> None:
    drawing = (_STATIC / "icon.svg").read_text(encoding="utf-8")
    with chromium() as browser:
        page = browser.new_page()
        for name, (size, share) in _ICONS.items():
            felt = "" if share == 1 else '<body style="background: var(--felt)">'
            icon = f'{felt}<div style="display: grid; width: {share:.0%}">{drawing}</div>'
            _draw(page, name, icon, (size, size), colours=24)
        _draw(page, "preview", _hand(), (1200, 630), colours=256)


def _hand() -> str:
    """The courts are in the middle, since some chat apps show only a square."""
    cards = [
        f'<div class="card" style="rotate: {(place - len(_HAND) // 2) * 7.5}deg">'
        f"{art.standalone(Card.parse(code), width=264)}</div>"
        for place, code in enumerate(_HAND)
    ]
    return f'<div class="cloth"></div>{"".join(cards)}'


def _draw(page: Page, name: str, html: str, size: tuple[int, int], colours: int) -> None:
    theme = (_STATIC / "css" / "theme.css").read_text(encoding="utf-8")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.set_content(f"<!doctype html><style>{theme}{_STYLE}</style>{html}")
    command = ["pngquant", "--speed", "1", "--strip", str(colours), "-"]
    small = subprocess.check_output(command, input=page.screenshot(omit_background=True))
    (_STATIC / "pictures" / f"{name}.png").write_bytes(small)


if __name__ == "__main__":
    main()
