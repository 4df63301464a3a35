"""Stored JSON documents and their versions.

To change a document, append a step to STEPS and add a sample under tests/samples. A released
step is never edited.
"""

import json
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from cardcore.snapshots import read
from cardcore.store import upgrades
from cardcore.store.errors import DamagedRowError, NewerDataError

T = TypeVar("T")
Document = dict[str, Any]

# Step n takes a document from version n + 1 to n + 2. A document's "kind" says what it is.
STEPS: list[Callable[[Document], Document]] = [upgrades.from_format_1]

# What reading raises when it is given something that no writer wrote.
NONSENSE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dump(kind: str, document: Document) -> str:
    """The document as JSON of the current version."""
    return _encode({"version": len(STEPS) + 1, "kind": kind, **document})


def load(text: str, kinds: Collection[str], build: Callable[[Document], T]) -> T:
    """What ``build`` makes of a document of one of these kinds, once it is up to date.

    Raises NewerDataError, or DamagedRowError if the JSON or ``build`` finds fault with it.
    """
    try:
        document = json.loads(text)
        version = read(int, document.pop("version"))
        if version > len(STEPS) + 1:
            raise NewerDataError
        if version < 1 or document["kind"] not in kinds:
            raise DamagedRowError
        for step in STEPS[version - 1 :]:
            document = step(document)
        del document["kind"]
        return build(document)
    except NONSENSE as error:
        raise DamagedRowError from error
