"""The shared tables at which a visitor has a seat."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from cardcore.service.kinds import all_kinds
from cardcore.service.session import load_table
from cardcore.store.documents import naming_damage
from cardcore.store.errors import DamagedRowError, NewerDataError, StorageError
from cardcore.store.model import Shared
from cardcore.store.store import Store
from cardcore.tables.codes import spelled
from cardcore.tables.names import isolated
from cardcore.tables.table import Kind

_REMEMBERED = 4096  # listings


class Listing(NamedTuple):
    """A table at which the visitor has a seat."""

    code: str
    spelled_code: str
    title: str  # of what is being played
    others: list[str]
    ornament: Sequence[str]
    is_your_turn: bool
    is_left: bool


def read_listings(store: Store, visitor: str) -> dict[str, Listing | None]:
    """By code, the last visited first, with None for a table that cannot be opened."""
    kinds = all_kinds()
    return {code: _read(kinds, store, visitor, code) for code in store.memberships(visitor)}


class Listings:
    """The list beside a table of one's own, which every click there needs.

    A table is read for it once, and again when it has changed. It is only an aside, so it is
    cut short if the store fails.
    """

    def __init__(self, store: Store) -> None:
        kinds = all_kinds()

        @lru_cache(_REMEMBERED)
        def read(visitor: str, code: str, _revision: int) -> Listing | None:
            return _read(kinds, store, visitor, code)

        self._store, self._read = store, read

    def of(self, visitor: str) -> Iterator[Listing]:
        """The last visited first."""
        with suppress(StorageError):
            for code, revision in self._store.memberships(visitor).items():
                if listing := self._read(visitor, code, revision):
                    yield listing


def _read(kinds: dict[str, Kind[Any]], store: Store, visitor: str, code: str) -> Listing | None:
    with suppress(DamagedRowError, NewerDataError), naming_damage():
        if stored := store.read(visitor, Shared(code)).table:
            kind, table = load_table(kinds, Shared(code), stored.document)
            people, listed = table.company.everyone(), stored.members.keys() - {visitor}
            others = [isolated(person.name) for person in people if person.visitor in listed]
            is_left = visitor not in table.company.members()
            is_your_turn = kind.glance(table, table.company.seat_of(visitor)).is_your_turn
            return Listing(
                code, spelled(code), kind.title, others, kind.ornament, is_your_turn, is_left
            )
    return None
