"""The bots that a command names, and getting each ready for a seat."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from glob import glob
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from cardcore.cardbot.bots import BUILT_IN, Bot, load_bot
from cardcore.cardbot.errors import CommandError
from cardcore.cardbot.faults import BotError, Fault, harmless
from cardcore.cardbot.tournament.guard import Guard
from cardcore.wording import listed

_SLOW_START = 0.05  # seconds


class Entrant(NamedTuple):
    """A bot in a tournament."""

    name: str  # as it was typed, and unlike any other
    source: str  # for ``load_bot``
    is_kept: bool = False  # its file is too slow to run afresh for every seat

    @property
    def is_ours(self) -> bool:
        return self.source in BUILT_IN


class Trial(NamedTuple):
    """What came of loading a bot before the play."""

    fault: Fault | None = None
    is_slow: bool = False


@dataclass(frozen=True)
class Field:
    """All the entrants. Each is known by its place here."""

    entrants: tuple[Entrant, ...]

    def load(self, bot: int) -> Bot:
        """For one seat, with no memory of any other. Raises BotError."""
        return _kept(self, bot) if self.entrants[bot].is_kept else _fresh(self, bot)

    def try_out(self, bot: int, guard: Guard) -> Trial:
        """A file is slow only if its second run is too, when its imports are done."""
        for _ in range(2):
            start = time.monotonic()
            try:
                guard.load(bot, 0, lambda: self.load(bot))
            except BotError as error:
                return Trial(error.fault)
            if time.monotonic() - start < _SLOW_START:
                return Trial()
        return Trial(is_slow=True)


def field_of(arguments: Iterable[str]) -> Field:
    """Raises CommandError unless they name two bots or more."""
    entrants: dict[str, Entrant] = {}
    for typed in (each for argument in arguments for each in _expanded(argument)):
        name, copies = harmless(typed), 1
        while name in entrants:
            copies += 1
            name = f"{harmless(typed)} ({copies})"
        source = typed if typed in BUILT_IN else str(Path(typed).expanduser().resolve())
        entrants[name] = Entrant(name, source)
    if len(entrants) < 2:
        raise CommandError("A tournament needs two bots or more. Add a rival, such as casual.")
    return Field(tuple(entrants.values()))


def _expanded(argument: str) -> Sequence[str]:
    """A folder stands for its Python files. Windows leaves a pattern for us to expand."""
    path = Path(argument).expanduser()
    if argument in BUILT_IN or path.is_file():
        return [argument]
    if argument and path.is_dir():
        found = [str(file) for file in path.glob("[!._]*.py")]
    else:
        found = glob(str(path))  # noqa: PTH207 (a Path takes no absolute pattern)
    if not (files := sorted(each for each in found if Path(each).is_file())):
        kinds = listed([*BUILT_IN, "a Python file", "a folder of them"], "or")
        raise CommandError(f"There is no bot at “{harmless(argument)}”. A bot is {kinds}.")
    return files


def _fresh(field: Field, bot: int) -> Bot:
    """Two bots may each import a helper.py of their own, so this one's folder is put first."""
    entrant = field.entrants[bot]
    folders, namesakes = _neighbours(field)
    if namesakes:
        own = str(Path(entrant.source).parent)
        sys.path[:] = [*(each for each in sys.path if each not in folders), own, *folders]
        for name in [*sys.modules]:
            if name.partition(".")[0] in namesakes:
                del sys.modules[name]
    return load_bot(entrant.source)


_kept = cache(_fresh)


@cache
def _neighbours(field: Field) -> tuple[Sequence[str], set[str]]:
    """The bots' folders, and the modules that are in more than one of them and nowhere else."""
    folders = sorted({str(Path(each.source).parent) for each in field.entrants if not each.is_ours})
    names = Counter(module.name for folder in folders for module in iter_modules([folder]))

    def is_elsewhere(name: str) -> bool:
        if name in sys.modules:
            return True
        spec = find_spec(name)
        return spec is not None and str(Path(spec.origin or "").parent) not in folders

    return folders, {name for name, count in names.items() if count > 1 and not is_elsewhere(name)}
