"""``--copy-to``, as the players meet it afterwards."""

import os
import re
import signal
from contextlib import closing, suppress

import pytest

import app
from cardcore.store.model import Change, Shared
from cardcore.store.sqlite import SqliteStore
from scripts.harness import Client, card_table, eventually
from scripts.postgres import run_sql
from tests.server.friends import Friend, gather, page_of
from tests.server.servers import gunicorn, run, unix

# The command, which sends itself a signal in the middle of the rows of "tables".
STOPPED = """
import app, signal
from cardcore.store.postgres import copying
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
fitted = copying._fitted
copying._fitted = lambda v, kind: signal.raise_signal({:d}) if v == b"stop" else fitted(v, kind)
app.main()
"""


@pytest.mark.slow
def test_cookies_seats_links_and_histories_still_work(tmp_path, cluster, postgres_url):
    with card_table(tmp_path) as server:
        ann, bob = gather([Client(server.port) for _ in range(2)], "spades")
        ann.do("start")
        hands = [friend.look().hand for friend in (ann, bob)]
        [private_link] = set(re.findall(r"/t/[\w-]+/seat/(\w+)", bob.do("link").text))
        five, _ = (page_of(ann.client.post(op)).hand for op in ("deal:5", "deal"))
    before = (tmp_path / "cardtable.sqlite3").read_bytes()

    done = run("--data-dir", tmp_path, "--copy-to", postgres_url)
    assert (done.returncode, done.stderr) == (0, "")
    assert "tables: 2 copied and checked" in done.stdout
    assert cluster.password not in done.stdout
    assert (tmp_path / "cardtable.sqlite3").read_bytes() == before

    with card_table(postgres_url) as server:
        ann, bob = (Friend(Client(server.port, f.client.cookie), f.link) for f in (ann, bob))
        assert [ann.look().hand, bob.look().hand] == hands
        assert ann.link in ann.client.get("/t").text
        assert page_of(ann.client.post("undo")).hand == five
        phone = Friend(Client(server.port), bob.link)
        assert page_of(phone.do("claim", key=private_link)).hand == hands[1]
        ann.do("continue")
        ann.do(ann.move)
        assert gather([Client(server.port)], "hearts")[0].link != ann.link


@unix
@pytest.mark.slow
@pytest.mark.parametrize("flags", [None, [], ["--preload"]], ids=["ours", "gunicorn", "forked"])
def test_an_idle_server_is_noticed_until_it_dies(tmp_path, postgres_url, complaint, flags):
    with card_table(tmp_path) if flags is None else gunicorn(tmp_path, *flags) as server:
        assert Client(server.port).get("/cards/QS.svg").status == 200  # which reads no data
        assert "Stop it, and then copy again." in complaint("--copy-to", postgres_url)
        (os.kill if flags is None else os.killpg)(server.process.pid, signal.SIGKILL)

    def copy():
        with suppress(SystemExit):
            app.main(["--copy-to", postgres_url])
            return True

    eventually(copy, 10)  # as gunicorn's workers may take a moment to die


@unix
@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_an_interrupted_copy_leaves_nothing_and_can_be_run_again(tmp_path, postgres_url, stop):
    with closing(SqliteStore(tmp_path / "data")) as store:
        for code in ("go", "stop"):
            store.create(Shared(code), Change(code, members=["ann"]))
    arguments = "--data-dir", store.path.parent, "--copy-to", postgres_url
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    done = run(*arguments, program=("-c", STOPPED.format(stop)), env=environment)
    assert (done.returncode, done.stderr) == (1, "cardtable: Interrupted.\n")
    assert list(tmp_path.iterdir()) == [store.path.parent]
    assert run_sql(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    assert "tables: 2 copied and checked" in run(*arguments).stdout
