"""Each visitor's preferences, which are one of their documents."""

from collections.abc import Callable

from cardcore.store import documents
from cardcore.store.store import Store
from cardcore.tables.preferences import Preferences


def preferences_of(store: Store, visitor: str) -> Preferences:
    return read_preferences(store.read_document(visitor, "preferences"))


def read_preferences(text: str | None) -> Preferences:
    """The stored preferences, or the defaults for None. Raises StorageError."""
    if text is None:
        return Preferences()
    return documents.load(text, Preferences, "preferences")


def update_preferences(
    store: Store, visitor: str, change: Callable[[Preferences], Preferences]
) -> None:
    def rewrite(text: str | None) -> str:
        return documents.dump("preferences", change(read_preferences(text)))

    store.update_document(visitor, "preferences", rewrite)
