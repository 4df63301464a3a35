"""Who is at a table, and who sits where. Playing alone is a company of one, with no code."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from cardcore.tables.events import Viewer
from cardcore.tables.names import folded, isolated
from cardcore.tables.preferences import Pace
from cardcore.tables.reactions import Reaction
from cardcore.tables.standings import Standings

# Seconds without a sign of life. An open page gives one at least every 30.
AWAY_AFTER = 35
HOST_AWAY_AFTER = 60
HOST_AWAITED_FOR = 600  # before a game, when the host may be off sending the link
GONE_HOME_AFTER = 7200
# A number in the name would run into the bids and scores beside it.
COMPUTERS = ("Antbot", "Foxbot", "Owlbot", "Yakbot", "Elkbot", "Catbot", "Emubot", "Beebot")


class Person(Struct, array_like=True):
    """A visitor who has a seat, or is waiting for one."""

    visitor: str
    name: str = ""
    pace: Pace = "normal"
    key_hash: str = ""  # of the key in the private link that moves them to another device
    turn: int = 0  # where there are too few seats, the lowest are first in
    has_hints: bool = False  # even outside a practice match
    is_asking: bool = False  # for one of the computer's seats
    reading: int = 0  # the number of a past match, whose result is still on their screen
    picture: str = ""  # of their face, which they are given as the table is stored
    sits_out: bool = False  # of the next match, by choice
    is_program: bool = False  # it has sat down or played through JSON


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
    """The people of one table, who stay from game to game. Its seats are in the order of play."""

    seats: list[Seat]
    host: str  # a visitor, who need not have a seat
    code: str
    is_closed: bool = field(name="closed")  # to newcomers
    last_actor: int | None  # whose step undo would take back
    last_undoer: int | None = None  # who took back the step that redo would bring
    waiting: list[Person] = []  # for a seat, in the order in which they came
    sizes: tuple[int, int] | None = None  # the fewest and most seats, if those follow the company
    computers: tuple[str, ...] = COMPUTERS  # the name that the computer goes by in each seat
    hosts_seat: int | None = None  # the one that someone else has freed; the host waits meanwhile
    last_host: str = ""  # who left, and is the host again if they are back before the next game
    held: dict[str, int] = {}  # by visitor, a seat that they lost but whose cards they have seen
    title: str = ""
    match_number: int = 1  # of the match at the table, or of the next
    standings: Standings = Standings()  # without that match
    reactions: tuple[Reaction, ...] = ()  # the latest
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

    def people(self) -> list[Person]:
        """All who have not left: by seat, and then those who are waiting."""
        seated = [seat.person for seat in self.seats if seat.person and not seat.is_left]
        return seated + self.waiting

    def members(self) -> set[str]:
        """The visitors who have not left."""
        return {person.visitor for person in self.people()}

    def everyone(self) -> list[Person]:
        """The people, and those for whom a seat is kept."""
        return [seat.person for seat in self.seats if seat.person] + self.waiting

    def person_of(self, visitor: str) -> Person | None:
        return next((each for each in self.everyone() if each.visitor == visitor), None)

    def person_named(self, name: str) -> Person | None:
        return next((each for each in self.everyone() if folded(each.name) == folded(name)), None)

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

    def is_waiting(self, visitor: str) -> bool:
        return any(person.visitor == visitor for person in self.waiting)

    def takes_part(self, visitor: str) -> bool:
        """Whether the visitor is playing, or waiting to."""
        return self.seat_of(visitor) is not None or self.is_waiting(visitor)

    def lets_in(self, visitor: str) -> bool:
        """Closing the table keeps out only newcomers."""
        is_known = visitor in (self.host, self.last_host) or self.person_of(visitor) is not None
        return is_known or not self.is_closed

    def is_computer(self, seat: int) -> bool:
        """Whether the computer plays the seat. Alone, it plays all but the visitor's."""
        return seat >= len(self.seats) or self.seats[seat].computer

    def is_program(self, seat: int) -> bool:
        person = self.seats[seat].person if seat < len(self.seats) else None
        return person is not None and person.is_program

    def with_program(self, visitor: str) -> Company:
        """A company in which the visitor's seat, if they have one, is a program's."""
        seats = [
            replace(seat, person=replace(seat.person, is_program=True))
            if seat.person and seat.person.visitor == visitor
            else seat
            for seat in self.seats
        ]
        return replace(self, seats=seats)

    def is_idle(self, visitor: str, seconds: int = AWAY_AFTER) -> bool:
        return self.idle.get(visitor, 0) > seconds

    def is_away(self, seat: int) -> bool:
        """Whether the seat has a person whose page is not open."""
        person = self.seats[seat].player if seat < len(self.seats) else None
        return person is not None and self.is_idle(person.visitor)

    def here_tonight(self) -> list[Person]:
        """The people, but for those who have gone home, or whose seat was lost as they are away."""
        missed = {seat.person.visitor for seat in self.seats if seat.person and seat.computer}
        missed |= set() if self.hosts_seat is None else {self.host}
        return [
            each
            for each in self.people()
            if not self.is_idle(
                each.visitor, AWAY_AFTER if each.visitor in missed else GONE_HOME_AFTER
            )
        ]

    def in_line(self) -> list[Person]:
        """Those here tonight who want a seat, in the order in which they are to have one."""
        keen = [person for person in self.here_tonight() if not person.sits_out]
        return sorted(keen, key=self.place_in_line)

    def waiting_in_line(self) -> list[Person]:
        """Those of them who have no seat."""
        return [each for each in self.in_line() if each in self.waiting] if self.waiting else []

    def place_in_line(self, person: Person) -> tuple[int, bool]:
        return person.turn, person.visitor != self.host

    @property
    def is_host_gone(self) -> bool:
        return not self.takes_part(self.host) or self.is_idle(self.host, HOST_AWAY_AFTER)

    @property
    def is_host_awaited(self) -> bool:
        """Whether it is still for the host alone to begin."""
        return self.host in self.members() and not self.is_idle(self.host, HOST_AWAITED_FOR)

    def has_powers(self, visitor: str) -> bool:
        """The host has them. So has everyone who takes part, once the host has gone."""
        return self.takes_part(visitor) and (visitor == self.host or self.is_host_gone)

    def rules_the_cards(self, seat: int | None) -> bool:
        """Whether the seat has the host's powers in play, as each has if the host has no seat."""
        hosts = None if self.is_host_gone else self.seat_of(self.host)
        return seat is not None and hosts in (seat, None)

    def name_of(self, seat: int) -> str:
        """What everyone else calls the seat."""
        if person := self.seats[seat].person:
            return isolated(person.name)
        return self.computers[seat] if self.seats[seat].computer else f"Seat {seat + 1}"

    def viewer(self, seat: int | None) -> Viewer:
        """How to speak to the person in that seat, or to a watcher for None."""
        seats = range(len(self.seats))
        return Viewer(seat, tuple("You" if n == seat else self.name_of(n) for n in seats))
