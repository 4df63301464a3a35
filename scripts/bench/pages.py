"""Open pages at shared tables, which follow the play as live.js does."""

import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPException

from scripts.bench.measure import done
from scripts.harness import Client, Reply, Server


class Page:
    """One person's page, as the server last sent it."""

    def __init__(self, client: Client, path: str) -> None:
        self.client, self.path = client, path
        self.html, self.size, self.arrived_at = "", 0, 0.0
        self.has_news = threading.Event()

    @property
    def number(self) -> str:
        return self._find(r'name="number" value="(\d+)"')

    def first_move(self) -> str:
        """The op of a bid or a card that the page offers, or ""."""
        return self._find(r'value="(bid:3)"') or self._find(r'playable[^>]*value="(play:..)"')

    def load(self) -> None:
        self._show(self.client.get(self.path))

    def post(self, op: str, **fields: str) -> None:
        self._show(self.client.post(op, self.path, number=self.number, **fields))

    def wait(self) -> None:
        """Make one request for a change."""
        reply = self.client.post("wait", self.path, stamp=stamp_in(self.html, with_cloth=False))
        if reply.status == 204:
            time.sleep(float(reply.headers["Ask-Again-In"]))
        else:
            self._show(reply)

    def _show(self, reply: Reply) -> None:
        stamp = self._find(r'data-stamp="(\d+)')
        self.html, self.size = done(reply).text, reply.size
        if self._find(r'data-stamp="(\d+)') != stamp:
            self.arrived_at = time.perf_counter()
            self.has_news.set()

    def _find(self, pattern: str) -> str:
        found = re.search(pattern, self.html)
        return found[1] if found else ""


def stamp_in(html: str, *, with_cloth: bool = True) -> str:
    """The stamp that a page's scripts send once they have this reply."""
    parts = re.findall(r'data-part="(\w+)"', html) if with_cloth else []
    return "-".join([*re.findall(r'data-stamp="(.*?)"', html), *parts])


def seated(server: Server, game: str, people: int) -> list[Page]:
    """The pages of a match that has just begun."""
    host = Client(server.port)
    path = host.post("", "/t", game=game, name="Host").headers["Location"]
    pages = [Page(host, path), *(Page(Client(server.port), path) for _ in range(people - 1))]
    for page in pages[1:]:
        page.post("join", name="Guest")
    pages[0].post("start")
    for page in pages:
        page.load()
    return pages


@contextmanager
def following(pages: Sequence[Page]) -> Iterator[None]:
    """While inside, each page waits for changes in a thread that ends with its server."""
    is_over = threading.Event()

    def follow(page: Page) -> None:
        with suppress(OSError, HTTPException):
            while not is_over.is_set():
                page.wait()

    for page in pages:
        threading.Thread(target=follow, args=[page], daemon=True).start()
        time.sleep(0.005)  # people do not all arrive in one instant
    try:
        yield
    finally:
        is_over.set()
