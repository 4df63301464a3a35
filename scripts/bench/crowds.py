"""Many people at once: passing to the experts, playing with friends, and leaving pages open."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from scripts.bench.measure import (
    done,
    duration,
    figure_row,
    fresh_server,
    medians,
    megabytes,
    ratio_row,
    slowest,
    timed,
)
from scripts.bench.pages import Page, following, seated
from scripts.bench.table import flipper
from scripts.harness import Client, Server

_ARRIVING = 3  # seconds over which people start
_PICKING = 5  # seconds that each takes to pass
_TABLES = 200
_BETWEEN_MOVES = 5
_MOVES_EACH = 8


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


@contextmanager
def _open_tables() -> Iterator[tuple[Server, list[list[Page]]]]:
    """A server on which every seat of every table has a page that is following it."""
    with fresh_server() as server:
        tables = [seated(server, "spades", 4) for _ in range(_TABLES)]
        with following([page for table in tables for page in table]):
            yield server, tables


def busy_tables() -> Iterator[str]:
    with _open_tables() as (server, tables), ThreadPoolExecutor(_TABLES) as pool:
        start = time.monotonic() + 3
        starts = [start + _BETWEEN_MOVES * n / _TABLES for n in range(_TABLES)]
        updates = [
            each for some in pool.map(partial(_play, server), tables, starts) for each in some
        ]
        memory = megabytes(server)
    work = f"{_TABLES} tables of four, each moving every {_BETWEEN_MOVES} s"
    delay = slowest([seconds for seconds, _ in updates])
    yield figure_row(f"{work}: a move reaches the other three, 95% within", duration(delay))
    yield figure_row("The server's memory then", f"{memory:.0f} MB")
    yield figure_row("The largest of those updates", f"{max(s for _, s in updates) / 1000:.1f} KB")


def _play(server: Server, table: list[Page], start: float) -> list[tuple[float, int]]:
    """For each move, the seconds until the last of the others had it, and its size."""
    updates, hands = [], Client(server.port)
    for turn in range(_MOVES_EACH):
        time.sleep(max(start + turn * _BETWEEN_MOVES - time.monotonic(), 0))
        [(mover, op)] = [(page, op) for page in table if (op := page.first_move())]
        for page in table:
            page.has_news.clear()
        hands.cookie, sent = mover.client.cookie, time.perf_counter()
        done(hands.post(op, mover.path, number=mover.number, paced="1"))
        if not all(page.has_news.wait(60) for page in table):
            raise RuntimeError("A move did not reach everyone")
        others = [page for page in table if page is not mover]
        updates.append((max(p.arrived_at for p in others) - sent, max(p.size for p in others)))
    return updates


def idle_pages() -> Iterator[str]:
    with _open_tables() as (server, tables), fresh_server() as empty:
        time.sleep(3)
        crowded, alone = medians(flipper(server), flipper(empty), rounds=250)
    work = f"A flip with {sum(map(len, tables))} pages open and idle, against one with none"
    yield ratio_row(work, crowded, alone)
