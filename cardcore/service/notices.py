"""The notice for a visitor's next page, where an action is answered with a redirect."""

import json
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from cardcore.store import documents
from cardcore.store.errors import StorageError
from cardcore.store.model import Address
from cardcore.store.store import Store
from cardcore.tables.notice import Notice

_LIFETIME = 60  # seconds: long enough for a redirect, too short to greet the next session
_GRACE = 5  # seconds for which a notice outlives other people's moves
_DRAFT_BYTES = 4000
_DRAFT_FIELDS = 12
_LONGEST_FIELD_NAME = 30


@dataclass
class _Kept:
    about: tuple[str, int]  # a table's name or code, and its revision
    at: float
    notice: Notice


class Notices:
    """Carries a notice across a redirect.

    Looking at a page changes nothing, so a notice lapses, and a later action clears it away.
    The action that it tells of is stored already, so no failure here is reported.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._drafts: deque[tuple[float, str, str]] = deque()  # when, whose, and the notice

    def keep(self, visitor: str, address: Address, revision: int, notice: Notice) -> None:
        bounded = replace(notice, draft=_bounded(notice.draft))
        text = documents.dump("notice", _Kept((address[-1], revision), time.time(), bounded))
        with suppress(StorageError):
            self._store.update_document(visitor, "notice", lambda _: text)
            if bounded.draft or bounded.offer:
                self._drafts.append((time.time(), visitor, text))

    def read(self, text: str | None, address: Address, revision: int) -> Notice:
        """The stored notice if it is fresh and about this very table, or else a blank one."""
        with suppress(StorageError):
            if text:
                kept = documents.load(text, _Kept, "notice")
                table, told_at = kept.about
                lifetime = _LIFETIME if told_at == revision else _GRACE
                if table == address[-1] and time.time() - kept.at < lifetime:
                    return kept.notice
        return Notice()

    def clear_away(self, visitor: str, text: str | None) -> None:
        """Delete that notice, and one draft that has lapsed, which keeps pace with new ones."""
        if text:
            self._delete(visitor, text)
        with suppress(IndexError):  # there is none, or another thread was quicker
            if time.time() - self._drafts[0][0] > _LIFETIME:
                self._delete(*self._drafts.popleft()[1:])

    def _delete(self, visitor: str, text: str) -> None:
        with suppress(StorageError):  # unless another has taken its place
            self._store.update_document(visitor, "notice", lambda now: None if now == text else now)


def _bounded(draft: Mapping[str, str]) -> dict[str, str]:
    """The start of each field, the shortest first, while there is room."""
    fields = [field for field in draft.items() if len(field[0]) <= _LONGEST_FIELD_NAME]
    kept, room = {}, _DRAFT_BYTES
    for name, text in sorted(fields, key=lambda field: len(field[1]))[:_DRAFT_FIELDS]:
        room -= len(json.dumps(name))
        start = text[: max(room, 0)]
        while start and len(json.dumps(start)) > room:
            start = start[: len(start) * 9 // 10]
        if room > 0:
            kept[name] = start
        room -= len(json.dumps(start))
    return kept
