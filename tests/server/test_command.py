"""The ``cardtable`` command: its settings, where it listens, and how it starts and stops."""

import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, nullcontext
from unittest.mock import Mock, mock_open, patch

import ifaddr
import pytest

import app
from cardcore import __version__
from cardcore.hosting import command, settings
from cardcore.hosting.addresses import network_urls
from cardcore.hosting.settings import is_servable, read_settings
from cardcore.store.postgres.connection import Connection
from cardcore.store.sqlite import schema
from scripts.harness import Client, card_table
from tests.server.servers import logged, run, unix

URL = "postgresql://cards:hunter2@127.0.0.1/cards"


def test_the_version(capsys):
    with pytest.raises(SystemExit):
        app.main(["--version"])
    assert capsys.readouterr().out == f"cardtable {__version__}\n"


def test_a_port_in_use_is_one_line_and_a_failure(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("--port", port, "--data-dir", tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == (
        f"cardtable: Port {port} is in use. Stop what uses it, or pick another --port.\n"
    )


def test_a_port_that_cannot_be(complaint):
    assert "Check --host and --port" in complaint("--port", 70_000)


def test_a_data_folder_that_cannot_be_made_or_written(tmp_path, complaint):
    (tmp_path / "file").touch()
    assert "cannot be made" in complaint("--data-dir", tmp_path / "file" / "data")
    (tmp_path / "cardtable.sqlite3").mkdir()
    assert f"choose another. (--data-dir is {tmp_path})" in complaint()


def test_a_damaged_file_is_left_alone(tmp_path, complaint):
    file = tmp_path / "cardtable.sqlite3"
    file.write_text("not a database " * 100)
    assert "Restore it from a backup" in complaint()
    assert file.read_text() == "not a database " * 100


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[(f"CARDTABLE_{n}", "soon") for n in ("EXPIRE_DAYS", "BEHIND_PROXY", "HELD_REQUESTS")],
        ("CARDTABLE_WORKERS", "0"),
        ("CARDTABLE_ACCESS_LOG", "2"),
        ("CARDTABLE_BEHIND_PROXY", "-1"),
        *[("CARDTABLE_TRUSTED_HOSTS", host) for host in ("my_pc", "a..b", "https://a.example")],
        ("CARDTABLE_TRUSTED_HOSTS", "https://a.example:8443"),
        pytest.param("CARDTABLE_DATA_DIR", "~nobody-at-all/cards", marks=unix),
        ("PORT", "http"),
    ],
)
def test_a_bad_setting(monkeypatch, complaint, name, value):
    monkeypatch.setenv(name, value)
    line = complaint()
    assert name in line
    assert f"“{value}”" in line


@pytest.mark.parametrize("host", ["::", "2001:db8::1", "[2001:db8::1]:8000", "::ffff:192.0.2.7"])
def test_an_ipv6_address_may_be_among_the_trusted_hosts(host):
    assert is_servable(host)


@pytest.fixture
def no_connecting(monkeypatch):
    monkeypatch.setattr(Connection, "connect", lambda **_: pytest.fail("It tried to connect"))


@pytest.mark.usefixtures("no_connecting")
@pytest.mark.parametrize(
    "arguments",
    [
        [URL],
        [f"--database-url={URL}"],
        [f"--dat={URL}"],
        ["--port", URL],
        ["--database", "postgresql://cards:a", "hunter2@127.0.0.1/cards"],
        ["--database", "host=127.0.0.1", "password=hunter2"],
    ],
)
def test_a_usage_error_does_not_quote_a_password(capsys, arguments):
    with pytest.raises(SystemExit):
        app.main(arguments)
    errors = capsys.readouterr().err
    assert "goes after --database" in errors
    assert "hunter2" not in errors


@pytest.mark.usefixtures("no_connecting")
def test_a_url_is_never_taken_for_a_path(complaint, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    lines = [complaint(flag, URL) for flag in ("--data-dir", "--data", "--backup")]
    monkeypatch.setenv("CARDTABLE_DATA_DIR", URL)
    for line in (*lines, complaint()):
        assert "takes a path, not a URL" in line
        assert "hunter2" not in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.usefixtures("no_connecting")
def test_the_database_flag_never_comes_to_mean_sqlite(complaint):
    assert "--database is empty" in complaint("--database", "")
    assert "pg_dump" in complaint("--database", URL, "--copy-to", "postgresql:///other")


def test_a_wrong_password_name_or_port_is_named_and_no_password_is(
    complaint, cluster, postgres_url
):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for url, words in {
            postgres_url.replace(cluster.password, "hunter2"): "password authentication failed",
            cluster.url("nowhere"): '"nowhere" does not exist',
            postgres_url.replace(f":{cluster.port}", f":{closed.getsockname()[1]}"): "refused",
            postgres_url.replace("postgresql", "mysql"): "should look like postgresql://",
            postgres_url.replace("127.0.0.1", "a..b"): "label empty",
            postgres_url + "?pgbouncer=true": "only PostgreSQL's own options",
        }.items():
            for flag in ("--database", "--copy-to"):
                line = complaint(flag, url)
                assert words in line
                assert "hunter2" not in line
                assert cluster.password not in line


def test_a_missing_driver(complaint, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("cardcore.store.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    for flag in ("--database", "--copy-to"):
        assert "pip install '.[postgres]'" in complaint(flag, "postgresql:///cards")


@unix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(tmp_path, capfd, stop):
    with card_table(tmp_path) as server, closing(Client(server.port)) as client:
        assert (client.get("/healthz").text, client.post("deal").status) == ("ok\n", 200)
        server.process.send_signal(stop)
        assert server.process.wait(timeout=30) == 0
    assert logged(capfd.readouterr().err) == [
        f"INFO Created the database, at version {len(schema.STEPS)}",
        f"INFO Card Table {__version__} started on SQLite in {tmp_path}",
        "INFO Card Table stopped",
    ]
    assert [file.name for file in tmp_path.iterdir()] == ["cardtable.sqlite3"]


@pytest.fixture
def dry_run(monkeypatch, tmp_path):
    """Runs the command with no socket behind it. Returns its app and the address it asked for."""
    monkeypatch.setenv("CARDTABLE_DATA_DIR", str(tmp_path))
    monkeypatch.delenv("PORT", raising=False)
    monkeypatch.setattr(signal, "signal", Mock())
    monkeypatch.setattr(command, "monkey", Mock())
    monkeypatch.setattr(command, "log_to_stderr", Mock())
    monkeypatch.setattr(command, "Server", Mock(return_value=Mock(run=lambda announce: announce())))
    monkeypatch.setattr(
        socket, "create_server", lambda at, **_: nullcontext(Mock(getsockname=lambda: at))
    )

    def main(*arguments):
        app.main(arguments)
        application, listener, _ = command.Server.call_args.args
        return application, listener.getsockname()

    return main


def test_the_default_is_loopback_and_never_debug(dry_run, monkeypatch, tmp_path):
    monkeypatch.setenv("FLASK_DEBUG", "1")
    application, address = dry_run()
    assert (address, application.debug) == (("127.0.0.1", 8000), False)
    assert application.config["NETWORK_URLS"] == []
    assert (tmp_path / "cardtable.sqlite3").exists()


def test_a_flag_outranks_a_variable(dry_run, monkeypatch, tmp_path):
    monkeypatch.setenv("PORT", "8123")
    assert dry_run()[1] == ("127.0.0.1", 8123)
    monkeypatch.setenv("CARDTABLE_DATABASE_URL", "not even read")
    assert dry_run("--port", "0", "--data-dir", str(tmp_path / "flag"))[1] == ("127.0.0.1", 0)
    assert (tmp_path / "flag/cardtable.sqlite3").exists()


@pytest.mark.parametrize("machine", ["Study", "my_pc", "a..b"])
def test_the_machines_own_name_is_served_if_it_can_be(dry_run, monkeypatch, machine):
    monkeypatch.setattr(socket, "gethostname", lambda: machine)
    client = dry_run()[0].test_client()
    statuses = [
        client.get("/deck", headers={"Host": h}).status_code for h in ("localhost", "study")
    ]
    assert statuses == [200, 200 if machine == "Study" else 403]


@pytest.mark.parametrize(("host", "own"), [("0.0.0.0", "127.0.0.1"), ("192.0.2.7", "192.0.2.7")])
def test_on_a_network_it_gives_the_address_for_a_phone(dry_run, monkeypatch, capsys, host, own):
    found = ["127.0.0.1", "169.254.0.9", "192.0.2.7"]
    adapter = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP(ip, 24, "eth0") for ip in found])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert dry_run("--host", host)[0].config["NETWORK_URLS"] == ["http://192.0.2.7:8000/"]
    assert capsys.readouterr().out.splitlines() == [
        f"Card Table is at http://{own}:8000/ (Ctrl-C stops it)",
        "On a phone on the same network: http://192.0.2.7:8000/",
    ]


@pytest.mark.parametrize(
    ("bridge", "vpn"),
    [
        ("docker0", "tun0"),
        ("br-0123456789ab", "wg0"),
        ("virbr0", "tailscale0"),
        ("vmnet8", "utun4"),
        ("VirtualBox Host-Only Ethernet Adapter", "TAP-Windows Adapter V9"),
    ],
)
def test_a_phone_is_sent_to_the_network_before_a_vpn_and_not_to_a_bridge(monkeypatch, bridge, vpn):
    found = {bridge: "172.17.0.1", vpn: "10.8.0.2", "en1": "169.254.0.9", "br0": "192.0.2.7"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in found.items()]
    adapters[-1].ips.insert(0, ifaddr.IP(("fe80::1", 0, 2), 64, "br0"))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_urls("0.0.0.0", 80) == ["http://192.0.2.7:80/", "http://10.8.0.2:80/"]


def test_the_workers_follow_the_cores_that_may_be_used_unless_the_host_says(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 12)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    for quota, workers in (("max", 3), ("150000", 2), ("25000", 1)):
        with (
            patch("os.path.exists", lambda path: path == "/sys/fs/cgroup/cpu.max"),
            patch("builtins.open", mock_open(read_data=f"{quota} 100000")),
        ):
            settings = read_settings({})
        assert settings["WORKERS"] == workers
    assert read_settings({"CARDTABLE_WORKERS": "7"})["WORKERS"] == 7


def test_the_system_lists_the_interfaces():
    assert "127.0.0.1" in [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]


def test_open_shows_the_table_in_a_browser(dry_run, monkeypatch):
    opened, called = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), called.set()))
    dry_run("--open", "--port", "8123")
    called.wait(30)
    assert opened == ["http://127.0.0.1:8123/"]


def test_a_user_with_no_home_must_name_a_store(monkeypatch, tmp_path):
    def homeless(*_, **__):
        raise RuntimeError

    monkeypatch.setattr(settings.platformdirs, "user_data_dir", homeless)
    assert settings.settings_with({"DATA_DIR": tmp_path})["DATA_DIR"] == tmp_path
    with pytest.raises(settings.SettingError, match="no home folder"):
        settings.settings_with({})


def test_never_is_an_expiry_and_a_misspelt_variable_is_logged(tmp_path, capfd):
    with card_table(tmp_path, CARDTABLE_EXPIRE_DAYS="Never", CARDTABLE_WORKER="2"):
        warnings = [line for line in capfd.readouterr().err.splitlines() if "WARNING" in line]
    assert [line.split()[2] for line in warnings] == ["CARDTABLE_WORKER"]
