"""Games of one's own, from files and from installed packages. Each is tried as it is loaded."""

from collections.abc import Iterable
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path

from cardcore.games.checks.trials import check_one_deal
from cardcore.games.game import Game
from cardcore.games.mistakes import DefinitionError, MistakeError, blaming, source_of
from cardcore.games.registry import PATIENCE_REGISTRY, REGISTRY
from cardcore.userfiles import import_file

_FILES: dict[Path, list[type[Game]]] = {}


def load_games(files: Iterable[str | PathLike[str]]) -> None:
    """Add the games of installed packages, and those of the files. Raises DefinitionError."""
    for entry in entry_points(group="cardtable.games"):
        where = f"It is the entry point “{entry.name} = {entry.value}” of an installed package."
        with blaming(entry.module, where.format):
            _register(entry.load())
    for file in files:
        load_file(file)


def load_game(path: str | PathLike[str]) -> type[Game]:
    """As ``load_file``, for the last game in it."""
    return load_file(path)[-1]


def load_file(path: str | PathLike[str]) -> list[type[Game]]:
    """Add the file's games to ``GAMES``, and return them. Raises DefinitionError."""
    file = Path(path).expanduser().resolve()
    if file not in _FILES:
        if not file.is_file():
            raise DefinitionError(f"There is no file {path}. Name a game's Python file.")
        with blaming(str(file)):
            module = import_file(file)
        classes = [each for each in vars(module).values() if isinstance(each, type)]
        own = [c for c in classes if issubclass(c, Game) and c.__module__ == module.__name__]
        if not own:
            cure = "Add a subclass of Game or TrickGame."
            if hasattr(module, "choose"):
                cure = f"It is a bot, so try `cardbot tournament hearts {path} random`."
            raise DefinitionError(f"{path} defines no game. {cure}")
        _FILES[file] = [game for game in own if "name" in vars(game) or not game.__subclasses__()]
    for game in _FILES[file]:
        _register(game)
    return _FILES[file]


def loaded_files() -> tuple[str, ...]:
    """What another process must give ``load_games`` to have the same games."""
    return tuple(str(file) for file, games in _FILES.items() if games[-1] in REGISTRY.values())


def _register(game: type[Game]) -> None:
    if game in REGISTRY.values():
        return
    check_one_deal(game)
    if other := (REGISTRY | PATIENCE_REGISTRY).get(game.name):
        text = f"{source_of(other)[0]} has a game of that name already. Give this one another."
        with blaming(source_of(game)[0]):
            raise MistakeError(game, "name", text)
    REGISTRY[game.name] = game
