"""The shared tables on a visitor's list."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from cardcore.service.kinds import all_kinds
from cardcore.service.session import load_table
from cardcore.store.documents import naming_damage
from cardcore.store.errors import DamagedRowError, MissingGameError, NewerDataError, StorageError
from cardcore.store.model import Shared
from cardcore.store.store import Store
from cardcore.tables.codes import spelled
from cardcore.tables.names import isolated
from cardcore.tables.table import Kind
from cardcore.wording import quoted

_REMEMBERED = 4096  # listings


class Listing(NamedTuple):
    """A table that the visitor has joined, and may have left."""

    code: str
    spelled_code: str
    name: str  # the table's own, or ""
    title: str  # of what is being played
    others: list[str]
    ornament: Sequence[str]
    is_your_turn: bool
    is_left: bool


def read_listings(store: Store, visitor: str) -> dict[str, Listing | str]:
    """By code, the last visited first, with a few words for a table that cannot be opened."""
    kinds = all_kinds()
    return {code: _read(kinds, store, visitor, code) for code in store.memberships(visitor)}


@dataclass
class _Known:
    revision: int = 0
    listing: Listing | str = ""


class Listings:
    """The list beside a table of one's own, which every click there needs.

    It is only an aside, so it is cut short if the store fails.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._kinds = store, all_kinds()
        self._known: Callable[[str, str], _Known] = lru_cache(_REMEMBERED)(lambda *_: _Known())

    def of(self, visitor: str, *, is_fresh: bool = True) -> Iterator[Listing]:
        """The last visited first. Unless it is to be fresh, no table is read a second time."""
        with suppress(StorageError):
            for code, revision in self._store.memberships(visitor).items():
                known = self._known(visitor, code)
                if not known.revision or (is_fresh and known.revision != revision):
                    known.listing = _read(self._kinds, self._store, visitor, code)
                    known.revision = revision
                if isinstance(known.listing, Listing):
                    yield known.listing


def _read(kinds: dict[str, Kind[Any]], store: Store, visitor: str, code: str) -> Listing | str:
    with suppress(DamagedRowError, NewerDataError), naming_damage():
        if stored := store.read(visitor, Shared(code)).table:
            try:
                kind, table = load_table(kinds, Shared(code), stored.document)
            except MissingGameError as error:
                return f"Needs the game {quoted(error.game)}"
            company, listed = table.company, stored.members.keys() - {visitor}
            return Listing(
                code,
                spelled(code),
                company.title,
                kind.title,
                [isolated(each.name) for each in company.everyone() if each.visitor in listed],
                kind.ornament,
                kind.glance(table, company.seat_of(visitor)).is_your_turn,
                visitor not in company.members(),
            )
    return "Cannot be opened"
