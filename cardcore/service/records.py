"""Each visitor's record, which is one of their documents."""

from collections.abc import Callable
from contextlib import suppress

from cardcore.match.patience_record import Ending
from cardcore.match.played import Place, Played
from cardcore.match.record import Cost, Entry, Record, Undone
from cardcore.store import documents
from cardcore.store.errors import DamagedRowError, NewerDataError, StorageError
from cardcore.store.store import Store


def read_record(store: Store, visitor: str) -> Record:
    """Raises StorageError."""
    return _load(store.read_document(visitor, "record"))


def played_in(entry: Entry) -> Played | None:
    """The match, if it keeps its reviews. Raises DamagedRowError."""
    with documents.naming_damage():
        return entry.played()


def note_ending(store: Store, visitor: str, entry: Entry | Ending | Undone) -> None:
    """Note that a game has ended, or that a match has lost deals to Undo. Safe to repeat.

    No table is held up by a record: a damaged one is set aside for repair.
    """
    if isinstance(entry, Undone):
        _drop_costs(store, visitor, entry)
        return

    def add(record: Record) -> None:
        if isinstance(entry, Ending):
            record.add_patience(entry)
        else:
            record.add_match(entry)

    with suppress(NewerDataError):
        try:
            _update(store, visitor, add)
        except DamagedRowError:
            store.set_document_aside(visitor, "record")
            _update(store, visitor, add)


def add_cost(store: Store, visitor: str, cost: Cost, place: Place = "table") -> None:
    """Safe to repeat. A review is shown even if its cost cannot be kept.

    The deal as it stands at its table has the last word. The record's copy only fills a gap.
    """
    with suppress(StorageError):
        known = read_record(store, visitor)
        is_gap = place == "record" and not known.has_cost(cost)
        if is_gap or (place == "table" and cost not in known.costs):
            _update(store, visitor, lambda record: record.add_cost(cost))


def _drop_costs(store: Store, visitor: str, undone: Undone) -> None:
    def drop(record: Record) -> None:
        record.costs = record.costs_after(undone)

    with suppress(DamagedRowError, NewerDataError):
        known = read_record(store, visitor)
        if known.costs_after(undone) != known.costs:
            _update(store, visitor, drop)


def clear(store: Store, visitor: str) -> None:
    store.update_document(visitor, "record", lambda _: None)


def set_damage_aside(store: Store, visitor: str) -> None:
    """Let the visitor begin a new record, but only if theirs cannot be read."""
    try:
        for entry in read_record(store, visitor).matches:
            played_in(entry)
    except DamagedRowError:
        store.set_document_aside(visitor, "record")


def _load(text: str | None) -> Record:
    return Record([], [], []) if text is None else documents.load(text, Record, "record")


def _update(store: Store, visitor: str, change: Callable[[Record], None]) -> None:
    def rewrite(text: str | None) -> str:
        record = _load(text)
        change(record)
        return documents.dump("record", record)

    store.update_document(visitor, "record", rewrite)
