"""The ``cardtable`` command."""

import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from contextlib import closing
from unittest.mock import Mock

import pytest

import app
from cardcore import __version__, network
from scripts.harness import ROOT, Client, card_table


def run(*arguments):
    command = [sys.executable, "app.py", *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, timeout=60, check=False
    )


def complaint(*arguments):
    done = run(*arguments)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    return line


def test_help_and_version():
    assert run("--version").stdout == f"cardtable {__version__}\n"
    assert all(flag in run("--help").stdout for flag in ("--host", "--data-dir", "--open"))


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint("--port", port, "--data-dir", tmp_path)
    assert f"Port {port} is in use" in line
    assert "--port" in line


def test_a_port_that_cannot_be(tmp_path):
    assert "Check --host and --port" in complaint("--port", 70_000, "--data-dir", tmp_path)


def test_a_data_folder_that_cannot_be_made_or_written(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be made" in complaint("--data-dir", tmp_path / "file" / "data")
    (tmp_path / "cardtable.sqlite3").mkdir()
    assert "cannot be written" in complaint("--data-dir", tmp_path)


def test_a_damaged_file_is_left_alone(tmp_path):
    file = tmp_path / "cardtable.sqlite3"
    file.write_text("not a database " * 100)
    assert "Restore it from a backup" in complaint("--data-dir", tmp_path)
    assert file.read_text() == "not a database " * 100


@pytest.mark.parametrize("name", ["CARDTABLE_EXPIRE_DAYS", "CARDTABLE_BEHIND_PROXY"])
def test_a_bad_setting(monkeypatch, name):
    monkeypatch.setenv(name, "soon")
    line = complaint()
    assert name in line
    assert "“soon”" in line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals to send")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(tmp_path, capfd, stop):
    with card_table(tmp_path) as server, closing(Client(server.port)) as client:
        assert (client.get("/healthz").text, client.post("deal").status) == ("ok\n", 200)
        server.process.send_signal(stop)
        assert server.process.wait(timeout=30) == 0
    assert capfd.readouterr().err == ""
    assert [file.name for file in tmp_path.iterdir()] == ["cardtable.sqlite3"]


def test_a_backup_while_running_can_be_served(tmp_path):
    copy = tmp_path / "cardtable.sqlite3"
    with card_table(tmp_path / "live") as server, closing(Client(server.port)) as client:
        client.post("deal:5")
        assert run("--data-dir", tmp_path / "live", "--backup", copy).returncode == 0
        assert "name a new file" in complaint("--data-dir", tmp_path / "live", "--backup", copy)
    with card_table(tmp_path) as server, closing(Client(server.port, client.cookie)) as client:
        assert 'data-count="47"' in client.get().text


@pytest.fixture
def dry_run(monkeypatch, tmp_path):
    """Runs the command with no socket behind it. Returns its app and the address it asked for."""
    monkeypatch.setenv("CARDTABLE_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(signal, "signal", Mock())
    monkeypatch.setattr(sys, "setswitchinterval", Mock())
    monkeypatch.setattr(app, "create_server", Mock())
    monkeypatch.setattr(socket, "create_server", lambda at, family: Mock(getsockname=lambda: at))

    def main(*arguments):
        app.main(arguments)
        [application], options = app.create_server.call_args
        return application, options["sockets"][0].getsockname()

    return main


def test_the_default_is_loopback_and_never_debug(dry_run, monkeypatch, tmp_path):
    monkeypatch.setenv("FLASK_DEBUG", "1")
    application, address = dry_run()
    assert (address, application.debug) == (("127.0.0.1", 8000), False)
    assert (tmp_path / "cardtable.sqlite3").exists()


def test_on_all_interfaces_it_prints_the_address_for_a_phone(dry_run, monkeypatch, capsys):
    found = ["127.0.0.1", "169.254.0.9", "192.0.2.7"]
    monkeypatch.setattr(network, "_interface_addresses", lambda: found)
    dry_run("--host", "0.0.0.0")
    assert capsys.readouterr().out.splitlines() == [
        "Card Table is at http://127.0.0.1:8000/ (Ctrl-C stops it)",
        "On a phone on the same network: http://192.0.2.7:8000/",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere this would look up a name")
def test_the_kernel_lists_the_interfaces():
    assert "127.0.0.1" in network._interface_addresses()


def test_open_shows_the_table_in_a_browser(dry_run, monkeypatch):
    opened, called = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), called.set()))
    dry_run("--open", "--port", "8123")
    called.wait(30)
    assert opened == ["http://127.0.0.1:8123/"]
