"""A game's state: the private attributes that its class annotates.

How each is stored, checked and copied follows from its type, which is made of these: ``int``,
``bool``, ``str``, ``Card``, an enum, ``Seat``, ``Row``, ``BySeat[...]``, ``list[...]``,
``tuple[..., ...]``, a named tuple, and ``... | None``. One that has a value in the class may be
missing from a snapshot.
"""

from collections.abc import Callable, Mapping
from enum import EnumType
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from cardcore.cards import BY_CODE, Card
from cardcore.snapshots import read, read_below, read_cards, read_score_sheet, write_cards

T = TypeVar("T")

Seat = Annotated[int, "a seat"]
BySeat = Annotated[T, "one for each seat"]  # T is a list or a tuple
Row = BySeat[tuple[int, ...]]


def _same(value: T) -> T:
    return value


class Codec(NamedTuple):
    """For one type. ``read`` raises ValueError, KeyError or TypeError for what none wrote."""

    write: Callable[[Any], Any]  # as JSON-ready data
    read: Callable[[Any], Any]
    copy: Callable[[Any], Any] = _same  # it also turns a view's tuples back into lists


def codecs_of(game: type, seats: int, own: Mapping[object, Codec]) -> dict[str, Codec]:
    """By attribute. ``own`` has the types that the game stores in a way of its own."""
    return {name: codec_of(kind, seats, own) for name, kind in state_of(game).items()}


def codec_of(kind: Any, seats: int, own: Mapping[object, Codec]) -> Codec:
    """Raises TypeError, which says what to use, for a type that cannot be stored."""
    known = {
        Card: Codec(lambda card: card.code, lambda code: BY_CODE[code]),
        list[Card]: Codec(write_cards, read_cards, list),
        tuple[Card, ...]: Codec(write_cards, lambda text: tuple(read_cards(text))),
        Seat: Codec(_same, partial(read_below, seats)),
        tuple[Row, ...]: Codec(lambda rows: [*map(list, rows)], partial(read_score_sheet, seats)),
        **own,
    }
    return _codec(kind, seats, known)


@cache
def state_of(game: type) -> dict[str, Any]:
    """The type of each attribute."""
    return {
        name: kind
        for name, kind in get_type_hints(game, include_extras=True).items()
        if name.startswith("_") and get_origin(kind) is not ClassVar
    }


def _codec(kind: Any, seats: int, known: Mapping[object, Codec]) -> Codec:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in known:
        return known[kind]
    if origin is Annotated:
        return _by_seat(_codec(parts[0], seats, known), seats)
    if origin in (Union, UnionType) and len(parts) == 2 and NoneType in parts:
        [kind] = set(parts) - {NoneType}
        return Codec(*map(_or_none, _codec(kind, seats, known)))
    if origin is list or (origin is tuple and parts[1:] == (...,)):
        return _sequence(origin, _codec(parts[0], seats, known))
    if kind in (int, bool, str):
        return Codec(_same, partial(read, kind))
    if isinstance(kind, EnumType):
        return Codec(lambda member: member.value, kind)
    if hasattr(kind, "_fields"):
        hints = get_type_hints(kind, include_extras=True)
        return _record(kind, {name: _codec(part, seats, known) for name, part in hints.items()})
    raise TypeError(
        f"{kind.__name__ if isinstance(kind, type) else kind} cannot be stored. Make the state of "
        "int, bool, str, Card, Rank, Suit, list[…], tuple[…, ...] and … | None. In place of a set "
        "or a dict of seats, use a list with an item for each seat."
    )


def _or_none(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return function if function is _same else lambda it: None if it is None else function(it)


def _sequence(kind: Any, item: Codec) -> Codec:
    return Codec(
        list if item.write is _same else lambda items: [*map(item.write, items)],
        lambda items: kind(map(item.read, read(list, items))),
        kind if item.copy is _same else lambda items: kind(map(item.copy, items)),
    )


def _by_seat(row: Codec, seats: int) -> Codec:
    def read_row(items: object) -> Any:
        if len(read(list, items)) != seats:
            raise ValueError(f"Expected one for each of {seats} seats, not {items!r}")
        return row.read(items)

    return row._replace(read=read_row)


def _record(kind: Any, fields: Mapping[str, Codec]) -> Codec:
    return Codec(
        lambda record: {name: each.write(getattr(record, name)) for name, each in fields.items()},
        lambda data: kind(*[each.read(data[name]) for name, each in fields.items()]),
    )
