"""What goes into the store and comes out of it. Documents pass through as text."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

UNDO_DEPTH = 100  # part of the stored format: the history is a ring of this many slots

# The documents that a visitor has beside their tables.
DocumentName = Literal["preferences", "notice", "record"]


class Own(NamedTuple):
    """The address of a table that one visitor has to themselves."""

    visitor: str
    name: str  # "table", "hearts"


class Shared(NamedTuple):
    """The address of a table that anyone with its code can reach."""

    code: str


Address = Own | Shared


class StoredTable(NamedTuple):
    """A table as it stood at one revision."""

    id: int
    revision: int  # from 1; it goes up by one with every save, undo included
    document: str
    undos: int
    redos: int
    members: Mapping[str, float]  # at a shared table, each visitor and when they were last there


class Reading(NamedTuple):
    """All that a click needs, as of one moment. None is what has never been saved."""

    preferences: str | None
    notice: str | None
    table: StoredTable | None


class Step(NamedTuple):
    """A document from the history, and the action that lies between it and the current one."""

    label: str
    document: str


class Count(NamedTuple):
    """How often something has been done in the period that began with its first time."""

    times: int
    ends_at: float


class Change(NamedTuple):
    """A table's next document, and what goes with it. All of it is stored, or none."""

    document: str
    actor: str | None = None  # the visitor whose activity this is; None for the computer
    forgets: bool = False  # first leave nothing to undo or redo
    remembers: Step | None = None  # then let undo return to this, and leave nothing to redo
    travels: Literal[-1, 0, 1] = 0  # undo or redo: the old document takes the step's slot
    members: Collection[str] | None = None  # who has a shared table listed, if that changed
    retires: int = 0  # keep the document that this replaces, as the past match of that number
    oldest_match: int = 0  # and delete the past matches before this one
