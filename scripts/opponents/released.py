"""The released expert, run from git beside today's, so that the two can meet."""

import io
import subprocess
import sys
import zipfile
from collections.abc import Callable
from functools import cache
from importlib import import_module
from multiprocessing.util import Finalize
from pathlib import Path
from random import Random
from shutil import rmtree
from tempfile import mkdtemp

from cardcore.games import Game, Move
from cardcore.games.hearts import CARDS_IN_A_PASS

RELEASE = "07b7f3e"
_PACKAGE = "released_cardcore"


def chooser(game: Game, rng: Random) -> Callable[[], tuple[Move, ...]]:
    """A function that makes the released expert's whole decision for the seat to move."""
    _unpack()
    games, bots = (import_module(f"{_PACKAGE}.{name}") for name in ("games", "bots"))
    kind, snapshot = games.GAMES[game.name], game.snapshot()
    snapshot["rules"] = {name: snapshot["rules"][name] for name in kind.Rules.__match_args__}
    twin = kind.restore(snapshot)

    def decide() -> tuple[Move, ...]:
        view, made = twin.view(twin.turn), []
        for _ in range(CARDS_IN_A_PASS if getattr(view, "is_passing", False) else 1):
            made.append(bots.choose_move(twin.view(twin.turn), rng, "expert"))
            twin.play(made[-1])
        return tuple(game.read_move(games.moves.write_move(move)) for move in made)

    return decide


@cache
def _unpack() -> None:
    """Make the release importable, under another name."""
    folder = Path(mkdtemp())
    Finalize(None, rmtree, [folder], exitpriority=0)  # a forked worker never runs atexit
    command = ["git", "archive", "--format=zip", f"--prefix={_PACKAGE}/", f"{RELEASE}:cardcore"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    for source in folder.rglob("*.py"):
        source.write_bytes(source.read_bytes().replace(b"cardcore", _PACKAGE.encode()))
    sys.path.append(str(folder))
