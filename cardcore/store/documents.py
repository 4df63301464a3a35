"""Stored JSON documents and their versions.

To change a document, append a step to STEPS and add a sample under tests/samples. A released
step is never edited.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from cardcore.store import upgrades
from cardcore.store.errors import DamagedRowError, NewerDataError, logging_faults

T = TypeVar("T")

# Step n takes a document from version n + 1 to n + 2. A document's "kind" says what it is.
STEPS: list[Callable[[dict[str, Any]], dict[str, Any]]] = [
    upgrades.from_format_1,
    upgrades.from_format_2,
]
_MISREADINGS = ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dump(kind: str, value: object) -> str:
    """The value as a document of the current version, in ASCII, which any database can hold."""
    document = {"version": len(STEPS) + 1, "kind": kind, **msgspec.to_builtins(value)}
    return _encode(document)


def load(text: str, shape: type[T], *kinds: str) -> T:
    """The value in a document of one of these kinds. Raises DamagedRowError or NewerDataError."""
    with naming_damage():
        document = msgspec.json.decode(text)
        version = msgspec.convert(document["version"], int)
        if version > len(STEPS) + 1:
            raise NewerDataError
        if version < 1 or document["kind"] not in kinds:
            raise DamagedRowError
        for step in STEPS[version - 1 :]:
            document = step(document)
        return msgspec.convert(document, shape)


@contextmanager
def naming_damage() -> Iterator[None]:
    """Raises DamagedRowError for whatever reading raises when given what no writer wrote."""
    with logging_faults():
        try:
            yield
        except _MISREADINGS as error:
            raise DamagedRowError from error
