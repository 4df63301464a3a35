"""The little in which the two databases differ. Statements mark their values with ``?``."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

PATIENCE = 5.0  # seconds to wait for a lock or a connection

Row = tuple[Any, ...]


class Dialect(NamedTuple):
    """Pieces of SQL."""

    version: str  # selects the schema's version
    new_id: str  # selects the id of the row that was just inserted
    json_object: str  # the aggregate that makes a JSON object of keys and values
    json_numbers: str  # selects each number of a JSON array
    locked: str  # ends a SELECT whose rows nobody else may change until the commit
    announce: str | None  # tells other processes of a table's id and revision, if that can be done


class Result(Protocol):
    """What a statement did."""

    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Row]: ...


class Transaction(Protocol):
    """Statements that are stored together, or not at all."""

    def execute(self, statement: str, values: Sequence[Any] = ..., /) -> Result: ...
