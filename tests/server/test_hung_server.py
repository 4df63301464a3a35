"""One of two servers is frozen behind the recipe for several, and wakes later."""

import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse
from urllib.parse import urlencode

import pytest

from scripts.harness import card_table, eventually
from scripts.postgres import run_sql
from tests.server.friends import Friend, gather
from tests.server.nginx import SEVERAL_SERVERS, VARIABLES, nginx
from tests.server.servers import unix

pytestmark = [pytest.mark.slow, unix]


@contextmanager
def frozen(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


class HalfSent:
    """A POST for which nginx has chosen a server, and whose form it is waiting for."""

    def __init__(self, proxy, friend, path, **form):
        self.form = urlencode(form).encode()
        lines = [
            f"POST {path} HTTP/1.1",
            "Host: cards.example",
            f"Cookie: {friend.client.cookie}",
            "HX-Request: true",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(self.form)}",
            "Expect: 100-continue",
            *["Counts-Once: on"] * ("click" in form),
        ]
        plain = socket.create_connection(("127.0.0.1", proxy.port), timeout=60)
        self.connection = proxy.tls.wrap_socket(plain, server_hostname="127.0.0.1")
        self.connection.sendall("\r\n".join([*lines, "", ""]).encode())
        assert b"100 Continue" in self.connection.recv(100)

    def finish(self):
        with self.connection, HTTPResponse(self.connection) as reply:
            self.connection.sendall(self.form)
            reply.begin()
            return reply.status


def cards_of(friend):
    return len(friend.look().hand.split())


def test_clicks_go_to_the_other_and_nothing_counts_twice(postgres_url, tmp_path):
    with ExitStack() as stack:
        one, other = (stack.enter_context(card_table(postgres_url, **VARIABLES)) for _ in range(2))
        proxy = stack.enter_context(nginx(SEVERAL_SERVERS, tmp_path, one.port, other.port))
        pool = stack.enter_context(ThreadPoolExecutor(8))
        people = [stack.enter_context(closing(proxy.client())) for _ in range(4)]
        page, program, latecomer = gather(people[:3], "table")
        [idler] = gather(people[3:], "table")
        idler = Friend(idler.client, idler.link)

        def to_each_server(friend, path, *forms):
            return [HalfSent(proxy, friend, path, **form) for form in forms]

        clicks = ({"op": "deal", "click": name} for name in ("first", "second"))
        pairs = {
            "clicks": to_each_server(page, page.link, *clicks),
            "posts": to_each_server(program, program.link, *[{"op": "deal"}] * 2),
            "tables": to_each_server(program, "/t", *[{"game": "table", "name": "Ann"}] * 2),
            "waits": to_each_server(idler, idler.link, *[{"op": "wait", "stamp": idler.stamp}] * 2),
        }
        with frozen(one):
            replies = {name: pool.map(HalfSent.finish, pair) for name, pair in pairs.items()}
            for _ in range(10):
                latecomer.do("deal")
            statuses = {name: sorted(pair) for name, pair in replies.items()}
            for _ in range(10):  # so the time-outs were not held against the healthy server
                latecomer.do("deal")
        assert statuses == {
            "clicks": [200, 200],
            "posts": [200, 504],
            "tables": [303, 504],
            "waits": [204, 504],
        }

        other.process.terminate()
        other.process.wait()
        shared = "SELECT count(*) FROM tables WHERE code IS NOT NULL"
        eventually(lambda: cards_of(program) >= 2 and run_sql(postgres_url, shared) >= [(4,)])
        latecomer.do("deal")
        assert [cards_of(friend) for friend in (page, program, latecomer)] == [2, 2, 21]
        assert run_sql(postgres_url, shared) == [(4,)]


def test_when_every_server_is_slow_a_click_waits_for_one(tmp_path):
    with ExitStack() as stack:
        servers = [stack.enter_context(card_table(tmp_path, **VARIABLES)) for _ in range(2)]
        proxy = stack.enter_context(nginx(SEVERAL_SERVERS, tmp_path, *(s.port for s in servers)))
        [ann] = gather([stack.enter_context(closing(proxy.client()))], "table")
        with ThreadPoolExecutor() as pool, frozen(servers[0]), frozen(servers[1]):
            click = pool.submit(ann.send, "deal")
            time.sleep(9)  # each is asked twice, for two seconds
        assert (click.result().status, cards_of(ann)) == (200, 1)
