"""How long a deal's review takes to appear, and then to be judged."""

import re
import statistics
import time
from collections.abc import Iterator

from scripts.bench.measure import done, duration, figure_row, fresh_server
from scripts.bench.pages import Page
from scripts.harness import Client, Server

_DEALS = 8


def judgements() -> Iterator[str]:
    for game in ("hearts", "spades"):
        with fresh_server() as server:  # so the first review has to start the workers
            pages, judged = zip(*(_review(server, game, n) for n in range(_DEALS)), strict=True)
        title = game.capitalize()
        yield figure_row(
            f"The page of a {title} review, median", duration(statistics.median(pages))
        )
        yield figure_row(
            f"Its judgements, median and slowest of {_DEALS} deals",
            f"{statistics.median(judged):.2f} s, {max(judged):.2f} s",
        )


def _review(server: Server, game: str, number: int) -> tuple[float, float]:
    """Play a deal, and time its review's two requests."""
    page = Page(Client(server.port), f"/play/{game}")
    page.post("start", deal=f"review {number}")
    while 'id="review-deal"' not in page.html:
        if picks := re.findall(r'id="pick-(..)"', page.html):
            page.post("pass", cards=" ".join(picks[:3]))
        else:
            page.post(page.first_move())
    start = time.perf_counter()
    done(page.client.get(f"{page.path}/deals/1"))
    shown = time.perf_counter()
    if 'id="every-choice"' not in done(page.client.get(f"{page.path}/deals/1?judge=on")).text:
        raise RuntimeError("The judgements did not come")
    return shown - start, time.perf_counter() - shown
