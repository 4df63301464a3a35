"""The free table over HTTP: a click's time, at scale too, and the bytes on the wire."""

import random
import re
import statistics
import tempfile
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from cardcore.freetable.felt import MOST_PILES
from cardcore.freetable.scores import LARGEST, MOST_SCORES
from cardcore.service.companies import MOST_TABLES
from scripts.bench.measure import (
    RELEASE,
    Work,
    done,
    figure_row,
    fresh_server,
    hello_world,
    medians,
    megabytes,
    ratio_row,
    timed,
)
from scripts.bench.pages import stamp_in
from scripts.harness import Client, Server, card_table

_TABLES = 10_000
_ACTIONS = 5_000


def flipper(server: Server, packs: int = 1, *, plain: bool = False, cookie: str = "") -> Work:
    """Deal 13 cards to a new visitor, or the cookie's, and return the click that flips any one.

    It sends what the page's scripts do, unless ``plain``.
    """
    client, rng = Client(server.port, cookie), random.Random(0)
    done(client.post("pack", packs=str(packs)))
    replies = deque([done(client.post("deal:13"))], maxlen=1)
    ops = re.findall(r"flip:\w+", replies[0].text)

    def flip() -> None:
        fields = {} if plain else {"stamp": stamp_in(replies[0].text), "click": str(rng.random())}
        replies.append(done(client.post(rng.choice(ops), **fields)))

    return flip


def flips() -> Iterator[str]:
    with hello_world() as hello, fresh_server() as server, fresh_server(RELEASE) as release:
        works = flipper(server), flipper(server, plain=True), flipper(release, plain=True), hello
        flip, plain, old, baseline = medians(*works, rounds=150)
        large, small = medians(flipper(server, 8), flipper(server), rounds=50)
    yield ratio_row("A stored flip in a 13-card hand, against hello-world", flip, baseline)
    yield ratio_row("That flip from a program that sends no stamp", plain, baseline)
    yield ratio_row(f"That flip on {RELEASE}", old, baseline)
    yield ratio_row("That flip with eight packs in the deck, against one pack", large, small)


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


def seats() -> Iterator[str]:
    """A flip at one's own table, for someone with a seat at as many large tables as can be."""
    with fresh_server() as server:
        host = Client(server.port)
        paths = [_fill(server, host, payments=1) for _ in range(MOST_TABLES)]
        seated, alone = flipper(server, cookie=host.cookie), flipper(server)
        work = f"A flip with seats at {MOST_TABLES} large tables"
        yield ratio_row(f"{work}, against none", *medians(seated, alone, rounds=20))
        times = []
        for _ in range(20):
            for path in paths:
                done(host.post("link", path))
            alone()  # neither of the two is the first after those
            times.append((timed(seated), timed(alone)))
        yield ratio_row(
            f"{work} that have all moved", *map(statistics.median, zip(*times, strict=True))
        )


def weight() -> Iterator[str]:
    with fresh_server() as server:
        client = Client(server.port)
        page = done(client.get("/"))
        files = set(re.findall(r'/static/[^"#]+', page.text))
        replies = [page, *(done(client.get(path)) for path in files), done(client.post("deal"))]
        yield figure_row("A first visit and card", f"{sum(r.size for r in replies) / 1000:.1f} KB")
        yield figure_row("A 13-card reply", f"{done(client.post('deal:12')).size / 1000:.1f} KB")


def largest() -> Iterator[str]:
    """How far the database grows for one table that is as large as a table can be."""
    with tempfile.TemporaryDirectory() as name:
        folder, sizes = Path(name), []
        for is_filled in (False, True):
            with card_table(folder) as server:
                if is_filled:
                    _fill(server, Client(server.port), payments=120)
            sizes.append(sum(file.stat().st_size for file in folder.iterdir()))
    work = "The largest free table on disk, with its 100 steps of undo"
    yield figure_row(work, f"{(sizes[1] - sizes[0]) / 1e6:.1f} MB")


def _fill(server: Server, host: Client, payments: int) -> str:
    """The path of a table of eight, with 432 cards out, every pile and score, and wide names."""
    names = [chr(ord("\N{GRINNING FACE}") + n) * 24 for n in range(MOST_SCORES)]
    path = host.post("", "/t", game="table", name=names[0]).headers["Location"]
    for name in names[1:8]:
        done(Client(server.port).post("join", path, name=name))
    done(host.post("pack", path, packs="8", jokers="2"))
    hand = done(host.post(f"deal:{MOST_PILES}", path)).text  # a pile from a hand bears a name
    for n, card in enumerate(re.findall(r'id="hand-(\w+)"', hand)):
        x, y = f"{n % 13 * 7 + 10.01}", f"{n // 13 * 12.6 + 10.01}"
        done(host.post("move:column", path, card=card, side="down", x=x, y=y))
    done(host.post("deal_all:41", path, side="down"))
    done(host.post("order", path, ordering="own"))
    for name in names:
        done(host.post("line", path, label=name, amount=str(LARGEST // 2)))
    for _ in range(payments):
        done(host.post(f"pay:{names[0]}", path, line=names[1], amount="1000000"))
    return path
