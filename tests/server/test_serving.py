"""The server itself: requests that are held, stuck, large or idle, and stopping among them."""

import re
import selectors
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from cardcore.hosting.server import IDLE_SECONDS, allow_connections
from cardcore.service.waiting import MOST_WATCHERS
from scripts.harness import Client, card_table, eventually, running


@pytest.fixture
def server(tmp_path):
    with card_table(tmp_path) as serving:
        yield serving


def ask(server, *requests):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall("".join(requests).encode())
    return connection


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n"


def read_until(connection, end):
    received = bytearray()
    while not received.endswith(end):
        received += connection.recv(4096) or pytest.fail(f"Closed after {received}")
    return received


class Table:
    """A shared table, and the request with which a watcher waits on it."""

    def __init__(self, server):
        self.host = Client(server.port)
        self.path = self.host.post("", "/t", game="table", name="Ann").headers["Location"]
        form = "op=wait&stamp=" + re.search(r'data-stamp="(.*?)"', self.host.get(self.path).text)[1]
        self.wait = (
            f"POST {self.path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(form)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{form}"
        )

    def deal(self):
        self.host.close()
        assert self.host.post("deal", self.path).status == 200


@pytest.mark.skipif(sys.platform != "linux", reason="the threads are counted in /proc")
@pytest.mark.parametrize("count", [200, pytest.param(2000, marks=pytest.mark.slow)])
def test_held_requests_take_no_threads_and_clicks_go_on(server, count):
    allow_connections()
    tables = [Table(server) for _ in range(count // MOST_WATCHERS)]
    with ExitStack() as stack, selectors.DefaultSelector() as answered:
        held = [stack.enter_context(ask(server, t.wait)) for t in tables * (MOST_WATCHERS + 1)]
        for connection in held:
            answered.register(connection, selectors.EVENT_READ)
        # Whichever comes last to a table is refused, and only if all the others are held.
        eventually(lambda: len(answered.select(0)) >= len(tables))
        for refused, _ in answered.select(0):
            assert refused.fileobj.recv(12) == b"HTTP/1.1 429"
            answered.unregister(refused.fileobj)
            held.remove(refused.fileobj)
        assert len(held) == count
        assert Client(server.port).post("deal").status == 200
        assert answered.select(0) == []
        assert len(list(Path(f"/proc/{server.process.pid}/task").iterdir())) <= 3
        for table in tables:
            table.deal()
        assert {connection.recv(12) for connection in held} == {b"HTTP/1.1 200"}


def test_clicks_that_wait_for_the_database_all_wait_at_once(server, tmp_path):
    clients = [Client(server.port) for _ in range(30)]
    with closing(sqlite3.connect(tmp_path / "cardtable.sqlite3")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        for client in clients:
            client.begin_post("deal")
        assert [Client(server.port).get(path).status for path in ("/", "/healthz")] == [200, 200]
    with ThreadPoolExecutor(30) as pool:
        assert [reply.status for reply in pool.map(Client.reply, clients)] == [200] * 30


def test_large_and_pipelined_replies_arrive_whole(server):
    [sprite] = set(re.findall(r"/static/sprite[^#]+", Client(server.port).get().text))
    with ask(server, *[get(sprite)] * 100, get("/healthz")) as connection:
        received = read_until(connection, b"ok\n")
    assert received.count(Client(server.port).get(sprite).text.encode()) == 100


def test_an_idle_connection_is_closed_and_a_held_one_is_not(tmp_path):
    assert IDLE_SECONDS == 30
    program = "import app, cardcore.hosting.server as s; s.IDLE_SECONDS = 0.3; app.main()"
    with running([sys.executable, "-c", program, "--port=0", "--data-dir", tmp_path]) as server:
        table = Table(server)
        with ask(server, table.wait) as held, ask(server, get("/healthz")) as idle:
            read_until(idle, b"ok\n")
            assert idle.recv(1) == b""
            table.deal()
            assert held.recv(12) == b"HTTP/1.1 200"


def test_a_page_that_is_told_to_ask_again_keeps_its_connection(server):
    hidden = Table(server).wait.replace("op=wait", "op=wait&hold=off")
    hidden = re.sub(r"(?<=Length: )\d+", lambda size: str(int(size[0]) + len("&hold=off")), hidden)
    with ask(server) as connection:
        for _ in range(2):
            connection.sendall(hidden.encode())
            reply = read_until(connection, b"\r\n\r\n")
            assert (reply[:12], b"close" in reply) == (b"HTTP/1.1 204", False)


def test_stopping_answers_the_held_requests_and_takes_no_more(server):
    table = Table(server)
    with ask(server, table.wait) as held:
        Client(server.port).get("/healthz")
        server.process.terminate()
        assert held.recv(12) == b"HTTP/1.1 204"
    with pytest.raises(ConnectionError):
        ask(server, get("/healthz"))
    assert server.process.wait(30) == 0
