"""The free table over HTTP: a click's time, at scale too, and the bytes on the wire."""

import re
from collections.abc import Iterator

from scripts.bench.measure import (
    Work,
    done,
    figure_row,
    fresh_server,
    hello_world,
    medians,
    megabytes,
    ratio_row,
)
from scripts.harness import Client, Server

_TABLES = 10_000
_ACTIONS = 5_000


def flipper(server: Server, packs: int = 1) -> Work:
    """Deal a new visitor 13 cards, and return the click that flips one of them."""
    client = Client(server.port)
    done(client.post("pack", packs=str(packs)))
    op = re.findall(r"flip:\w+", done(client.post("deal:13")).text)[6]
    return lambda: done(client.post(op))


def flips() -> Iterator[str]:
    with hello_world() as hello, fresh_server() as server:
        flip, baseline, large = medians(flipper(server), hello, flipper(server, 8), rounds=200)
    yield ratio_row("A stored flip in a 13-card hand, against hello-world", flip, baseline)
    yield ratio_row("That flip with eight packs in the deck, against one pack", large, flip)


def scale() -> Iterator[str]:
    with fresh_server() as empty, fresh_server() as crowded, fresh_server() as worn:
        client = Client(crowded.port)
        for _ in range(_TABLES):
            client.cookie = ""
            done(client.post("deal:13"))
        flip_worn = flipper(worn)
        for _ in range(_ACTIONS):
            flip_worn()
        new, many, old = medians(flipper(empty), flipper(crowded), flip_worn, rounds=100)
        yield ratio_row(f"A flip among {_TABLES:,} tables, against a new one", many, new)
        yield ratio_row(f"A flip after {_ACTIONS:,} actions, against a new one", old, new)
        work, idle = (
            f"Server memory with {_TABLES:,} tables",
            f"{megabytes(empty):.0f} MB with one",
        )
        yield figure_row(work, f"{megabytes(crowded):.0f} MB", idle)


def weight() -> Iterator[str]:
    with fresh_server() as server:
        client = Client(server.port)
        page = done(client.get("/"))
        files = set(re.findall(r'/static/[^"#]+', page.text))
        replies = [page, *(done(client.get(path)) for path in files), done(client.post("deal"))]
        yield figure_row("A first visit and card", f"{sum(r.size for r in replies) / 1000:.1f} KB")
        yield figure_row("A 13-card reply", f"{done(client.post('deal:12')).size / 1000:.1f} KB")
