"""The server's own loop and threads, under an app that does nothing but wait."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from cardcore.hosting import server as serving
from cardcore.hosting.threads import FOR_CLICKS
from cardcore.service.holds import Holds
from scripts.harness import Client, eventually


class Site:
    def __init__(self):
        self.holds, self.database, self.waiting = Holds(), threading.Event(), []
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.server = serving.Server(self, listener, self.holds)
        self.threads = self.server.task_dispatcher
        self.loop = threading.Thread(target=self.server.run)
        self.loop.start()

    def __call__(self, environ, respond):
        path = environ["PATH_INFO"]
        if path.startswith("/hold"):
            with self.holds.hold(path) as hold:
                self.waiting.append(hold)
                hold.sleep(60)
        elif path == "/stuck":
            self.waiting.append(path)
            self.database.wait(60)
        respond("200 OK", [])
        return [b"x" * 9_000_000 if path == "/large" else path.encode()]

    def ask(self, *paths):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        connection.sendall("".join(f"GET {p} HTTP/1.1\r\nHost: a\r\n\r\n" for p in paths).encode())
        return connection

    def get(self, path):
        with closing(Client(self.port)) as client:
            return client.get(path).text

    def close(self):
        self.server.stop()
        self.loop.join()
        self.threads.shutdown()
        serving.wasyncore.close_all(self.server._map)


@pytest.fixture
def site():
    with closing(Site()) as running:
        yield running


def read_until(connection, end):
    received = b""
    while not received.endswith(end):
        received += connection.recv(4096) or pytest.fail(f"Closed after {received}")
    return received


def test_held_requests_get_threads_of_their_own_and_cost_a_click_nothing(site, monkeypatch):
    assert len(site.threads.threads) == FOR_CLICKS
    with ExitStack() as stack:
        held = [stack.enter_context(site.ask(f"/hold{n}")) for n in range(60)]
        eventually(lambda: len(site.waiting) == 60)
        site.get("/click")
        asked, readable = set(), serving.HTTPChannel.readable
        monkeypatch.setattr(serving.HTTPChannel, "readable", lambda c: asked.add(c) or readable(c))
        assert site.get("/click") == "/click"
        assert len(asked) <= 2
        for hold in site.waiting:
            hold.wake()
        for n, connection in enumerate(held):
            assert read_until(connection, f"/hold{n}".encode()).startswith(b"HTTP/1.1 200")
    eventually(lambda: len(site.threads.threads) <= 2 * FOR_CLICKS)


def test_where_the_system_allows_few_threads_fewer_requests_are_held(site, monkeypatch, caplog):
    start = threading.Thread.start

    def start_few(thread):
        if len(site.threads.threads) > 20:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_few)
    with ExitStack() as stack:
        held = [stack.enter_context(site.ask(f"/hold{n}")) for n in range(13)]
        eventually(lambda: len(site.waiting) == 13)
        assert (site.holds.most, len(site.threads.threads)) == (10, 20)
        assert site.get("/click") == "/click"
        site.holds.close()
        for n, connection in enumerate(held):
            assert read_until(connection, f"/hold{n}".encode()).startswith(b"HTTP/1.1 200")
    [warning] = caplog.messages
    assert "about 20 threads" in warning


def test_clicks_that_wait_for_the_database_all_wait_at_once(site):
    with ThreadPoolExecutor(30) as pool:
        replies = pool.map(site.get, ["/stuck"] * 30)
        eventually(lambda: len(site.waiting) == 30)
        assert site.get("/page") == "/page"
        site.database.set()
        assert list(replies) == ["/stuck"] * 30


def test_large_and_pipelined_replies_arrive_whole(site):
    assert len(site.get("/large")) == 9_000_000
    with site.ask("/one", "/two") as connection:
        assert b"/one" in read_until(connection, b"/two")


def test_an_idle_connection_is_closed_and_a_held_one_is_not(site):
    with site.ask("/hold") as held, site.ask("/page") as idle:
        read_until(idle, b"/page")
        eventually(lambda: site.waiting)
        assert site.server.adj.channel_timeout + site.server.adj.cleanup_interval == 31
        site.server.adj.channel_timeout = 0
        assert idle.recv(1) == b""
        site.server.adj.channel_timeout = 30
        site.waiting[0].wake()
        assert read_until(held, b"/hold").startswith(b"HTTP/1.1 200")


def test_stopping_answers_the_held_requests_and_takes_no_more(site):
    with site.ask("/hold") as held:
        eventually(lambda: site.waiting)
        site.server.stop()
        assert read_until(held, b"/hold").startswith(b"HTTP/1.1 200")
    assert site.server.socket is None
