"""Games of one's own, from files and from installed packages."""

from collections.abc import Iterable
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path

from cardcore.games.game import Game
from cardcore.games.mistakes import DefinitionError
from cardcore.games.registry import REGISTRY
from cardcore.userfiles import import_file

_FILES: dict[Path, type[Game]] = {}


def load_game(path: str | PathLike[str]) -> type[Game]:
    """Run the file, add its game to ``GAMES``, and return it. Raises DefinitionError."""
    file = Path(path).expanduser().resolve()
    if file not in _FILES:
        found = [each for each in vars(import_file(file)).values() if isinstance(each, type)]
        games = [each for each in found if issubclass(each, Game) and "name" in vars(each)]
        if not games:
            raise DefinitionError(f"{path} defines no game.")
        _FILES[file] = games[-1]
    REGISTRY[_FILES[file].name] = _FILES[file]
    return _FILES[file]


def load_games(files: Iterable[str | PathLike[str]]) -> None:
    """Add the games of installed packages, and those of the files. Raises DefinitionError."""
    for entry in entry_points(group="cardtable.games"):
        game = entry.load()
        REGISTRY[game.name] = game
    for file in files:
        load_game(file)


def loaded_files() -> tuple[str, ...]:
    """What another process must give ``load_games`` to have the same games."""
    return tuple(str(file) for file, game in _FILES.items() if REGISTRY.get(game.name) is game)
