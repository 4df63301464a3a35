"""What the service needs of a database. Documents pass through as text, and no SQL leaves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple

UNDO_DEPTH = 100  # part of the stored format: the history is a ring of this many slots

# The documents that a visitor has beside their tables.
Paper = Literal["preferences", "notice", "record"]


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


class Change(NamedTuple):
    """A table's next document, and what goes with it. All of it is stored, or none."""

    document: str
    actor: str | None = None  # the visitor whose activity this is; None for the computer
    forgets: bool = False  # first leave nothing to undo or redo
    remembers: Step | None = None  # then let undo return to this, and leave nothing to redo
    travels: Literal[-1, 0, 1] = 0  # undo or redo: the old document takes the step's slot
    members: Collection[str] | None = None  # who has a seat at a shared table, if that changed


class Store(ABC):
    """Safe to share among threads, and with other processes on the same database.

    A visitor is named by a hash of their cookie, so a backup opens nobody's table. Any method
    may raise StorageError, and has then changed nothing, unless the error says that a connection
    was lost in mid-write: so never repeat an action after one.
    """

    @abstractmethod
    def read(self, visitor: str, address: Address) -> Reading:
        """This writes nothing. Raises DamagedRowError if the table's row is not whole."""

    @abstractmethod
    def create(self, address: Address, change: Change) -> StoredTable:
        """Store a new table at revision 1. Raises ConflictError if the address is taken."""

    @abstractmethod
    def save(self, table_id: int, revision: int, change: Change) -> StoredTable:
        """Store the next revision. Raises ConflictError unless the table is at ``revision``.

        A new member, and an actor who is a member, are noted as being there now.
        """

    @abstractmethod
    def step(self, table_id: int, revision: int, *, back: bool) -> Step | None:
        """The step that undo or redo would take, or None if there is none.

        Raises ConflictError as ``save`` does, and DamagedRowError if the step is missing.
        """

    @abstractmethod
    def listening(self, table_id: int, wake: Callable[[], None]) -> AbstractContextManager[None]:
        """While inside, ``wake`` is called soon after any process saves the table.

        It may be called from any thread and without cause, and must not block.
        """

    @abstractmethod
    def note_presence(self, table_id: int, visitor: str, *, wakes: bool = False) -> None:
        """Note that a member is at the table now, and so active. The revision stays as it is.

        With ``wakes``, listeners are woken: at once in this process, and if it can, in others.
        """

    @abstractmethod
    def shared_tables(self, visitor: str) -> Mapping[str, StoredTable]:
        """By code, the tables of which the visitor is a member, the last visited first."""

    @abstractmethod
    def read_document(self, visitor: str, paper: Paper) -> str | None: ...

    @abstractmethod
    def update_document(
        self, visitor: str, paper: Paper, change: Callable[[str | None], str | None]
    ) -> None:
        """Replace the paper with what ``change`` makes of it, with no other update between.

        None deletes it. Whatever ``change`` raises is passed on, and nothing is stored.
        """

    @abstractmethod
    def set_document_aside(self, visitor: str, paper: Paper) -> None:
        """Go back to having no such paper, and keep the damaged one for repair."""

    @abstractmethod
    def set_table_aside(self, address: Own) -> None:
        """Free the address for a new table, and keep the damaged one whole for repair."""

    @abstractmethod
    def expire(self, idle_since: float, most: int) -> int:
        """Delete up to ``most`` visitors idle since then, and each table that has nobody else.

        A shared table that all have left goes once it has been idle as long. Returns how many
        visitors and such tables went.
        """

    @abstractmethod
    def check(self) -> None:
        """Raises StorageError unless the database can be read."""

    @abstractmethod
    def close(self) -> None:
        """Let go of every connection and thread. The next call opens its own again."""
