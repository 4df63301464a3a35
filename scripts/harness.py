"""Real servers on loopback, and clients for them: shared by benchmarks, screenshots and tests."""

import gzip
import http.client
import io
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

if TYPE_CHECKING:
    from playwright.sync_api import Browser

ROOT = Path(__file__).resolve().parent.parent

Body = bytes | Iterator[bytes] | None

# The first has no windows to build, so it opens a page in a third of the time.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@dataclass
class Server:
    """A process that is listening on loopback."""

    process: subprocess.Popen[str]
    port: int

    @property
    def url(self) -> str:
        """Its address, with no final slash."""
        return f"http://127.0.0.1:{self.port}"


def eventually(is_so: Callable[[], object], seconds: float = 60) -> None:
    """Return once something has come about. Raises TimeoutError."""
    deadline = time.monotonic() + seconds
    while not is_so():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Not so after {seconds} seconds")
        time.sleep(0.02)


def free_port() -> int:
    """A port on loopback, for a program that cannot pick its own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(command: Sequence[str | Path], cwd: Path = ROOT, **variables: str) -> Iterator[Server]:
    """Run a command that prints its address on its first line, and stop it afterwards."""
    with subprocess.Popen(
        command, cwd=cwd, env=os.environ | variables, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            if not (port := re.search(r"127\.0\.0\.1:(\d+)", line)):
                raise RuntimeError(f"{command} printed no address: {line!r}")
            yield Server(process, int(port[1]))
        finally:
            process.terminate()


@contextmanager
def card_table(data: Path | str, port: int = 0, **variables: str) -> Iterator[Server]:
    """The product, as ``python app.py`` runs it, on a folder or on PostgreSQL's URL."""
    flag = "--database" if "://" in str(data) else "--data-dir"
    command = [sys.executable, "app.py", "--port", str(port), flag, str(data)]
    with running(command, ROOT, **variables) as server:
        yield server


@dataclass
class Reply:
    """A response as it came over the wire."""

    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self) -> str:
        """The body, decompressed and decoded."""
        is_compressed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if is_compressed else self.body).decode()

    @property
    def size(self) -> int:
        """Bytes on the wire: status line, headers and body."""
        headers = sum(len(f"{name}: {value}\r\n") for name, value in self.headers.items())
        return len("HTTP/1.1 200 OK\r\n\r\n") + headers + len(self.body)


class Client:
    """One visitor on one kept-alive connection, who posts as htmx does."""

    def __init__(self, port: int, cookie: str = "", tls: ssl.SSLContext | None = None) -> None:
        self.cookie = cookie
        self.headers: dict[str, str] = {}  # sent with every request
        self._connection = (
            http.client.HTTPSConnection("127.0.0.1", port, timeout=60, context=tls)
            if tls
            else http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        )

    def get(self, path: str = "/") -> Reply:
        """Fetch a page or a file."""
        return self.send("GET", path, None, {})

    def begin_get(self, path: str) -> None:
        """Ask for a page, and leave its ``reply`` for later."""
        self._request("GET", path, None, {})

    def post(self, op: str, path: str = "/table", **fields: str) -> Reply:
        """Submit a form."""
        self.begin_post(op, path, **fields)
        return self.reply()

    def begin_post(self, op: str, path: str = "/table", **fields: str) -> None:
        """Submit a form, and leave its ``reply`` for later."""
        headers = {"HX-Request": "true", "Content-Type": "application/x-www-form-urlencoded"}
        self._request("POST", path, urlencode({"op": op, **fields}).encode(), headers)

    def close(self) -> None:
        """Hang up. The next request connects again."""
        self._connection.close()

    def send(self, verb: str, path: str, body: Body, more: Mapping[str, str]) -> Reply:
        """Any request. A body in pieces is sent chunked."""
        self._request(verb, path, body, more)
        return self.reply()

    def _request(self, verb: str, path: str, body: Body, more: Mapping[str, str]) -> None:
        headers = {"Accept-Encoding": "gzip", "Cookie": self.cookie, **self.headers, **more}
        self._connection.request(verb, path, body, headers)

    def reply(self) -> Reply:
        """The answer to the last request."""
        response = self._connection.getresponse()
        if cookie := response.headers["Set-Cookie"]:
            self.cookie = cookie.partition(";")[0]
        return Reply(response.status, response.headers, response.read())


def find_chromium() -> str | None:
    """The path of a Chromium on PATH."""
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None)


@contextmanager
def chromium() -> Iterator["Browser"]:
    """That Chromium, headless, with its own calls to the internet switched off."""
    from playwright.sync_api import sync_playwright  # noqa: PLC0415 (only browsers need it)

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE)


def check_out(release: str, folder: Path) -> Path:
    """That commit's files, from git, in a new folder inside this one."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", release], cwd=ROOT)
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder / release)
    return folder / release
