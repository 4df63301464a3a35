"""A real server whose disk fills up, or whose database is locked or damaged under it."""

import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from scripts.harness import Client, card_table


@pytest.fixture
def server(tmp_path):
    with card_table(tmp_path) as running:
        yield running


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
    for reply in (client.get(), client.post("deal"), client.get("/healthz")):
        assert (reply.status, "file is damaged" in reply.text) == (503, True)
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
