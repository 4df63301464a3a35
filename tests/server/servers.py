"""Other ways to run the product: under other WSGI servers, and as a command that ends."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from scripts.harness import ROOT, Server

unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals or gunicorn")


@contextmanager
def gunicorn(data, *flags, **variables):
    """Two workers, as ``card_table`` gives one server."""
    variables["CARDTABLE_DATABASE_URL" if "://" in str(data) else "CARDTABLE_DATA_DIR"] = str(data)
    with socket.create_server(("127.0.0.1", 0), backlog=256) as listener:
        command = [sys.executable, "-m", "gunicorn", "--workers=2", "--no-control-socket", *flags]
        command += [f"--bind=fd://{listener.fileno()}", "--log-level=warning", "app:create_app()"]
        port = listener.getsockname()[1]
        process = subprocess.Popen(
            command,
            cwd=ROOT,
            env=os.environ | variables,
            pass_fds=[listener.fileno()],
            start_new_session=True,  # so that a test can kill it with its workers
        )
    with process:
        try:
            yield Server(process, port)
        finally:
            process.terminate()


@contextmanager
def waitress_serve(folder, **variables):
    """With the manual's flags."""
    manual = (ROOT / "docs/server.md").read_text(encoding="utf-8")
    flags = re.search(r"^waitress-serve (.*)", manual, re.MULTILINE)[1]
    flags = flags.replace(":8000", ":0").replace("cardtable.app", "app")
    with subprocess.Popen(
        [sys.executable, "-m", "waitress", *flags.split()],
        cwd=ROOT,
        env=os.environ | variables | {"CARDTABLE_DATA_DIR": str(folder)},
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield Server(process, int(re.search(r"\.1:(\d+)", process.stderr.readline())[1]))
        finally:
            process.terminate()


def run(*arguments, program=("app.py",), **options):
    command = [sys.executable, *program, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, timeout=120, check=False, **options
    )


def logged(stderr):
    """Each line's level and words. Every line must have the form of the command's log."""
    lines = [re.fullmatch(r"[\d:T+-]{24} ([A-Z]+ .*)", line) for line in stderr.splitlines()]
    assert all(lines), stderr
    return [line[1] for line in lines]


def limited(name, most):
    """A ``program`` that is the command under one of the system's limits."""
    limit = f"resource.setrlimit(resource.RLIMIT_{name}, {most})"
    return "-c", f"import app, resource; {limit}; app.main()"
