"""What the list of games shows one visitor: all that there is to play, and what they have begun."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from cardcore.match.singles import today
from cardcore.service.kinds import for_company
from cardcore.service.listings import Listing
from cardcore.service.records import read_record
from cardcore.service.service import Service
from cardcore.store.documents import naming_damage
from cardcore.store.errors import StorageError
from cardcore.store.model import Own
from cardcore.tables.table import Glance, Kind


class OwnTable(NamedTuple):
    """What the visitor plays alone there, and how it stands."""

    kind: Kind[Any]
    glance: Glance


@dataclass
class Overview:
    """What cannot be read is left out, since its own page says what is wrong."""

    games: list[Kind[Any]]  # and then the free table
    patiences: list[Kind[Any]]
    unfinished: list[OwnTable]
    tables: list[Listing]  # first those that wait for the visitor, and last those that they left
    daily_deals: list[OwnTable]
    streak: int


def overview_of(service: Service, visitor: str) -> Overview:
    """This stores nothing, and is no sign that the visitor is at any table."""
    kinds = dict(sorted(service.kinds.items(), key=lambda named: named[1].family == "table"))
    begun = _own_tables(service, visitor)
    own = [
        OwnTable(kind, _glance(service, Own(visitor, name)) if name in begun else Glance())
        for name, kind in kinds.items()
    ]
    daily_deals = [table for table in own if table.kind.is_daily]
    return Overview(
        [*for_company(kinds).values()],
        [kind for kind in kinds.values() if kind.family == "patience" and not kind.is_daily],
        [table for table in own if table.glance.is_under_way and table not in daily_deals],
        sorted(service.listings.of(visitor), key=lambda t: (t.is_left, not t.is_your_turn)),
        daily_deals,
        _streak(service, visitor),
    )


def _own_tables(service: Service, visitor: str) -> set[str]:
    with suppress(StorageError):
        return service.store.own_tables(visitor)
    return set()


def _glance(service: Service, address: Own) -> Glance:
    with suppress(StorageError), naming_damage():
        session = service.open_session(address.visitor, address, to_look=True)
        return session.kind.glance(session.table, session.seat)
    return Glance()


def _streak(service: Service, visitor: str) -> int:
    with suppress(StorageError):
        return read_record(service.store, visitor).streak_on(date.fromisoformat(today()))
    return 0
