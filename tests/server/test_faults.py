"""A real server that runs out of disk or files, is sent too much, or loses its database."""

import re
import socket
import sqlite3
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from scripts.harness import Client, card_table, eventually, running
from tests.server.friends import gather
from tests.server.servers import gunicorn, limited, logged, unix

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    with card_table(tmp_path) as serving:
        yield serving


@pytest.fixture
def client(server):
    with closing(Client(server.port)) as someone:
        someone.post("deal:5")
        yield someone


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_a_disk_that_takes_no_more(server, client):
    import resource  # noqa: PLC0415

    _, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, hard))
    reply = client.post("deal")
    assert (reply.status, "disk is full" in reply.text) == (503, True)
    assert 'data-count="47"' in client.get().text
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    assert 'data-count="46"' in client.post("deal").text


def test_a_locked_database(client, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cardtable.sqlite3")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        reply = client.post("deal")
        assert (reply.status, "locked by another program" in reply.text) == (503, True)
        assert 'data-count="47"' in client.get().text
    assert 'data-count="46"' in client.post("deal").text


def test_a_file_that_is_damaged_while_the_server_runs(client, tmp_path):
    file = tmp_path / "cardtable.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    damaged = file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff")
    file.write_bytes(damaged)
    for reply in (client.get(), client.post("deal")):
        assert (reply.status, "file is damaged" in reply.text) == (503, True)
    assert client.get("/healthz").status == 503
    assert file.read_bytes() == damaged


def test_a_newer_version_takes_over_the_file_while_the_server_runs(client, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cardtable.sqlite3")) as connection:
        connection.execute("PRAGMA user_version = 99")
    reply = client.get()
    assert (reply.status, "newer version" in reply.text) == (503, True)


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(
            b"POST /table HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000000\r\n\r\n"
        )
        assert connection.recv(100).split()[1] == b"413"


@unix
@pytest.mark.parametrize("serve", [card_table, gunicorn])
def test_a_chunked_body_is_taken_whole_or_not_at_all(tmp_path, serve):
    headers = {"HX-Request": "true", "Content-Type": "application/x-www-form-urlencoded"}
    with serve(tmp_path) as server, closing(Client(server.port)) as client:
        for size, status in ((32 * 1024, 200), (32 * 1024 + 1, 413), (100_000, 413)):
            body = iter([b"op=deal&padding=".ljust(size, b"x")])
            assert client.send("POST", "/table", body, headers).status == status
            client.close()
        assert 'data-count="51"' in client.get().text


@unix
@pytest.mark.parametrize("hard", [256, 1024], ids=["respected", "raised"])
def test_more_connections_than_open_files(tmp_path, capfd, hard):
    command = [sys.executable, *limited("NOFILE", (256, hard)), "--port=0", "--data-dir", tmp_path]
    with running(command) as server, ExitStack() as stack:
        address = "127.0.0.1", server.port
        crowd = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(300)]
        for connection in crowd:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        for connection in crowd:
            assert connection.recv(1000).split()[1] == b"200"
            if hard == 256:
                connection.close()  # which lets in one of those who wait
    errors = capfd.readouterr().err
    assert "Traceback" not in errors
    assert hard == 256 or all(line.startswith("INFO") for line in logged(errors))


def test_postgres_that_is_down_is_named_and_play_goes_on_after(cluster, postgres_url, capfd):
    with card_table(postgres_url) as server, closing(Client(server.port)) as client:
        client.post("deal:5")
        cluster.stop("fast")
        reply = client.post("deal")
        assert (reply.status, "PostgreSQL database cannot be" in reply.text) == (503, True)
        assert client.get("/healthz").status == 503
        cluster.start()
        eventually(lambda: client.get("/healthz").status == 200)
        assert 'data-count="46"' in client.post("deal").text
    errors = capfd.readouterr().err
    assert "Traceback" not in errors
    assert cluster.password not in errors


@unix
@pytest.mark.parametrize("serve", [card_table, gunicorn])
def test_postgres_that_is_frozen_holds_no_click_and_each_counts_once(
    cluster, postgres_url, capfd, serve
):
    with serve(postgres_url) as server, ThreadPoolExecutor(20) as pool:
        clients = [Client(server.port) for _ in range(15 if serve is card_table else 2)]
        for client in clients:
            client.post("deal:5")
        with cluster.frozen():
            replies = list(pool.map(lambda client: client.post("deal", click="a"), clients))
        assert {(r.status, "PostgreSQL database" in r.text) for r in replies} == {(503, True)}
        for client in clients:
            eventually(lambda: client.post("deal", click="a").status == 200)  # noqa: B023
            assert 'data-count="46"' in client.get().text
    errors = capfd.readouterr().err
    assert "Traceback" not in errors
    faults = Counter(re.findall("The PostgreSQL database cannot be reached.*", errors))
    assert 1 <= max(faults.values()) <= 2  # once for each process


@unix
def test_a_server_stops_though_postgres_is_frozen(cluster, postgres_url, capfd):
    with card_table(postgres_url) as server:
        [ann] = gather([Client(server.port)], "hearts")
        ann.client.begin_post("wait", ann.link, stamp=ann.stamp)
        assert Client(server.port).get("/healthz").status == 200
        with cluster.frozen():
            assert Client(server.port).get("/healthz").status == 503
            Client(server.port).begin_post("deal")
            server.process.terminate()
            assert server.process.wait(30) == 0
    assert "INFO Card Table stopped" in logged(capfd.readouterr().err)
