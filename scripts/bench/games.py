"""What a click costs in each game, beside one in Hearts."""

import re
import statistics
import time
from collections.abc import Iterator

from cardcore.games import GAMES
from scripts.bench.measure import done, fresh_server, ratio_row
from scripts.harness import Client, Server

_CLICKS = 150  # in each game
_OFFER = r'<button [^>]*class="(?![^"]*barred)([^"]*)"[^>]*value="((?:play|pick|bid|ask):[^"]+)"'


class _Player:
    """Plays match after match, always making the first move that the page offers."""

    def __init__(self, server: Server, game: str) -> None:
        self._client, self._path, self._page = Client(server.port), f"/play/{game}", ""
        self._post("start")

    def click(self) -> float:
        """The seconds that the next move takes, without the computer's replies."""
        while not (op := self._offer()):
            if 'value="pass"' in self._page:
                self._post("pass", cards=" ".join(re.findall(r'id="pick-(..)"', self._page)[:3]))
            else:
                self._post("next" if 'value="next"' in self._page else "start")
        seat = re.search(r'name="seat" value="(\d)"', self._page)
        start = time.perf_counter()
        self._post(op, paced="1", seat=seat[1] if seat else "")
        seconds = time.perf_counter() - start
        if 'id="live"' in self._page:
            self._post("continue")
        return seconds

    def _offer(self) -> str:
        """A button comes before the hand, in which only a playable card counts."""
        offers = re.findall(_OFFER, self._page)
        legal = [op for classes, op in offers if "playable" in classes or "card" not in classes]
        return next((op for op in legal if op != "play:draw"), legal[0] if legal else "")

    def _post(self, op: str, **fields: str) -> None:
        number = re.search(r'name="number" value="(\d+)"', self._page)
        reply = self._client.post(op, self._path, number=number[1] if number else "0", **fields)
        self._page = done(reply).text


def clicks() -> Iterator[str]:
    with fresh_server() as server:
        players = {game.words.title: _Player(server, name) for name, game in GAMES.items()}
        rounds = [{title: each.click() for title, each in players.items()} for _ in range(_CLICKS)]
    (first, baseline), *others = [
        (title, statistics.median(each[title] for each in rounds)) for title in players
    ]
    for title, median in others:
        yield ratio_row(f"A click in {title}, against one in {first}", median, baseline)
