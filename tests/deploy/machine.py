"""A folder that stands for a host's machine, in which a recipe's own commands are run."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from scripts.harness import ROOT, Client, Server

as_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0,
    reason="The tests of the image and the units need root on Linux, to act as other users",
)

_OWN_FOLDERS = re.compile(r"(?<![\w./])/(?=data\b|etc/|opt/|src\b|var/lib/)")
_ALL_FILES = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]


class Machine:
    def __init__(self, root):
        self.root, self.path = root, "/usr/bin:/bin"

    def local(self, text):
        """The text, with each of the machine's folders inside this one."""
        return _OWN_FOLDERS.sub(f"{self.root}/", text)

    def at(self, path):
        return Path(self.local(path))

    def copy_project(self, folder, is_wanted=lambda name: True):
        for name in subprocess.check_output(_ALL_FILES, cwd=ROOT, text=True).splitlines():
            if is_wanted(name):
                self.at(f"{folder}/{name}").parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.at(f"{folder}/{name}"))

    def set_up(self, script, folder):
        """As root, with this machine's own settings for pip."""
        variables = os.environ | {"PATH": self.path, "HOME": str(self.root)}
        command = ["sh", "-ec", self.local(script)]
        subprocess.run(command, cwd=self.at(folder), env=variables, umask=0o022, check=True)

    def start(self, command, user, folder, variables, **options):
        """As that user, with no variables but these."""
        return subprocess.Popen(
            [self.local(word) for word in command],
            cwd=self.at(folder),
            env={"PATH": self.path} | {name: self.local(text) for name, text in variables.items()},
            user=user,
            group=user,
            extra_groups=[],
            stdout=subprocess.PIPE,
            text=True,
            **options,
        )

    def run(self, *arguments, **options):
        """Returns the command's exit status."""
        with self.start(*arguments, **options) as process:
            process.communicate()
        return process.returncode

    @contextmanager
    def serving(self, command, user, folder, variables, **options):
        """The server must stop cleanly on SIGTERM."""
        with self.start(command, user, folder, variables | {"PORT": "0"}, **options) as process:
            try:
                port = re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]
                yield Server(process, int(port))
            finally:
                process.terminate()
        assert process.returncode == 0


@contextmanager
def new_machine():
    with tempfile.TemporaryDirectory(prefix="cardtable-host-") as name:
        Path(name).chmod(0o755)
        yield Machine(Path(name))


def visit(server, cookie=""):
    """A client as the proxy passes it on."""
    client = Client(server.port, cookie)
    client.headers |= {"X-Forwarded-Host": "cards.example", "X-Forwarded-Proto": "https"}
    return closing(client)


def check_it_plays(client):
    """Leaves 47 cards in the visitor's deck."""
    assert "; Secure" in client.get().headers["Set-Cookie"]
    assert 'data-count="47"' in client.post("deal:5").text
    client.post("start", "/play/spades", level="expert")
    assert "East bid" in client.post("bid:3", "/play/spades", number="1").text
