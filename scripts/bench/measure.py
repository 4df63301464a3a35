"""Interleaved timing, and the rows that report it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from scripts.harness import ROOT, Client, Reply, Server, check_out, running

RELEASE = "aebb8d4"  # the commit that shared moves are set beside

Work = Callable[[], object]


def timed(work: Work) -> float:
    """Seconds for one call."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works: Work, rounds: int, burst: int = 20) -> list[float]:
    """Each work's median seconds. They take turns in bursts, so that drift hits all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, taken in zip(works, times, strict=True):
            taken += [timed(work) for _ in range(burst)]
    return [statistics.median(taken) for taken in times]


def duration(seconds: float) -> str:
    """A time in a unit that suits it."""
    if seconds < 1e-6:
        return f"{seconds * 1e9:.0f} ns"
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-4 else f"{seconds * 1e3:.2f} ms"


def ratio_row(work: str, seconds: float, baseline: float) -> str:
    """A time beside its baseline."""
    return f"| {work} | {duration(seconds)} | {duration(baseline)} | {seconds / baseline:.2f} × |"


def figure_row(work: str, figure: str, baseline: str = "") -> str:
    """A figure that is no ratio."""
    return f"| {work} | {figure} | {baseline} | |"


def slowest(times: Sequence[float]) -> float:
    """The 95th percentile."""
    return statistics.quantiles(times, n=20)[-1]


def megabytes(server: Server) -> float:
    """The resident memory of the server's own process."""
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    return int(kibibytes) * 1024 / 1e6


def cpu_seconds(server: Server) -> float:
    """The processor time that the server's own process has had. This needs Linux."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def done(reply: Reply) -> Reply:
    """Return the reply. Raises unless it was a success, since a refusal is quicker."""
    if reply.status != 200:
        raise RuntimeError(f"The server answered {reply.status}")
    return reply


@contextmanager
def fresh_server(release: str = "") -> Iterator[Server]:
    """Card Table on an empty database: this code, or that commit's."""
    with tempfile.TemporaryDirectory() as folder:
        code = check_out(release, Path(folder)) if release else ROOT
        with running([sys.executable, "app.py", "--port=0", "--data-dir", folder], code) as server:
            yield server


@contextmanager
def hello_world() -> Iterator[Work]:
    """The baseline: a POST to the least that Flask can do on waitress."""
    with running([sys.executable, "-m", "scripts.bench.hello"]) as server:
        client = Client(server.port)
        yield lambda: done(client.post("hello", "/"))
