"""How long a deal's review takes to appear and to be judged, and what many cost other people."""

import re
import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from scripts.bench.measure import done, duration, figure_row, fresh_server, ratio_row, timed
from scripts.bench.pages import Page
from scripts.harness import Client, Server

_DEALS = 8
_FLOOD = 30  # reviews
_ROUNDS = 3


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


def flood() -> Iterator[str]:
    """One visitor asks for many reviews at once, and three others want a move, a hint and one."""
    rounds = [(_during(0), _during(_FLOOD), _during(_FLOOD, hangs_up=True)) for _ in range(_ROUNDS)]
    quiet, *floods = (
        [statistics.median(times) for times in zip(*case, strict=True)]
        for case in zip(*rounds, strict=True)
    )
    works = ("The experts' replies to a card", "A hint", "A review")
    for how, times in zip(("waits for", "hangs up on"), floods, strict=True):
        for work, seconds, baseline in zip(works, times, quiet, strict=True):
            yield ratio_row(f"{work} while another {how} {_FLOOD} reviews", seconds, baseline)


def _during(reviews: int, *, hangs_up: bool = False) -> list[float]:
    with fresh_server() as server, ThreadPoolExecutor() as pool:
        greedy = _played(server, "hearts", "flood", reviews, target="1000")
        player, pupil = (Page(Client(server.port), "/play/spades") for _ in range(2))
        player.post("start", deal="player", level="expert")
        player.post("bid:3")
        pupil.post("start", deal="pupil")
        pupil.post("bid:3")
        reader = _played(server, "hearts", "reader")
        clients = [Client(server.port, greedy.client.cookie) for _ in range(reviews)]
        for deal, client in enumerate(clients, 1):
            client.begin_get(f"{greedy.path}/deals/{deal}?judge=on")
            if hangs_up:
                client.close()
        done(Client(server.port).get("/healthz"))  # answered once the server has taken them all in

        def hint() -> None:
            while "Hint: " not in pupil.client.post("hint", pupil.path).text:
                pass

        works = (lambda: player.post(player.first_move()), hint, lambda: _judge(reader))
        return list(pool.map(timed, works))


def _played(server: Server, game: str, name: str, deals: int = 1, **rules: str) -> Page:
    """The page of someone who has played so many deals."""
    page = Page(Client(server.port), f"/play/{game}")
    page.post("start", deal=name, **rules)
    for deal in range(deals):
        if deal:
            page.post("next")
        while 'id="review-deal"' not in page.html:
            if picks := re.findall(r'id="pick-(..)"', page.html):
                page.post("pass", cards=" ".join(picks[:3]))
            else:
                page.post(page.first_move())
    return page


def _judge(page: Page) -> None:
    """Ask for the first deal's judgements until they come, as its page does."""
    while 'id="every-choice"' not in done(page.client.get(f"{page.path}/deals/1?judge=on")).text:
        pass


def _review(server: Server, game: str, number: int) -> tuple[float, float]:
    """Play a deal, and time its review's two requests."""
    page = _played(server, game, f"review {number}")
    return timed(lambda: done(page.client.get(f"{page.path}/deals/1"))), timed(lambda: _judge(page))
