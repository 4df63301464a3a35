"""Install the last commit, and use it outside the checkout.

It is installed from a wheel and from a git URL on this Python, and from the wheel on the newest.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from scripts.harness import ROOT, Client

_PAGES = ("/", "/deck", "/cards/QS.svg", "/healthz", "/play/hearts", "/play/spades", "/play/gofish")
_PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
_CONDA_FORGE = ("--override-channels", "--channel", "conda-forge")
_IS_WINDOWS = sys.platform == "win32"
_NO_MICROMAMBA = (
    "micromamba is not on PATH, and the newest Python is fetched with it. "
    "Install conda-forge's package micromamba, or your system's, and run this again."
)


def main() -> None:
    _require(shutil.which("micromamba") is not None, _NO_MICROMAMBA)
    url = f"git+{ROOT.as_uri()}"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        subprocess.check_call([sys.executable, *_PIP, "wheel", "--no-deps", "-w", scratch, url])
        [wheel] = scratch.glob("*.whl")
        _check_contents(wheel)
        _check_install(sys.executable, wheel, scratch / "wheel")
        _check_install(sys.executable, url, scratch / "git")
        _check_install(_newest_python(scratch / "conda"), wheel, scratch / "newest")


def _newest_python(folder: Path) -> Path:
    """Install conda-forge's newest final release there."""
    found = subprocess.check_output(["micromamba", "search", "--json", *_CONDA_FORGE, "python"])
    versions = {package["version"] for package in json.loads(found)["result"]["pkgs"]}
    finals = [version for version in versions if re.fullmatch(r"\d+\.\d+\.\d+", version)]
    newest = max(finals, key=lambda version: [int(part) for part in version.split(".")])
    create = ["micromamba", "create", "--quiet", "--yes", *_CONDA_FORGE, "--prefix", str(folder)]
    subprocess.check_call([*create, f"python=={newest}"])
    return folder / ("python.exe" if _IS_WINDOWS else "bin/python")


def _check_contents(wheel: Path) -> None:
    paths = ["app.py", "cardcore", "static", "templates"]
    command = ["git", "ls-tree", "-r", "--name-only", "HEAD", *paths]
    tracked = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    wanted = {path if path.startswith("cardcore/") else f"cardtable/{path}" for path in tracked}
    with zipfile.ZipFile(wheel) as archive:
        packed = {path for path in archive.namelist() if ".dist-info/" not in path}
    _require(packed == wanted, f"the wheel and the repository differ in {sorted(packed ^ wanted)}")
    _require("cardcore/py.typed" in packed, "the package is not marked as typed")


def _check_install(python: str | Path, source: str | Path, folder: Path) -> None:
    subprocess.check_call([python, "-m", "venv", folder])
    commands = folder / ("Scripts" if _IS_WINDOWS else "bin")
    subprocess.check_call([commands / "python", *_PIP, "install", source], cwd=folder)

    hand = _output(commands / "cardhand", "--hearts", typed="+QS\n+2H\np\n")
    _require(hand.split() == ["2H", "QS"], f"cardhand printed {hand!r}")
    ranks = _output(commands / "cardbot", "tournament", "hearts", "random", "casual", "--deals=4")
    _require("random" in ranks and "casual" in ranks, f"cardbot printed {ranks!r}")
    _check_server(commands / "cardtable")

    version = _output(commands / "python", "--version").strip()
    origin = "a wheel" if isinstance(source, Path) else "git"
    print(f"Installed from {origin} on {version}: cardtable, cardbot and cardhand work", flush=True)


def _output(command: Path, *arguments: str, typed: str = "") -> str:
    done = subprocess.run(
        [command, *arguments],
        cwd=command.parent,
        input=typed,
        capture_output=True,
        text=True,
        check=False,
    )
    _require(not (done.returncode or done.stderr), f"{command.name} complained:\n{done.stderr}")
    return done.stdout


def _check_server(command: Path) -> None:
    """It must play, and then stop with nothing but good news in its log."""
    serve = [str(command), "--port", "0", "--data-dir", "data"]
    with subprocess.Popen(
        serve, cwd=command.parent, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        port = re.search(r":(\d+)", server.stdout.readline() if server.stdout else "")
        try:
            if port:
                with closing(Client(int(port[1]))) as client:
                    _play(client)
        finally:
            server.terminate()
            _, log = server.communicate(timeout=60)
            is_quiet = all(re.match(r"\S+ INFO ", line) for line in log.splitlines())
            _require(bool(port) and is_quiet, f"cardtable complained:\n{log}")
    _require(_IS_WINDOWS or server.returncode == 0, f"cardtable's status was {server.returncode}")


def _play(client: Client) -> None:
    """Each page, and a deal of Spades against the experts, who think in worker processes."""
    for path in [*_PAGES, *set(re.findall(r'/static/[^"#]+', client.get().text))]:
        _require(client.get(path).status == 200, f"{path} is not served")
    _require(client.post("deal:13").text.count("data-card=") == 13, "the table does not deal")
    page, moves = client.post("start", "/play/spades", level="expert").text, 0
    while move := re.search('value="(bid:3)"|playable[^>]*value="(play:..)"', page):
        number = re.findall(r'name="number" value="(\d+)"', page)[0]
        reply = client.post(move[1] or move[2], "/play/spades", number=number)
        _require(reply.status == 200, f"a move was answered with {reply.status}")
        page, moves = reply.text, moves + 1
    _require(moves == 1 + 13 and 'id="next"' in page, "the experts do not play out a deal")


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        sys.exit(f"Install check failed: {complaint}")


if __name__ == "__main__":
    main()
