"""Play by keyboard with the Orca screen reader, and print what it says: ``make orca``.

It needs Debian's orca, chromium, xvfb, xdotool and dbus, and no other Orca running. Everything
happens on a display and a session bus of its own, with no sound.
"""

import argparse
import os
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from scripts.harness import OFFLINE, card_table, eventually

_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|None|voice=|$)", re.MULTILINE)
_QUIET = 1.5  # seconds without a word, after which Orca has finished
_SETTINGS = """
from orca import debug, settings
debug.debugFile.reconfigure(line_buffering=True)
settings.enableKeyEcho = settings.sayAllOnLoad = settings.enableSound = False
settings.speechFactoryModules, settings.speechServerFactory = [], "none"
"""


class Listener:
    """A player who has only the keys and Orca's voice."""

    def __init__(self, page: Page, log: Path) -> None:
        self.page, self._log, self._heard = page, log, 0

    def open(self, path: str, pace: str) -> None:
        """Load a page, with the opponents at that speed."""
        self.page.request.post("/table", form={"op": f"pace:{pace}"})
        self.page.goto(path)
        self.listen(f"({path}, at the speed {pace})")

    def start(self, game: str, pace: str) -> None:
        """Press "Deal me in" for the deal "Friday"."""
        self.open(f"/play/{game}", pace)
        self.page.locator("#named-deal").evaluate("(field) => (field.value = 'Friday')")
        self.go_to("#start")
        self.press("Return")

    def play_out(self, to_the_last: int) -> None:
        """Play from outside the page, unheard, until so many cards are left."""
        page = self.page
        while page.locator("#hand .card").count() > to_the_last:
            op, number = page.get_attribute(".playable", "value"), page.input_value("[name=number]")
            page.request.post(page.url, form={"op": str(op), "number": number})
            page.reload()
        self._heard = self._log.stat().st_size
        self.go_to("#hand .card")

    def press(self, *keys: str) -> None:
        """Through the X server, so that Orca may take a key before the page does."""
        for key in keys:
            subprocess.run(["xdotool", "key", *key.split()], check=True)
            self.listen(key)

    def go_to(self, selector: str) -> None:
        """Put the focus there, to save a row of tabs."""
        self.page.locator(selector).first.focus()
        self.listen(f"(to {selector})")

    def listen(self, cause: str) -> None:
        """Print all that is said until the computer has moved and Orca is quiet."""
        print(cause)
        last = time.monotonic()
        while time.monotonic() - last < _QUIET:
            self.page.wait_for_timeout(200)
            with self._log.open(errors="replace") as log:
                log.seek(self._heard)
                said, self._heard = _SPOKEN.findall(log.read()), log.tell()
            for words in said:
                print(f"    {words}", flush=True)
            if said or self.page.locator("[value=continue]").count():
                last = time.monotonic()


@contextmanager
def _program(*command: str | Path) -> Iterator[Callable[[], str]]:
    """Run it meanwhile. Yields a function that reads a line of its output."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield lambda: process.stdout.readline().strip() if process.stdout else ""
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def listening() -> Iterator[Listener]:
    """A server, a desktop, Orca and Chromium."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        server = stack.enter_context(card_table(home / "data"))
        for name in ("RUNTIME_DIR", "CONFIG_HOME", "DATA_HOME", "CACHE_HOME"):
            os.environ[f"XDG_{name}"] = str(home)
        display = stack.enter_context(_program("Xvfb", "-displayfd", "1", "-nolisten", "tcp"))
        os.environ |= {"DISPLAY": f":{display()}", "ACCESSIBILITY_ENABLED": "1"}
        bus = stack.enter_context(_program("dbus-daemon", "--session", "--print-address"))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus()

        (home / "orca").mkdir()
        (home / "orca" / "orca-customizations.py").write_text(_SETTINGS)
        log = home / "orca.log"
        stack.enter_context(_program("orca", "--debug-file", log))
        eventually(lambda: log.exists() and "Screen reader on" in log.read_text())

        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium"),
            headless=False,
            chromium_sandbox=os.geteuid() != 0,
            args=[*OFFLINE, "--force-renderer-accessibility"],
        )
        stack.callback(browser.close)
        page = browser.new_page(base_url=server.url)
        page.goto("/deck")
        # With no window manager, nothing else gives the window the keyboard.
        window = ["search", "--sync", "--onlyvisible", "--name", "Card Table", "windowfocus"]
        subprocess.run(["xdotool", *window], check=True)
        yield Listener(page, log)


def hearts(player: Listener) -> None:
    """A pass, the keys that speak, and a result in sticky focus mode."""
    player.start("hearts", "normal")
    player.press("space", "Right", "space", "Right", "space", "Up", "Return")
    player.press("n", "w", "j", "z", "z")
    for _ in range(2):
        player.press("h", "Return")
    player.play_out(to_the_last=1)
    player.press("Return", "Insert+a Insert+a", "c", "Right", "Insert+a")


def spades(player: Listener) -> None:
    """A bid, at the speed that waits."""
    player.start("spades", "wait")
    player.press("Right", "Right", "Return", "c", "w", "c", "c", "n")


def gofish(player: Listener) -> None:
    """A round of three, and then the seats read in browse mode."""
    player.start("gofish", "normal")
    player.press("Up", "Right", "Down", "Return", "w", "j", "z")
    player.go_to(".masthead a:last-child")
    player.press(*["Down"] * 9, "n")


def table(player: Listener) -> None:
    """The free table's letters, in sticky focus mode."""
    player.open("/", "normal")
    player.go_to("#deck")
    player.press("Insert+a Insert+a", "d", "d", "u", "s", "j", "n")


def main() -> None:
    """Play the scenes that are named, or all."""
    scenes = {scene.__name__: scene for scene in (hearts, spades, gofish, table)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=scenes, default=scenes)
    chosen = parser.parse_args().only
    with listening() as player:
        for name in chosen:
            scenes[name](player)


if __name__ == "__main__":
    main()
