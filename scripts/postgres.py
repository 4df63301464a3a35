"""A PostgreSQL cluster on loopback, in a temporary folder, for tests and benchmarks."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg

from scripts.harness import free_port

HOW_TO_GET = "The tests of PostgreSQL need its programs: apt install postgresql"


def find_programs() -> Path | None:
    """The folder of ``initdb``, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(
        map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None
    )
    return Path(found).resolve().parent if found else None


class Cluster:
    """A server that asks for a password, as a real one does."""

    def __init__(self, programs: Path, folder: Path) -> None:
        self.port = free_port()
        self.password = secrets.token_hex(12)
        self._programs = programs
        self._folder = folder
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        (folder / "password").write_text(self.password)
        if self._user:
            shutil.chown(folder, self._user)
            shutil.chown(folder / "password", self._user)
        options = "--username=cards --pwfile=password --auth=scram-sha-256 --encoding=UTF8"
        self._run("initdb", *options.split(), "--locale=C", "--no-sync")
        with (folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nshared_buffers = 32MB\n")

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://cards:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        """The URL of an empty database."""
        name = f"cards{next(self._numbers)}"
        run_sql(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self, mode: str = "immediate") -> None:
        """``immediate`` is a crash, and ``fast`` is the usual way."""
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its processes are stopped while inside, and their connections stay open."""
        first = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        others = [pid for (pid,) in run_sql(self.url(), "SELECT pid FROM pg_stat_activity")]
        _signal([first, *others], signal.SIGSTOP)
        try:
            yield
        finally:
            _signal([first, *others], signal.SIGCONT)

    @property
    def is_running(self) -> bool:
        return (self._folder / "data/postmaster.pid").exists()

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )


def _signal(processes: list[int], number: int) -> None:
    for pid in processes:
        with suppress(ProcessLookupError):  # its session has just ended
            os.kill(pid, number)


@contextmanager
def cluster() -> Iterator[Cluster]:
    """A running cluster, which is deleted afterwards."""
    if not (programs := find_programs()):
        raise RuntimeError(HOW_TO_GET)
    with tempfile.TemporaryDirectory(prefix="cardtable-postgres-") as folder:
        made = Cluster(programs, Path(folder))
        try:
            made.start()
            yield made
        finally:
            if made.is_running:
                made.stop()


def run_sql(url: str, statement: str) -> list[tuple[Any, ...]]:
    """Run one statement as another program would. Returns its rows, if it has any."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []
