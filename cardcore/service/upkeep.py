"""Setting damage aside, and deleting what visitors who have gone left behind."""

import time

from cardcore.service.preferences import preferences_of
from cardcore.service.service import Service
from cardcore.store.errors import DamagedRowError
from cardcore.store.model import Address, Own
from cardcore.store.store import Store

_DAY = 86_400
_HOUR = 3600
_BATCH = 50  # visitors at a time, so that no write is held up for long


def set_damage_aside(service: Service, visitor: str, address: Address) -> None:
    """Let the visitor start afresh on whatever cannot be shown, and on nothing else."""
    store = service.store
    try:
        preferences_of(store, visitor)
    except DamagedRowError:
        store.set_document_aside(visitor, "preferences")
    if not is_damaged(service, address):
        return
    if isinstance(address, Own):
        store.set_table_aside(address)
    else:
        store.leave_damaged_table(visitor, address)


def is_damaged(service: Service, address: Address) -> bool:
    """Whether the table itself is, whatever anyone's preferences are."""
    try:
        if stored := service.store.read("", address).table:
            service.shared_reading(address, stored.document)
    except DamagedRowError:
        return True
    return False


class Expiry:
    """Deletes visitors who have done nothing for ``days``, with the tables that were theirs."""

    def __init__(self, store: Store, days: int) -> None:
        self._store, self._days = store, days
        self._due = 0.0

    def sweep(self) -> None:
        """Delete one batch if one is due. It is cheap to call before every action."""
        if (now := time.time()) < self._due:
            return
        # First, so that a sweep that is slow or fails holds up one action, and not every one.
        self._due = now + _HOUR
        if self._store.expire(now - self._days * _DAY, _BATCH) == _BATCH:
            self._due = now  # there may be more
