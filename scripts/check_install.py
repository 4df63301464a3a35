"""Install the last commit from a wheel and from a git URL, and use it outside the checkout."""

import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from contextlib import closing
from pathlib import Path

from scripts.harness import ROOT, Client, running

_PAGES = ("/", "/deck", "/cards/QS.svg", "/healthz", "/play/hearts", "/play/spades", "/play/gofish")
_PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


def main() -> None:
    url = f"git+{ROOT.as_uri()}"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        subprocess.check_call([sys.executable, *_PIP, "wheel", "--no-deps", "-w", scratch, url])
        [wheel] = scratch.glob("*.whl")
        _check_contents(wheel)
        for label, source in (("wheel", str(wheel)), ("git", url)):
            venv.create(scratch / label, with_pip=True)
            commands = scratch / label / ("Scripts" if sys.platform == "win32" else "bin")
            subprocess.check_call([commands / "python", *_PIP, "install", source], cwd=scratch)
            _check_commands(commands)
            print(f"Installed from {label}: cardtable and cardhand work")


def _check_contents(wheel: Path) -> None:
    paths = ["app.py", "cardcore", "static", "templates"]
    command = ["git", "ls-tree", "-r", "--name-only", "HEAD", *paths]
    tracked = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    wanted = {path if path.startswith("cardcore/") else f"cardtable/{path}" for path in tracked}
    with zipfile.ZipFile(wheel) as archive:
        packed = {path for path in archive.namelist() if ".dist-info/" not in path}
    _require(packed == wanted, f"the wheel and the repository differ in {sorted(packed ^ wanted)}")
    _require("cardcore/py.typed" in packed, "the package is not marked as typed")


def _check_commands(commands: Path) -> None:
    console = [commands / "cardhand", "--hearts"]
    hand = subprocess.check_output(list(map(str, console)), input="+QS\n+2H\np\n", text=True)
    _require(hand.split() == ["2H", "QS"], f"cardhand printed {hand!r}")

    serve = [str(commands / "cardtable"), "--port", "0", "--data-dir", "data"]
    with running(serve, cwd=commands.parent) as server, closing(Client(server.port)) as client:
        for path in [*_PAGES, *set(re.findall(r'/static/[^"#]+', client.get().text))]:
            _require(client.get(path).status == 200, f"{path} is not served")
        _require(client.post("deal:13").text.count("data-card=") == 13, "the table does not deal")
        client.post("start", "/play/spades", level="expert")
        reply = client.post("bid:3", "/play/spades", number="1")
        _require("East bid" in reply.text, "the experts do not play")


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        sys.exit(f"Install check failed: {complaint}")


if __name__ == "__main__":
    main()
