"""64 clients at once against real servers, and a server that is killed in mid-play."""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from threading import Barrier

import pytest

from scripts.harness import Client, card_table, eventually
from tests.helpers import ALL_CODES
from tests.server.friends import gather
from tests.server.servers import gunicorn, unix

pytestmark = pytest.mark.slow

CLIENTS = 64


@pytest.fixture(params=[card_table, pytest.param(gunicorn, marks=unix)])
def server(request, data):
    with request.param(data) as running:
        yield running


def face_up(reply):
    return re.findall(r'data-card="(..)"', reply.text)


def in_deck(reply):
    return int(re.search(r'data-count="(\d+)"', reply.text)[1])


def all_at_once(server, cookie, play):
    start = Barrier(CLIENTS)

    def visit(_):
        with closing(Client(server.port, cookie)) as client:
            start.wait()
            return play(client)

    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(visit, range(CLIENTS)))


def test_a_crowd_on_one_table(server):
    with closing(Client(server.port)) as owner:
        owner.get()
        replies = all_at_once(server, owner.cookie, lambda client: client.post("deal"))
        assert sorted(reply.status for reply in replies) == [200] * 52 + [409] * 12
        assert sorted(in_deck(reply) for reply in replies if reply.status == 200) == list(range(52))
        assert sorted(face_up(owner.get())) == sorted(ALL_CODES)


def test_a_crowd_on_their_own_tables(server):
    def play(client):
        replies = [client.get(), *(client.post("deal:13") for _ in range(4)), client.get()]
        assert [reply.status for reply in replies] == [200] * 6
        return [in_deck(reply) for reply in replies], sorted(face_up(replies[-1]))

    expected = [52, 39, 26, 13, 0, 0], sorted(ALL_CODES)
    assert all_at_once(server, "", play) == [expected] * CLIENTS


def test_a_crowd_plays_one_move_of_one_match(server):
    with closing(Client(server.port)) as owner:
        owner.post("start", "/play/spades")
    replies = all_at_once(
        server, owner.cookie, lambda c: c.post("bid:3", "/play/spades", number="1")
    )
    assert sorted(reply.status for reply in replies) == [200] + [409] * (CLIENTS - 1)


def test_a_crowd_wants_the_last_three_seats(server):
    [host] = gather([Client(server.port)], "hearts")
    replies = all_at_once(server, "", lambda client: client.post("join", host.link, name="Guest"))
    assert sorted(reply.status for reply in replies) == [200] * 3 + [409] * (CLIENTS - 3)
    assert len(host.look().soup.select(".chair.taken")) == 4


def test_every_acknowledged_action_survives_sigkill(data):
    rng = random.Random(1)
    cookies, acknowledged = [f"cardtable={n:048x}" for n in range(4)], [52] * 4

    def after(left):
        return left - 1 if left else 52

    def play(port, n):
        with closing(Client(port, cookies[n])) as client, suppress(OSError, HTTPException):
            for _ in range(5000):
                reply = client.post("deal" if acknowledged[n] else "reset")
                assert in_deck(reply) == after(acknowledged[n])
                acknowledged[n] = in_deck(reply)
            pytest.fail("The server was never killed")

    history = set()
    for _ in range(10):
        with card_table(data) as server, ThreadPoolExecutor() as pool:
            for n, cookie in enumerate(cookies):
                with closing(Client(server.port, cookie)) as client:
                    page = client.get()
                # The one action that was in flight may have been stored too.
                assert in_deck(page) in (acknowledged[n], after(acknowledged[n]))
                assert len(set(face_up(page))) == 52 - in_deck(page)
                acknowledged[n] = in_deck(page)
            history.add(tuple(acknowledged))
            players = [pool.submit(play, server.port, n) for n in range(4)]
            eventually(lambda: tuple(acknowledged) not in history)
            time.sleep(rng.uniform(0, 0.15))
            server.process.kill()
            for player in players:
                player.result()
    assert len(history) > 3
