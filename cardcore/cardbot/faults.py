"""What a bot did wrong, in words for its author."""

from collections.abc import Iterable
from dataclasses import fields
from enum import Enum
from pathlib import Path
from textwrap import fill, indent
from traceback import FrameSummary, StackSummary, TracebackException
from typing import NamedTuple

import cardcore
from cardcore.cards import Card
from cardcore.games import View, write_move
from cardcore.games.moves import Spelled
from cardcore.wording import listed

_NOT_THE_BOTS = (str(Path(cardcore.__file__).parent / "_")[:-1], "<frozen ")
_WIDTH = 96
_LONGEST_TRACE = 4000  # characters


class Fault(NamedTuple):
    """One wrong thing. Faults of one ``kind`` are alike enough that the first stands for all."""

    kind: str  # "raised KeyError"
    story: str  # whole sentences, with the cure if one is known
    trace: str = ""  # where in the bot's code


class BotError(Exception):
    """A bot did not load, or gave no legal move."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def raised(error: BaseException) -> Fault:
    """The fault of a bot that let this out. Its trace has none of our own frames."""
    whole = TracebackException.from_exception(error)
    parts: list[TracebackException | None] = [whole]
    while parts:
        if part := parts.pop():
            part.stack = _own(part.stack)
            parts += [part.__cause__, part.__context__, *(part.exceptions or ())]
    name = type(error).__name__
    story = f"It raised {name}."
    if isinstance(error, SystemExit):
        story = "It tried to end the program. Return a move instead."
    elif isinstance(error, EOFError):
        story = "It waited for input, but nobody types for a bot."
    elif isinstance(error, TypeError) and str(error) == "'tuple' object is not callable":
        story += " A view's fields take no brackets: write view.legal_moves."
    elif isinstance(error, AttributeError) and isinstance(error.obj, View | Card):
        known = [name for name in dir(error.obj) if not name.startswith("_")]
        story += f" It may use {listed(known)}."
    return Fault(f"raised {name}", story, _shortened("".join(whole.format())))


def trace_of(frames: Iterable[FrameSummary]) -> str:
    """Those of the frames that are the bot's, the outermost first."""
    lines = _own(frames).format()
    return _shortened("".join(["Traceback (most recent call last):\n", *lines])) if lines else ""


def describe(heading: str, fault: Fault, view: View | None = None) -> str:
    """The whole report, under a heading that names the bot and the deal."""
    parts = [fault.story, fault.trace.rstrip(), _in_lines(view) if view else ""]
    return heading + "\n" + indent(harmless("\n".join(filter(None, parts))), "  ")


def harmless(text: str) -> str:
    """With what a terminal would obey, or could not write, spelled out."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def _own(frames: Iterable[FrameSummary]) -> StackSummary:
    return StackSummary(frame for frame in frames if not frame.filename.startswith(_NOT_THE_BOTS))


def _shortened(trace: str) -> str:
    half = _LONGEST_TRACE // 2
    return trace if len(trace) <= _LONGEST_TRACE else f"{trace[:half]}\n…\n{trace[-half:]}"


def _in_lines(view: View) -> str:
    """Short fields share a line."""
    lines: list[str] = []
    for text in (f"{field.name}={_briefly(getattr(view, field.name))}" for field in fields(view)):
        if lines and len(lines[-1]) + len(text) + 4 <= _WIDTH:
            lines[-1] += f"  {text}"
        else:
            lines.append(text)
    filled = (fill(line, _WIDTH, initial_indent="  ", subsequent_indent="    ") for line in lines)
    return "\n".join(["Its view, with cards as codes:", *filled])


def _briefly(value: object) -> str:
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, Spelled):
        return write_move(value)
    if names := getattr(value, "__match_args__", ()):  # a dataclass or a named tuple
        return f"({', '.join(f'{name}={_briefly(getattr(value, name))}' for name in names)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_briefly, value))})"
    return repr(value)
