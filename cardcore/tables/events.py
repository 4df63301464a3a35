"""What happens at a table. An event holds facts; each viewer is told them in their own words."""

from collections.abc import Iterable
from typing import NamedTuple

from cardcore.wording import listed


class Event(NamedTuple):
    """One thing that happened. Its details may be secret, so no template gets them."""

    revision: int  # of the table, once it had happened
    seat: int  # who did it
    kind: str
    details: tuple[str | int, ...]


class Viewer(NamedTuple):
    """Whom a page is for, and what they call everyone."""

    seat: int | None  # None for a watcher
    names: tuple[str, ...]  # by seat; the viewer's own is "You"

    def whom(self, seat: int) -> str:
        """The seat's name inside a sentence."""
        return "you" if seat == self.seat else self.names[seat]

    def who(self, seats: Iterable[int]) -> str:
        """The seats' names at the start of a sentence, so the viewer's comes first."""
        return listed([self.names[n] for n in sorted(seats, key=lambda n: n != self.seat)])

    def whose(self, seat: int) -> str:
        """The possessive, inside a sentence."""
        return "your" if seat == self.seat else f"{self.names[seat]}’s"
