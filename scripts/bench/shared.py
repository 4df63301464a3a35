"""Tables of four, beside the release: what a move costs, and how many tables a server carries."""

import asyncio
import random
import statistics
import time
from collections.abc import Iterator

from cardcore.hosting.server import allow_connections
from scripts.bench.measure import (
    RELEASE,
    cpu_seconds,
    duration,
    figure_row,
    fresh_server,
    megabytes,
    ratio_row,
    slowest,
)
from scripts.bench.seats import Seat, move, new_table
from scripts.harness import Server

_BETWEEN_MOVES = 5  # seconds
_PROMPT = 0.15  # seconds, within which 95% of moves must arrive
_FEWEST, _GROWTH = 30, 1.1  # tables to begin with, and the step


def cost() -> Iterator[str]:
    with fresh_server() as today, fresh_server(RELEASE) as release:
        for plain, whose in ((False, "four pages"), (True, "four programs that send no parts")):
            (cpu, size), (old_cpu, old_size) = asyncio.run(_costs([today, release], plain=plain))
            yield ratio_row(f"CPU for a move sent to {whose}, against {RELEASE}", cpu, old_cpu)
            yield figure_row(
                "Each of those updates, median", f"{size:.1f} KB", f"{old_size:.1f} KB"
            )


async def _costs(servers: list[Server], *, plain: bool) -> list[tuple[float, float]]:
    """The servers take turns, a move at each of five tables, through two deals."""
    tables = [[await new_table(server, plain=plain) for _ in range(5)] for server in servers]
    spent, sizes = [0.0 for _ in servers], [list[int]() for _ in servers]
    for _ in range(120):
        for n, server in enumerate(servers):
            before = cpu_seconds(server)
            for table in tables[n]:
                await move(table)
                await asyncio.sleep(0.01)  # until every page's next request is held
                sizes[n] += [seat.size for seat in table]
            spent[n] += cpu_seconds(server) - before
    await _close([table for some in tables for table in some])
    return [
        (cpu * 4 / len(s), statistics.median(s) / 1000) for cpu, s in zip(spent, sizes, strict=True)
    ]


def capacity() -> Iterator[str]:
    allow_connections()
    found = []
    for release in ("", RELEASE):
        with fresh_server(release) as server:
            found.append(asyncio.run(_most_tables(server)))
    (most, memory, delay, rate), (old_most, old_memory, old_delay, old_rate) = found
    work = f"Most tables of four at which 95% of moves arrive within 150 ms, against {RELEASE}"
    yield f"| {work} | {most} | {old_most} | {most / old_most:.2f} × |"
    yield figure_row("The server's memory then", f"{memory:.0f} MB", f"{old_memory:.0f} MB")
    yield figure_row(
        "With half as many tables again, 95% within", duration(delay), duration(old_delay)
    )
    yield figure_row("Moves a second then", f"{rate:.0f}", f"{old_rate:.0f}")


async def _most_tables(server: Server) -> tuple[int, float, float, float]:
    """Tables are added until moves are late twice running, and then half as many again."""
    tables: list[list[Seat]] = []
    wanted, most, memory, misses = _FEWEST, 0, 0.0, 0
    while misses < 2:
        tables += [await new_table(server) for _ in range(wanted - len(tables))]
        delay, _ = await _play(tables)
        misses = misses + 1 if delay > _PROMPT else 0
        if not misses:
            most, memory, wanted = wanted, megabytes(server), round(wanted * _GROWTH)
    tables += [await new_table(server) for _ in range(most * 3 // 2 - len(tables))]
    overloaded = await _play(tables)
    await _close(tables)
    return most, memory, *overloaded


async def _play(tables: list[list[Seat]]) -> tuple[float, float]:
    """Three moves each, from a random start. Returns the 95th percentile, and moves a second."""
    start, rng = time.monotonic() + 1, random.Random(len(tables))

    async def play(table: list[Seat], first: float) -> list[float]:
        delays = []
        for turn in range(3):
            await asyncio.sleep(first + turn * _BETWEEN_MOVES - time.monotonic())
            delays.append(await move(table))
        return delays

    played = await asyncio.gather(*(play(t, start + rng.random() * _BETWEEN_MOVES) for t in tables))
    delays = [delay for some in played for delay in some]
    return slowest(delays), len(delays) / (time.monotonic() - start)


async def _close(tables: list[list[Seat]]) -> None:
    await asyncio.gather(*(seat.close() for table in tables for seat in table))
