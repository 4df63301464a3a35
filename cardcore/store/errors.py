"""What can go wrong with stored data, in words for the person who meets it."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardcore.log import log
from cardcore.wording import quoted


class StorageError(Exception):
    """The data cannot be read or written now. Whatever was stored is untouched."""

    _is_logged = False

    @property
    def for_the_host(self) -> str:
        return str(self)

    def log(self) -> None:
        """Once, however many hands it passes through. A cause's own words may quote the data."""
        if not self._is_logged:
            cause = f" ({type(self.__cause__).__name__})" if self.__cause__ else ""
            log.error("%s%s", self.for_the_host, cause)
        self._is_logged = True


@contextmanager
def logging_faults() -> Iterator[None]:
    """For where a StorageError arises, since a page may well go on without what it asked for."""
    try:
        yield
    except StorageError as error:
        error.log()
        raise


class ConflictError(Exception):
    """Someone else changed the table first. Read it again, and try again."""


class DamagedRowError(StorageError):
    """One visitor's stored data makes no sense. Other visitors are not affected."""

    def __init__(self) -> None:
        super().__init__("What was saved for you is damaged. It has been left as it is.")

    @property
    def for_the_host(self) -> str:
        return "A visitor's table, record or preferences are damaged, and are left as they are."


class NewerDataError(StorageError):
    """The data is in a format that this release does not know."""

    def __init__(self) -> None:
        super().__init__(
            "The data was saved by a newer version of Card Table and has been left as it is. "
            "Upgrade Card Table to open it."
        )


class MissingGameError(StorageError):
    """A table is playing a game that a host once loaded, and has not loaded now."""

    def __init__(self, game: str) -> None:
        super().__init__(
            f"This table is playing {quoted(game)}, a game that this server has not loaded. It is "
            "kept as it is, and opens again once the server is started with that game."
        )
        self.game = game


class DamagedLogWarning(RuntimeWarning):
    """An event in a table's log makes no sense. Play goes on without it."""


NO_VERSION = (
    "The database does not say which version of Card Table made it, and has been left as it is. "
    "Restore it from a whole backup, or use an empty one."
)
BUSY = "The database is locked by another program, so nothing was changed. Try again shortly."
FULL = "The server's disk is full, so nothing was changed. Free some space."
