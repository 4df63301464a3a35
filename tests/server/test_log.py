"""The log has a line for each fault, and never a secret or a visitor's own words."""

import json
import re
import socket
import sqlite3
import sys
import time
from contextlib import closing
from unittest.mock import Mock

import pytest

from app import create_app
from cardcore.log import log
from cardcore.store.errors import FULL
from cardcore.store.model import Change, Shared
from cardcore.store.opening import open_store
from scripts.harness import Client, eventually, running
from scripts.postgres import run_sql
from tests.server.friends import gather
from tests.server.servers import logged, run

# The command, in which a header makes something fail with all that the request said.
FAULTY = """
import app, flask, gevent, logging, threading
from cardcore.tables.table import Question

def fail(*said):
    raise ValueError(f"\\nFORGED {said}")

def faulty(config):
    site = create_app(config)

    @site.before_request
    def before():
        said = flask.request.url, str(flask.request.headers)
        match flask.request.headers.get("Fail"):
            case "route": fail(said)
            case "thread": threading.Thread(target=fail, args=said).start()
            case "greenlet": gevent.spawn(fail, said)
            case "library": logging.error("It\\nfailed", exc_info=KeyError(said))
            case "worker": site.extensions["service"].thinker.ask(Question(int, said[:1])).result()

    @site.after_request
    def after(reply):
        return fail(flask.request.url) if flask.request.headers.get("Fail") == "page" else reply

    return site

create_app, app.create_app = app.create_app, faulty
app.main()
"""


def spoil(config, code, **fields):
    with closing(open_store(config)) as store:
        table = store.read("", Shared(code)).table
        store.save(
            table.id, table.revision, Change(json.dumps(json.loads(table.document) | fields))
        )


def send_raw(server, text):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(text.encode())
        connection.recv(100)


@pytest.mark.slow
def test_every_fault_has_its_line_and_no_line_has_a_secret(either_store, data, cluster, capfd):
    on_postgres = "DATABASE_URL" in either_store
    flags = "--port=0", "--access-log", "--database" if on_postgres else "--data-dir", data
    with running([sys.executable, "-c", FAULTY, *flags], CARDTABLE_BEHIND_PROXY="1") as server:
        ann, bob = gather([Client(server.port) for _ in range(2)], "spades")
        ann.do("start")
        link, code, client = ann.link, ann.link.rpartition("/")[2], ann.client
        [key] = set(re.findall(r"/seat/(\w+)", bob.do("link").text))
        private = f"{link}/seat/{key}"
        client.headers = {"Referer": server.url + private, "X-Forwarded-For": f"::1%{code}"}
        for path in (private, f"/t?code={code}", f"{private}/nowhere", "/%0AFORGED", "/t/FORGED"):
            client.get(path)
        client.send(code, link, None, {})
        for place in ("route", "thread", "greenlet", "library", "worker", "page"):
            client.send("GET", f"{private}?{code}", None, {"Fail": place})
        for request in (f"{private} FORGED", f"GET {private} HTTP/1", f"GET {private} HTTP/{code}"):
            send_raw(server, f"{request}\r\n\r\n")
        send_raw(server, f"GET {private} HTTP/1.1\r\nContent-Length: {code}\r\n\r\n")
        spoil(either_store, code, log=[[1, 0, "played", [code]]])
        assert client.get(link).status == 200
        if on_postgres:
            bob.look()
            bob.client.begin_post("wait", link, stamp=bob.stamp)
            listener = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
            eventually(lambda: run_sql(data, f"SELECT pg_terminate_backend(pid) {listener}"))
            eventually(lambda: run_sql(data, f"SELECT pid {listener}"))
        spoil(either_store, code, game=code)
        assert [client.get(link).status for _ in range(20)] == [503] * 20
        if on_postgres:
            run_sql(data, "DROP TABLE history")
        else:
            with closing(sqlite3.connect(data / "cardtable.sqlite3")) as file:
                file.execute("DROP TABLE history")
        assert client.post("deal").status == 503
    errors = capfd.readouterr().err
    cookies = [friend.client.cookie.partition("=")[2] for friend in (ann, bob)]
    for secret in (code, key, *cookies, cluster.password, "FORGED", "Ann"):
        assert secret not in errors
    lines = "\n".join(logged(errors))
    for line, times in {
        r"INFO ::/64 GET /t/<code>/seat/<key> 200 \d+ ms": 4,
        r"ERROR It failed: KeyError at": 1,
        r"INFO ::/64 - - 405 \d+ ms": 1,
        r"ERROR GET /t/<code>/seat/<key> failed: ValueError at <string>:6 fail < .* before .*": 1,
        r"ERROR GET /t/<code>/seat/<key> failed: ValueError at service/worker.py.*": 1,
        r"ERROR Work outside a request failed: ValueError at .*": 2,
        r"WARNING A worker died, with the exit code 1": 1,
        r"WARNING DamagedLogWarning: A damaged event: \w+": 1,
        r"ERROR A visitor's table, record or preferences are damaged.*": 1,
        r"ERROR The database failed .*": 1,
        r"WARNING No longer listening .*": on_postgres,
    }.items():
        assert len(re.findall(f"^{line}$", lines, re.MULTILINE)) == times, line


def test_a_fault_that_goes_on_is_logged_once_a_minute(monkeypatch, caplog):
    for now in (0, 1, 59, 60, 61):
        monkeypatch.setattr(time, "monotonic", Mock(return_value=now))
        log.error("%s", FULL)
    assert caplog.messages == [FULL, f"{FULL} (and 2 more since its last line)"]


def test_flasks_own_lines_hold_no_errors_words(tmp_path, caplog):
    site = create_app({"DATA_DIR": tmp_path})
    site.after_request(Mock(side_effect=KeyError("secret")))
    with closing(site.extensions["service"]):
        assert site.test_client().get("/t/secret").status_code == 500
    ours, flasks = caplog.text.splitlines()
    assert "GET /t/<code> failed: KeyError at " in ours
    assert "Request finalizing failed" in flasks
    assert "secret" not in caplog.text


def test_a_fault_that_a_page_passes_over_is_logged_too(tmp_path, caplog):
    site = create_app({"DATA_DIR": tmp_path})
    with closing(site.extensions["service"]) as service:
        service.store._writer.query("DROP TABLE counts")
        assert site.test_client().get("/t/wrong").status_code == 404
    [line] = caplog.messages
    assert line.startswith("The database failed")


def test_if_even_the_error_page_fails_the_server_is_told_nothing(tmp_path, monkeypatch, caplog):
    site = create_app({"DATA_DIR": tmp_path})
    monkeypatch.setattr("cardcore.web.errors.render_template", Mock(side_effect=KeyError("secret")))
    with closing(site.extensions["service"]):
        assert site.test_client().get("/secret").status_code == 500
    assert [line.split(":")[0] for line in caplog.messages] == [
        "GET - failed",
        "An error page failed",
    ]
    assert "secret" not in caplog.text


def test_under_another_server_the_app_logs_as_it_is_told_and_closes_itself(postgres_url):
    program = f"""
import logging, app
from cardcore.tables.table import Question
logging.basicConfig(format="%(name)s: %(message)s")
logging.getLogger("cardtable").setLevel("INFO")
site = app.create_app({{"DATABASE_URL": "{postgres_url}", "ACCESS_LOG": True}})
site.test_client().get("/healthz")
site.extensions["service"].thinker.ask(Question(str, ())).result()
"""
    done = run(program=("-c", program))
    assert re.sub(r"\d[\d.]*", "N", done.stderr).splitlines() == [
        "cardtable: Created the database, at version N",
        "cardtable: Card Table N started on PostgreSQL",
        "cardtable.access: N GET /healthz N N ms",
        "cardtable: Card Table stopped",
    ]
