"""``--backup`` leaves a whole, checked copy or no file."""

import os
import sys
from contextlib import closing

import pytest

from cardcore.store.model import Change, Own
from cardcore.store.sqlite import FILE_NAME, SqliteStore
from scripts.harness import Client, card_table
from tests.server.servers import limited, run, unix

pytestmark = pytest.mark.slow


@pytest.fixture
def source(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        store.create(Own("ann", "table"), Change("x" * 400_000))
    return store.path


@pytest.fixture
def target(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / FILE_NAME


def test_a_backup_while_running_can_be_served(tmp_path, target, complaint):
    with card_table(tmp_path) as server, closing(Client(server.port)) as client:
        client.post("deal:5")
        assert run("--backup", target).returncode == 0
        assert "name a new file" in complaint("--backup", target)
    assert list(target.parent.iterdir()) == [target]
    with card_table(target.parent) as server, closing(Client(server.port, client.cookie)) as client:
        assert 'data-count="47"' in client.get().text


@unix
def test_a_full_disk_leaves_no_file_and_names_the_backups_folder(source, target):
    arguments = "--data-dir", source.parent, "--backup", target
    done = run(*arguments, program=limited("FSIZE", (100_000, 100_000)))
    [line] = done.stderr.splitlines()
    assert f"{target.parent} cannot take it" in line
    assert (done.returncode, list(target.parent.iterdir())) == (1, [])
    assert run(*arguments).returncode == 0


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda whole: b"", "no database"),
        (lambda whole: b"not a database" * 99, "damaged"),
        (lambda whole: whole[:200_000], "damaged"),
        (lambda whole: whole[:200_000] + bytes(8192) + whole[208_192:], "damaged"),
    ],
)
def test_a_damaged_source_leaves_no_file_and_is_named(source, target, complaint, damage, words):
    source.write_bytes(damage(source.read_bytes()))
    line = complaint("--backup", target)
    assert words in line
    assert line.endswith(f"(--data-dir is {source.parent})")
    assert list(target.parent.iterdir()) == []


def test_a_name_that_the_output_cannot_spell(source, target):
    target = target.with_name("копия.sqlite3")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = run("--data-dir", source.parent, "--backup", target, env=environment)
    assert (done.returncode, done.stderr, target.exists()) == (0, "", True)
    assert done.stdout.startswith("Backed up to")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_an_output_that_is_full(source, target):
    program = "-c", "import app, os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1); app.main()"
    done = run("--data-dir", source.parent, "--backup", target, program=program)
    assert (done.returncode, done.stderr, target.exists()) == (0, "", True)


def test_postgres_has_a_tool_of_its_own(complaint, target):
    assert "pg_dump" in complaint("--database", "postgresql:///cards", "--backup", target)
