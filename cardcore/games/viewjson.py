"""A view as JSON-ready data, and back again, for any game.

A card, a suit and a rank are their codes, and a move is its spelling. A tuple is a list, and a
named tuple or a dataclass is an object. Where one of several classes may stand, the object names
its own as ``type``. Reading follows the view's annotations.

msgspec will not do: it writes a named tuple as a list, and reads no union of dataclasses.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum
from functools import cache
from itertools import repeat
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from cardcore.cards import BY_CODE, Card
from cardcore.games.game import Game
from cardcore.games.moves import Action, Move, Spelled, write_move
from cardcore.games.views import View

_MoveReader = Callable[[str], Move]


def write_view(view: View) -> dict[str, Any]:
    written: dict[str, Any] = _write(view, type(view))
    return written


def read_view(game: type[Game], data: Mapping[str, Any]) -> View:
    """The view that was written so. Raises ValueError, LookupError or TypeError if none was."""
    kind: Any = game.View
    view: View = _read_record(kind, _fields(kind) | {"rules": game.Rules}, data, _move_reader(game))
    return view


def _write(value: Any, annotation: Any) -> Any:
    kind, options = value.__class__, _options(annotation)
    if value is None:
        return None
    if Spelled in options or _has_code(kind):
        return write_move(value)
    if isinstance(value, Enum):
        return value.value
    if _is_record(kind):
        tag = {"type": kind.__name__} if len(options) > 1 else {}
        return tag | {name: _write(getattr(value, name), of) for name, of in _fields(kind).items()}
    if isinstance(value, tuple):
        return [*map(_write, value, _items(options[0]))]
    if isinstance(value, frozenset):
        return sorted(map(_write, value, _items(options[0])), key=str)
    return value


def _read(data: Any, annotation: Any, read_move: _MoveReader) -> Any:
    options = _options(annotation)
    if data is None:
        return None
    if Spelled in options:
        return read_move(data)
    if len(options) > 1 and isinstance(data, dict):
        options = ({kind.__name__: kind for kind in options}[data["type"]],)
    for kind in options[:-1]:
        with suppress(ValueError, LookupError, TypeError):
            return _read_as(kind, data, read_move)
    return _read_as(options[-1], data, read_move)


def _read_as(kind: Any, data: Any, read_move: _MoveReader) -> Any:
    if kind is Card:
        return BY_CODE[data]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _members(kind)[data]
    if _has_code(kind):
        return read_move(data)
    if _is_record(kind):
        return _read_record(kind, _fields(kind), data, read_move)
    if kind in (int, str, bool) and not isinstance(data, kind):
        raise TypeError(f"Expected {kind.__name__}, not {data!r}")
    if isinstance(data, list):
        items = map(_read, data, _items(kind), repeat(read_move))
        return frozenset(items) if get_origin(kind) is frozenset else tuple(items)
    return data


def _read_record(kind: Any, fields: Mapping[str, Any], data: Any, read_move: _MoveReader) -> Any:
    return kind(**{name: _read(data[name], of, read_move) for name, of in fields.items()})


@cache
def _options(annotation: Any) -> tuple[Any, ...]:
    """The types that it allows, beside None."""
    if get_origin(annotation) in (Union, UnionType):
        return tuple(kind for kind in get_args(annotation) if kind is not NoneType)
    return (annotation,)


def _items(annotation: Any) -> Iterable[Any]:
    """The annotation of each item in turn."""
    parts = get_args(annotation) or (Any,)
    return repeat(parts[0]) if len(parts) == 1 or parts[1] is ... else parts


def _has_code(kind: Any) -> bool:
    return kind in (Card, Action) or isinstance(getattr(kind, "code", None), property)


def _is_record(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")


@cache
def _fields(record: Any) -> dict[str, Any]:
    """The annotation of each, by its name."""
    hints, names = get_type_hints(record), getattr(record, "_fields", None)
    if names is None:
        names = [field.name for field in dataclasses.fields(record) if field.init]
    return {name: hints.get(name, Any) for name in names}


@cache
def _members(kind: type[Enum]) -> dict[Any, Enum]:
    return {_write(member, kind): member for member in kind}


@cache
def _move_reader(game: type[Game]) -> _MoveReader:
    return game(0).read_move  # a patience reads moves only once it is dealt
