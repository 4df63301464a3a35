"""What a page shows of the company at a shared table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardcore.tables.codes import spelled
from cardcore.tables.evening import next_line
from cardcore.tables.faces import Face, face_at
from cardcore.tables.names import isolated
from cardcore.tables.powers import may_begin
from cardcore.tables.seating import MOST_WAITING, seat_to_take_back, seats_for, seats_to_ask_for
from cardcore.tables.table import Kind, Table


class SeatScene(NamedTuple):
    """One seat. A person's stays theirs while the computer plays it."""

    number: int
    name: str
    face: Face | None
    is_you: bool
    is_open: bool
    is_away: bool
    is_host: bool
    is_computer: bool
    is_program: bool
    has_person: bool
    is_left: bool
    has_hints: bool
    offers_cards: bool  # to whoever takes it


class Waiter(NamedTuple):
    """Someone who is waiting for a seat."""

    name: str
    plain_name: str  # as a form names them
    face: Face
    is_you: bool
    is_away: bool
    is_host: bool
    is_program: bool
    asks_for: Sequence[int]  # any one of these seats of the computer's


@dataclass
class CompanyScene:
    """The company, and what this visitor may do about it."""

    code: str
    spelled_code: str
    title: str
    seats: Sequence[SeatScene]
    waiting: Sequence[Waiter]
    seat: int | None  # the viewer's
    you_wait: Waiter | None
    may_come_back: bool
    is_ousted: bool  # the viewer is the host, whose seat someone else has freed
    lost_seat: int | None  # the viewer's in this match, until it was freed
    choices: Sequence[int]  # the seats that differ to a newcomer: one without cards, and those with
    may_queue: bool
    may_ask: bool  # for one of the computer's seats
    has_powers: bool
    may_begin: bool
    is_host: bool
    is_host_gone: bool
    has_begun: bool
    is_being_played: bool
    is_closed: bool
    people: int  # who are playing
    here: int  # tonight, with or without a seat
    in_line: int  # of those, the ones who want a seat and have none
    out_of_rematch: Sequence[str]  # those who would have no seat in one
    match_number: int
    sizes: tuple[int, int] | None  # the fewest and most seats, if those follow the company

    @property
    def may_join(self) -> bool:
        return bool(self.choices)

    @property
    def takes_part(self) -> bool:
        return self.seat is not None or self.you_wait is not None

    @property
    def must_watch(self) -> bool:
        """Whether the viewer is waiting, and has no seat to take."""
        return self.you_wait is not None and not self.may_join

    @property
    def would_hand_over(self) -> bool:
        """Whether the viewer is a host for whom no seat would be kept if they left."""
        return self.is_host and not (self.has_begun and self.seat is not None)

    @property
    def computers_needed(self) -> int:
        """How many free seats the computer would take at the start."""
        taken = sum(not seat.is_open for seat in self.seats) + self.in_line
        return max((self.sizes[0] if self.sizes else len(self.seats)) - taken, 0)


def company_scene(kind: Kind[Any], table: Table[Any], visitor: str) -> CompanyScene:
    company, is_host = table.company, visitor == table.company.host
    viewer, seats = company.seat_of(visitor), _seats(kind, table, visitor)
    waiting = _waiting(kind, table, visitor)
    you_wait = next((each for each in waiting if each.is_you), None)
    is_ousted = is_host and seat_to_take_back(kind, table) is not None
    has_no_seat = company.seat_kept_for(visitor) is None and not is_ousted
    is_welcome = has_no_seat and company.lets_in(visitor)
    may_queue = is_welcome and not you_wait and len(waiting) < MOST_WAITING
    could_ask = may_queue or bool(you_wait and not you_wait.asks_for)
    return CompanyScene(
        company.code,
        spelled(company.code),
        company.title,
        seats,
        waiting,
        viewer,
        you_wait,
        may_come_back=viewer is None and not has_no_seat,
        is_ousted=is_ousted,
        lost_seat=company.held.get(visitor),
        choices=_choices(seats, seats_for(kind, table, visitor)) if is_welcome else (),
        may_queue=may_queue,
        may_ask=could_ask and bool(seats_to_ask_for(kind, table, visitor)),
        has_powers=company.has_powers(visitor),
        may_begin=may_begin(kind, table, visitor),
        is_host=is_host,
        is_host_gone=company.is_host_gone,
        has_begun=kind.has_begun(table),
        is_being_played=kind.is_being_played(table),
        is_closed=company.is_closed,
        people=len(company.players()),
        here=len(company.here_tonight()),
        in_line=len(company.waiting_in_line()),
        out_of_rematch=_out_of_rematch(kind, table),
        match_number=company.match_number,
        sizes=company.sizes,
    )


def _seats(kind: Kind[Any], table: Table[Any], visitor: str) -> list[SeatScene]:
    company = table.company
    viewer, host = company.seat_of(visitor), company.seat_kept_for(company.host)
    return [
        SeatScene(
            n,
            company.name_of(n),
            face_at(company, n),
            n == viewer,
            seat.is_open,
            company.is_away(n),
            n == host,
            seat.computer,
            company.is_program(n),
            seat.person is not None,
            seat.is_left,
            seat.person is not None and seat.person.has_hints,
            seat.is_open and kind.holds_cards(table, n),
        )
        for n, seat in enumerate(company.seats)
    ]


def _waiting(kind: Kind[Any], table: Table[Any], visitor: str) -> list[Waiter]:
    company = table.company
    return [
        Waiter(
            isolated(person.name),
            person.name,
            Face(person.picture, person.is_program),
            person.visitor == visitor,
            company.is_idle(person.visitor),
            person.visitor == company.host,
            person.is_program,
            seats_to_ask_for(kind, table, person.visitor) if person.is_asking else (),
        )
        for person in company.waiting
    ]


def _out_of_rematch(kind: Kind[Any], table: Table[Any]) -> list[str]:
    company = table.company
    if not company.waiting or kind.is_being_played(table):
        return []
    seats = company.sizes[1] if company.sizes else len(company.seats)
    return [isolated(person.name) for person in next_line(kind, table)[seats:]]


def _choices(seats: Sequence[SeatScene], free: Sequence[int]) -> list[int]:
    with_cards = [seat.number for seat in seats if seat.offers_cards and seat.number in free]
    return [n for n in free if n not in with_cards][:1] + with_cards
