"""Telling a game's author of a mistake: the file, the line and the cure."""

import inspect
import linecache
import re
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path
from traceback import extract_tb
from types import FrameType
from typing import Any

_NOT_THE_AUTHORS = (str(Path(__file__).parents[1] / "_")[:-1], "<")
_LIBRARIES = ("cardcore", "cardcore.games", "dataclasses", "typing")
_MOST_LINES = 1_000_000  # that one call may run


class DefinitionError(Exception):
    """A game is wrongly defined. The message names the file, the line and the cure."""


class MistakeError(Exception):
    """What a check raises: the fault and its cure, and the class and members that it is about."""

    def __init__(self, owner: type, members: str, text: str, quote: str = "") -> None:
        """The line that is blamed has the quote, or else defines a member, or else sets one."""
        super().__init__(text)
        self.owner, self.patterns = owner, [re.escape(quote)] if quote else []
        for member in map(re.escape, members.split()):
            self.patterns += [rf"^    (def )?{member}\b", rf"\b{member}\b[^=(]*=[^=]"]


@contextmanager
def blaming(file: str, situation: Callable[[], str] = str) -> Iterator[None]:
    """Raises DefinitionError for whatever goes wrong inside, an endless loop in the file too."""
    tracer = sys.gettrace()
    if not (tracer or file.startswith(_NOT_THE_AUTHORS)):  # a debugger keeps its place
        sys.settrace(lambda call, *_: _line_counter() if call.f_code.co_filename == file else None)
    try:
        yield
    except DefinitionError:
        raise
    except (Exception, SystemExit) as error:
        sys.settrace(tracer)
        raise DefinitionError(_report(error, file, situation())) from error
    finally:
        sys.settrace(tracer)


def source_of(owner: type) -> tuple[str, int, list[str]]:
    """The file of a class, and its first line's number and all its lines if they can be read."""
    file = getattr(sys.modules.get(owner.__module__), "__file__", None) or owner.__name__
    with suppress(OSError, TypeError):
        lines, first = inspect.getsourcelines(owner)
        return file, first, lines
    return file, 0, []


def _line_counter() -> Any:
    lines = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        if (lines := lines + 1) > _MOST_LINES:
            raise TimeoutError
        return count

    return count


def _report(error: BaseException, file: str, situation: str) -> str:
    line, paths = 0, sysconfig.get_paths()
    if isinstance(error, MistakeError):
        file, first, lines = source_of(error.owner)
        line = first + sum(each.startswith("@") for each in lines)
    for frame in extract_tb(error.__traceback__)[1:]:
        is_beside = Path(frame.filename).parent == Path(file).parent != Path(paths["stdlib"])
        if is_beside and not frame.filename.startswith(_NOT_THE_AUTHORS):
            file, line = frame.filename, frame.lineno or 0
    if isinstance(error, MistakeError):
        file, line = _line_of(error.owner, error.patterns) or (file, line)
    if isinstance(error, SyntaxError):
        file, line = error.filename or file, error.lineno or 0
    linecache.checkcache(file)
    place = f"{file}, line {line}:\n    {linecache.getline(file, line).strip()}"
    return "\n".join(filter(None, [place if line else f"{file}:", _in_words(error), situation]))


def _line_of(owner: type, patterns: list[str]) -> tuple[str, int] | None:
    sources = [source_of(each) for each in owner.__mro__]
    sources = sources[:1] + [each for each in sources[1:] if each[0] == sources[0][0]]
    for pattern in patterns:
        for file, first, lines in sources:
            for number, line in enumerate(lines, first):
                if re.search(pattern, line):
                    return file, number
    return None


def _in_words(error: BaseException) -> str:
    if isinstance(error, MistakeError):
        return str(error)
    if isinstance(error, TimeoutError):
        return "This loop never ends. Make sure that it stops, even when every hand is empty."
    if isinstance(error, SystemExit):
        return 'The file ends the program. Put that under `if __name__ == "__main__":`.'
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text.rstrip('.')}. {_cure(error, text)}"


def _cure(error: BaseException, text: str) -> str:
    if isinstance(error, SyntaxError | ValueError) and re.search("null bytes|utf-8|UTF-8", text):
        return "Save the file as UTF-8."
    if isinstance(error, SyntaxError):
        return "Correct the Python there, or just before."
    if unknown := re.match(r"(?:cannot import )?name '(\w+)' (?:from|is not)", text):
        return _how_to_import(unknown[1])
    if fixed := re.match(r"property '(\w+)' of .* has no setter", text):
        cure = "set `self._turn`" if fixed[1] == "turn" else "give your own state another name"
        return f"The game works that out itself: {cure}."
    if isinstance(error, AttributeError) and error.name:
        return _what_was_meant(error.obj, error.name)
    if untyped := re.match(r"'(\w+)' is a field but has no type", text):
        return f"Give the field its type: `{untyped[1]}: int = …`."
    if abstract := re.search(r"abstract methods? (.*)", text):
        return f"Define {abstract[1]} in that class."
    return "Correct that line, or what leads to it."


def _how_to_import(name: str) -> str:
    homes = {each: home for home in _LIBRARIES for each in sys.modules[home].__all__}
    for meant in get_close_matches(name, homes, 1, cutoff=0.8):
        return f"Write `from {homes[meant]} import {meant}` at the top of the file."
    return "Check the spelling, or define it first."


def _what_was_meant(owner: object, name: str) -> str:
    if any(name in inspect.get_annotations(each) for each in type(owner).__mro__):
        return f"Give `self.{name}` a value before it is used, in `_start_deal` or `_start_match`."
    if hasattr(owner, "deal_scores") and hasattr(owner, "hand"):
        return f"A view has only the fields of its class. Add `{name}` to the game's View."
    known = [each for each in dir(owner) if not each.startswith("__")]
    for meant in [f"_{name}"] if f"_{name}" in known else get_close_matches(name, known, 1, 0.7):
        return f"Did you mean `{meant}`?"
    return "Check the spelling, and what kind of thing it is asked of."
