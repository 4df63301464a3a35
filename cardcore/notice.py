"""What the page says about the last action."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal

from cardcore.store import formats
from cardcore.store.errors import StorageError

_LIFETIME = 60  # seconds: long enough for a redirect, too short to greet the next visit


@dataclass
class Notice:
    """The result of an action, in words, with what the page needs to show it."""

    text: str = ""
    marked: Sequence[str] = ()  # ids of the cards or controls to point out
    shared_deal: str = ""  # a deal's name, when the visitor asked for its link
    earlier: str = ""  # what led up to the text: plain to see, so it is only spoken
    outcome: Literal["done", "refused", "invalid"] = "done"
    op: str = ""
    draft: Mapping[str, str] = field(default_factory=dict)  # refused fields, to be corrected

    def dump(self, room: str, revision: int) -> str:
        """The stored form, which carries the notice across a redirect."""
        about = [room, revision]
        return formats.dump("notice", {"about": about, "at": time.time(), "notice": asdict(self)})

    @staticmethod
    def load(text: str | None, room: str, revision: int) -> Notice:
        """The stored notice if it is fresh and about this very table, or else a blank one.

        Looking at a page changes nothing, so a notice lapses instead of being cleared.
        """

        def build(document: formats.Document) -> Notice:
            is_fresh = time.time() - document["at"] < _LIFETIME
            applies = is_fresh and document["about"] == [room, revision]
            return Notice(**document["notice"]) if applies else Notice()

        try:
            return formats.load(text, "notice", build) if text else Notice()
        except StorageError:  # a lost message is no reason to keep anyone from their table
            return Notice()
