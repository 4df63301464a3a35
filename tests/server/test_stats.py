"""``--stats`` counts what a store holds, and leaves it as it is."""

import re
import sqlite3
from contextlib import closing

import app
from cardcore.store.model import Change, Shared
from cardcore.store.sqlite import FILE_NAME
from scripts.postgres import run_sql
from tests.store.test_sqlite import SAMPLES
from tests.web.company import host
from tests.web.visitor import Player, Visitor


def restore(folder, sample):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        file.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
        file.execute("PRAGMA journal_mode = WAL")
    return [(folder / FILE_NAME).read_bytes()]


def test_the_stats_of_a_store_in_use(either_store, data, capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    site = app.create_app(either_store)
    with closing(site.extensions["service"]) as service:
        for _ in range(2):
            Visitor(site).do("deal")
        Player(site, "spades").do("start")
        host(site, "hearts")
        service.store.create(Shared("code"), Change("{"))
        app.main(["--stats", "--database" if "://" in str(data) else "--data-dir", str(data)])
    *counts, size = capsys.readouterr().out.splitlines()
    assert counts == [
        "Visitors: 4",
        *("Own tables: 3", "  table: 2", "  spades: 1"),
        *("Shared tables: 2", "  damaged: 1", "  hearts: 1"),
    ]
    assert float(re.fullmatch(r"Size: (\S+) MB", size)[1]) > 0


def test_where_there_is_no_store_none_is_made(complaint, tmp_path, postgres_url):
    assert f"no database in {tmp_path}" in complaint("--stats")
    assert "no database in" in complaint("--stats", "--data-dir", tmp_path / "missing")
    assert "holds no data of Card Table's" in complaint("--stats", "--database", postgres_url)
    assert list(tmp_path.iterdir()) == []
    assert run_sql(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_an_older_store_is_counted_and_not_migrated(complaint, tmp_path, capfd):
    before = restore(tmp_path, "format-2.sql")
    app.main(["--stats"])
    assert re.search(r"Shared tables: [1-9]\n(  (?!damaged).*\n)+Size", capfd.readouterr().out)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == before


def test_the_oldest_and_a_damaged_one_are_named(complaint, tmp_path):
    before = restore(tmp_path, "format-1.sql")
    assert "Serve it once" in complaint("--stats")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == before
    (tmp_path / FILE_NAME).write_text("not a database " * 100)
    assert "damaged" in complaint("--stats")
