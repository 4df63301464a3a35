"""Who sits where. Playing alone is a company of one, with no code."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct, field

from cardcore.tables.events import Viewer
from cardcore.tables.names import isolated
from cardcore.tables.preferences import Pace

AWAY_AFTER = 35  # seconds without a sign of life; an open page gives one at least every 30
HOST_AWAY_AFTER = 60
# By seat. A number in the name would run into the bids and scores beside it.
COMPUTERS = ("Antbot", "Foxbot", "Owlbot", "Yakbot", "Elkbot", "Catbot", "Emubot", "Beebot")


class Person(Struct, array_like=True):
    """A visitor with a seat."""

    visitor: str
    name: str = ""
    pace: Pace = "normal"
    key_hash: str = ""  # of the key in the private link that moves this seat


class Seat(Struct, array_like=True):
    """It is kept for a person who has left. With the computer too, that plays meanwhile."""

    person: Person | None = None
    computer: bool = False
    is_left: bool = False  # by its person, of their own accord

    @property
    def is_open(self) -> bool:
        return self.person is None and not self.computer

    @property
    def player(self) -> Person | None:
        """The person, unless they have left or the computer is playing for them."""
        return None if self.computer or self.is_left else self.person


class Company(Struct, omit_defaults=True):
    """The seats of one table, in the order of play."""

    seats: list[Seat]
    host: str  # a visitor
    code: str
    is_closed: bool = field(name="closed")  # to newcomers
    last_actor: int | None  # whose step undo would take back
    last_undoer: int | None = None  # who took back the step that redo would bring
    idle: Mapping[str, float] = {}  # seconds, by visitor; not stored

    @classmethod
    def alone(cls, visitor: str, seat: int = 0) -> Company:
        before = [Seat(computer=True) for _ in range(seat)]
        seats = [*before, Seat(Person(visitor))]
        return cls(seats, visitor, code="", is_closed=False, last_actor=seat, last_undoer=seat)

    @property
    def is_shared(self) -> bool:
        return bool(self.code)

    def players(self) -> list[tuple[int, Person]]:
        """Each seat that a person is playing, with that person."""
        return [(n, player) for n, seat in enumerate(self.seats) if (player := seat.player)]

    def members(self) -> set[str]:
        """The visitors among whose tables this one is listed."""
        return {seat.person.visitor for seat in self.seats if seat.person and not seat.is_left}

    def seat_of(self, visitor: str) -> int | None:
        """Where the visitor is playing."""
        seat = self.seat_kept_for(visitor)
        return seat if seat is not None and self.seats[seat].player else None

    def seat_kept_for(self, visitor: str) -> int | None:
        """Where the visitor is playing, or may come back to."""
        for number, seat in enumerate(self.seats):
            if seat.person and seat.person.visitor == visitor:
                return number
        return None

    def is_computer(self, seat: int) -> bool:
        """Whether the computer plays the seat. Alone, it plays all but the visitor's."""
        return seat >= len(self.seats) or self.seats[seat].computer

    def is_away(self, seat: int) -> bool:
        """Whether the seat has a person whose page is not open."""
        person = self.seats[seat].player if seat < len(self.seats) else None
        return person is not None and self.idle.get(person.visitor, 0) > AWAY_AFTER

    @property
    def is_host_gone(self) -> bool:
        return self.seat_of(self.host) is None or self.idle.get(self.host, 0) >= HOST_AWAY_AFTER

    def has_powers(self, seat: int | None) -> bool:
        """The host has them. So has every seated person once the host has gone."""
        return seat is not None and (seat == self.seat_of(self.host) or self.is_host_gone)

    def name_of(self, seat: int) -> str:
        """What everyone else calls the seat."""
        if person := self.seats[seat].person:
            return isolated(person.name)
        return COMPUTERS[seat] if self.seats[seat].computer else f"Seat {seat + 1}"

    def viewer(self, seat: int | None) -> Viewer:
        """How to speak to the person in that seat, or to a watcher for None."""
        seats = range(len(self.seats))
        return Viewer(seat, tuple("You" if n == seat else self.name_of(n) for n in seats))
