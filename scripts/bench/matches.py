"""Matches over HTTP: a move with its replies, and the free table while experts think."""

import re
import statistics
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from scripts.bench.measure import (
    Work,
    done,
    duration,
    fresh_server,
    hello_world,
    limit_row,
    ratio_row,
    timed,
)
from scripts.bench.table import flipper
from scripts.harness import Client, Server

_LONG_MATCH = 20  # deals
_SECONDS_BESIDE_EXPERTS = 20


class _Player:
    """Plays whatever legal move the page offers first."""

    def __init__(self, server: Server, game: str, level: str, *, paced: bool = False) -> None:
        self._client, self._path = Client(server.port), f"/play/{game}"
        self._fields = {"paced": "1"} if paced else {}
        self._page = ""
        self.seconds = 0.0  # spent waiting for the server
        self.deals = 0
        self._post("start", level=level, target="1000", deal="bench")

    def move(self) -> bool:
        """Make one decision and fetch the replies. Returns whether it was to play a card."""
        if card := re.search(r'playable[^>]*value="(play:..)"', self._page):
            self._post(card[1])
        elif 'value="pass"' in self._page:
            self._post("pass", cards=" ".join(re.findall(r'id="pick-(..)"', self._page)[:3]))
        elif 'value="bid:3"' in self._page:
            self._post("bid:3")
        elif 'value="next"' in self._page:
            self._post("next")
            self.deals += 1
        else:
            raise RuntimeError("The match ended before the benchmark did")
        return bool(card)

    def _post(self, op: str, **fields: str) -> None:
        number = re.search(r'name="number" value="(\d+)"', self._page)
        fields |= self._fields | {"number": number[1] if number else "0"}
        start = time.perf_counter()
        reply = self._client.post(op, self._path, **fields)
        self.seconds += time.perf_counter() - start
        self._page = done(reply).text
        if 'id="live"' in self._page:
            self._post("step")


def moves() -> Iterator[str]:
    with hello_world() as hello, fresh_server() as server:
        for paced, how in ((False, "at once"), (True, "one at a time")):
            late = _Player(server, "hearts", "casual", paced=paced)
            while late.deals < _LONG_MATCH:
                late.move()
            baseline, early_times, late_times = [], [], []
            for _ in range(12):
                early = _Player(server, "hearts", "casual", paced=paced)
                while not early.deals:
                    early_times += _time_move(early)
                    late_times += _time_move(late)
                    baseline += [timed(hello) for _ in range(5)]
            for when, times in (("deal 1", early_times), (f"past deal {_LONG_MATCH}", late_times)):
                work = f"A Hearts card and the casual replies {how}, {when}, against hello-world"
                yield ratio_row(work, statistics.median(times), statistics.median(baseline), 10)


def _time_move(player: _Player) -> list[float]:
    before = player.seconds
    return [player.seconds - before] if player.move() else []


def beside_experts() -> Iterator[str]:
    with fresh_server() as server, ThreadPoolExecutor() as pool:
        flip, stop = flipper(server), threading.Event()
        alone = _slow_click(flip, 3)
        games = [pool.submit(_keep_playing, server, game, stop) for game in ("hearts", "spades")]
        try:
            beside = _slow_click(flip, _SECONDS_BESIDE_EXPERTS)
        finally:
            stop.set()
        for game in games:
            game.result()
    work = "A flip beside two expert matches, 95th percentile"
    yield limit_row(work, beside * 1000, 100, "ms", f"{duration(alone)} alone")


def _keep_playing(server: Server, game: str, stop: threading.Event) -> None:
    """Reply at once, so that the experts never rest."""
    while not stop.is_set():
        player = _Player(server, game, "expert")
        while not (player.deals or stop.is_set()):
            player.move()


def _slow_click(click: Work, seconds: float) -> float:
    """The 95th percentile of clicks that come 20 ms apart."""
    times, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        times.append(timed(click))
        time.sleep(0.02)
    return statistics.quantiles(times, n=20)[-1]
