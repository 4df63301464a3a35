"""Many people at once: passing to the experts and leaving pages open."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from cardcore.hosting.server import allow_connections
from scripts.bench.measure import (
    duration,
    figure_row,
    fresh_server,
    medians,
    ratio_row,
    slowest,
    timed,
)
from scripts.bench.pages import Page, following, seated
from scripts.bench.table import flipper
from scripts.harness import Client, Server

_ARRIVING = 3  # seconds over which people start
_PICKING = 5  # seconds that each takes to pass
_TABLES = 500


def passing_to_experts() -> Iterator[str]:
    for people in (40, 150):
        with fresh_server() as server, ThreadPoolExecutor(people) as pool:
            flip, health = flipper(server), partial(Client(server.port).get, "/healthz")
            delays = [_ARRIVING * n / people for n in range(people)]
            passes = [pool.submit(_start_and_pass, server, delay) for delay in delays]
            flips, checks = [], []
            while not all(each.done() for each in passes):
                flips.append(timed(flip))
                checks.append(timed(health))
                time.sleep(0.02)
            waits = [each.result() for each in passes]
        work = f"{people} people pass to Hearts experts: new cards, 95% within"
        yield figure_row(work, duration(slowest(waits)))
        yield figure_row("A flip meanwhile, 95% within", duration(slowest(flips)))
        yield figure_row("`/healthz` meanwhile, 95% within", duration(slowest(checks)))


def _start_and_pass(server: Server, delay: float) -> float:
    """Seconds from the pass to the new cards, at the normal speed. Any error is raised."""
    time.sleep(delay)
    page = Page(Client(server.port), "/play/hearts")
    page.post("start", level="expert", paced="1")
    time.sleep(_PICKING)
    start = time.perf_counter()
    page.post("pass", cards=" ".join(re.findall(r'id="pick-(..)"', page.html)[:3]), paced="1")
    while "passed you" not in page.html:
        page.wait()
    return time.perf_counter() - start


def idle_pages() -> Iterator[str]:
    allow_connections()
    with fresh_server() as server, fresh_server() as empty:
        pages = [page for _ in range(_TABLES) for page in seated(server, "spades", 4)]
        with following(pages):
            time.sleep(3)
            crowded, alone = medians(flipper(server), flipper(empty), rounds=250)
    yield ratio_row(
        f"A flip with {len(pages):,} pages open and idle, against one with none", crowded, alone
    )
