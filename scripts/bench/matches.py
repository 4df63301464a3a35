"""A match over HTTP: a move with its replies."""

import re
import statistics
import time
from collections.abc import Iterator

from scripts.bench.measure import (
    done,
    fresh_server,
    hello_world,
    ratio_row,
    timed,
)
from scripts.harness import Client, Server

_LONG_MATCH = 20  # deals


class _Player:
    """Plays whatever legal move the page offers first."""

    def __init__(self, server: Server, *, paced: bool) -> None:
        self._client, self._path = Client(server.port), "/play/hearts"
        self._fields = {"paced": "1"} if paced else {}
        self._page = ""
        self.seconds = 0.0  # spent waiting for the server
        self.deals = 0
        self._post("start", target="1000", deal="bench")

    def move(self) -> bool:
        """Make one decision and fetch the replies. Returns whether it was to play a card."""
        if card := re.search(r'playable[^>]*value="(play:..)"', self._page):
            self._post(card[1])
        elif 'value="pass"' in self._page:
            self._post("pass", cards=" ".join(re.findall(r'id="pick-(..)"', self._page)[:3]))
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
            late = _Player(server, paced=paced)
            while late.deals < _LONG_MATCH:
                late.move()
            baseline, early_times, late_times = [], [], []
            for _ in range(12):
                early = _Player(server, paced=paced)
                while not early.deals:
                    early_times += _time_move(early)
                    late_times += _time_move(late)
                    baseline += [timed(hello) for _ in range(5)]
            for when, times in (("deal 1", early_times), (f"past deal {_LONG_MATCH}", late_times)):
                work = f"A Hearts card and the casual replies {how}, {when}, against hello-world"
                yield ratio_row(work, statistics.median(times), statistics.median(baseline))


def _time_move(player: _Player) -> list[float]:
    before = player.seconds
    return [player.seconds - before] if player.move() else []
