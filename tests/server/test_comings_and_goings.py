"""Random joins, leaves, moves and restarts, under two gunicorn workers."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from random import Random

import pytest

from scripts.harness import Client, eventually
from tests.server.friends import gather, records
from tests.server.servers import gunicorn, unix

pytestmark = [pytest.mark.slow, unix]

TABLES, MOVES = 3, 4 + 52


class Evening:
    def __init__(self, stored, tables):
        self.stored, self.tables = stored, tables
        self.logs = {table[0].link: [] for table in tables}
        self.answered = {link: [] for link in self.logs}
        self.ops = set()

    def attend(self, friend, seat, port, is_over, rng):
        friend.client = Client(port, friend.client.cookie)
        with suppress(OSError, HTTPException):  # the server has been killed
            while not is_over.wait(rng.uniform(0, 0.03)):
                is_seated = friend.find('id="(hand|next)"')
                usual = (friend.move or "wait") if is_seated else rng.choice(["join", "wait"])
                op = "leave" if rng.random() < 0.04 else usual
                # A second click on one page must not count.
                html, replies = friend.html, []
                for _ in range(rng.choice([1, 1, 2])):
                    friend.html = html
                    replies.append((friend.wait() if op == "wait" else friend.send(op)).status)
                assert set(replies) <= {200, 204, 409}
                if 200 in replies:
                    self.ops.add(op.partition(":")[0])
                if op.startswith(("bid", "play")):
                    self.answered[friend.link] += [(seat, op.partition(":")[2])] * replies.count(
                        200
                    )

    def progress(self):
        """How many moves of the first deals are stored. None may ever be taken back."""
        for link, before in self.logs.items():
            self.logs[link] = self.stored.game(link).moves
            assert self.logs[link][: len(before)] == before
        return sum(min(len(log), MOVES) for log in self.logs.values())

    def play_until(self, moves, server, rng):
        is_over = threading.Event()
        with ThreadPoolExecutor(4 * TABLES) as pool:
            people = [
                pool.submit(self.attend, friend, seat, server.port, is_over, Random(rng.random()))
                for table in self.tables
                for seat, friend in enumerate(table)
            ]
            try:
                eventually(lambda: self.progress() >= moves or any(p.done() for p in people), 120)
                time.sleep(rng.uniform(0, 0.02))
            finally:
                is_over.set()
                os.killpg(server.process.pid, rng.choice([signal.SIGKILL] * 3 + [signal.SIGTERM]))
            for person in people:
                person.result()


def test_no_card_or_move_is_lost_or_doubled(data, either_store):
    rng = Random(1)
    with gunicorn(data) as server:
        tables = [gather([Client(server.port) for _ in range(4)], "spades") for _ in range(TABLES)]
        for table in tables:
            table[0].do("start")
    with records(either_store) as stored:
        evening = Evening(stored, tables)
        for moves in [*sorted(rng.sample(range(TABLES * MOVES), 5)), TABLES * MOVES]:
            with gunicorn(data) as server:
                evening.play_until(moves, server, rng)
        for link, answered in evening.answered.items():
            made = stored.first_deal(link)
            assert (len(made), len(set(answered))) == (MOVES, len(answered))
            assert set(answered) <= set(made)
    assert evening.ops >= {"join", "leave", "wait", "play"}
