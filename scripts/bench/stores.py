"""SQLite beside PostgreSQL, and one server beside two."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle

from scripts import postgres
from scripts.bench.measure import done, duration, figure_row, medians, ratio_row, slowest, timed
from scripts.bench.pages import Page, following, seated
from scripts.bench.table import flipper
from scripts.harness import Client, Server, card_table

_TABLES = 8
_MOVES_EACH = 30  # less than a deal
_PAUSE = 0.03  # seconds in which every page's next request comes to be held


def rows() -> Iterator[str]:
    if not postgres.find_programs():
        yield figure_row("PostgreSQL is not installed", "")
        return
    with postgres.cluster() as cluster, tempfile.TemporaryDirectory() as folder:
        stores = {"SQLite": folder, "PostgreSQL": cluster.new_database()}
        with card_table(stores["PostgreSQL"]) as flushed, card_table(folder) as unflushed:
            flips = medians(flipper(flushed), flipper(unflushed), rounds=50)
        work = "A flip on PostgreSQL, which survives a power cut, against SQLite, where it may not"
        yield ratio_row(work, *flips)
        for name, data in stores.items():
            with _servers(data, 1) as servers:
                yield _throughput(f"one server on {name}", servers)
            with _servers(data, 2) as servers:
                yield _delay(name, servers)
                yield _throughput(f"two servers on {name}", servers)


@contextmanager
def _servers(data: str, count: int) -> Iterator[list[Server]]:
    with ExitStack() as stack:
        yield [stack.enter_context(card_table(data)) for _ in range(count)]


def _delay(store: str, servers: Sequence[Server]) -> str:
    with _tables(servers, 3) as tables:
        delays = [seconds for table in tables for seconds in _play(servers, table, _PAUSE)]
    work = f"A move reaches the players on another server, on {store}, 95% within"
    return figure_row(work, duration(slowest(delays)))


def _throughput(setting: str, servers: Sequence[Server]) -> str:
    with _tables(servers, _TABLES) as tables, ThreadPoolExecutor(_TABLES) as pool:
        seconds = timed(lambda: list(pool.map(partial(_play, servers, pause=0), tables)))
    work = f"Moves, each sent on to four pages, with {setting}"
    return figure_row(work, f"{_TABLES * _MOVES_EACH / seconds:.0f} a second")


@contextmanager
def _tables(servers: Sequence[Server], count: int) -> Iterator[list[list[Page]]]:
    """Matches whose pages are following them, with neighbours on different servers."""
    tables = [seated(servers[0], "spades", 4) for _ in range(count)]
    pages = [page for table in tables for page in table]
    for page, server in zip(pages, cycle(servers)):
        page.client = Client(server.port, page.client.cookie)
    with following(pages):
        yield tables


def _play(servers: Sequence[Server], table: Sequence[Page], pause: float) -> list[float]:
    """For each move, the seconds until every page had it."""
    clicks = [Client(s.port, page.client.cookie) for page, s in zip(table, cycle(servers))]
    delays = []
    for _ in range(_MOVES_EACH):
        time.sleep(pause)
        [(seat, op)] = [(n, op) for n, page in enumerate(table) if (op := page.first_move())]
        for page in table:
            page.has_news.clear()
        sent = time.perf_counter()
        done(clicks[seat].post(op, table[seat].path, number=table[seat].number, paced="1"))
        if not all(page.has_news.wait(60) for page in table):
            raise RuntimeError("A move did not reach everyone")
        delays.append(max(page.arrived_at for page in table) - sent)
    return delays
