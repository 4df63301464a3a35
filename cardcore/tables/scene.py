"""What a page shows of the company at a shared table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardcore.tables.codes import spelled
from cardcore.tables.table import Kind, Table


class SeatScene(NamedTuple):
    """One seat. A person's stays theirs while the computer plays it."""

    number: int
    name: str
    is_you: bool
    is_open: bool
    is_away: bool
    is_host: bool
    is_computer: bool
    has_person: bool
    is_left: bool
    offers_cards: bool  # to whoever takes it


@dataclass
class CompanyScene:
    """The company, and what this visitor may do about it."""

    code: str
    spelled_code: str
    seats: Sequence[SeatScene]
    seat: int | None  # the viewer's
    may_come_back: bool
    choices: Sequence[int]  # the seats that differ to a newcomer: one without cards, and those with
    has_powers: bool
    is_host_gone: bool
    has_begun: bool
    is_closed: bool
    people: int

    @property
    def may_join(self) -> bool:
        return bool(self.choices)


def company_scene(kind: Kind[Any], table: Table[Any], visitor: str) -> CompanyScene:
    company = table.company
    viewer, host = company.seat_of(visitor), company.seat_kept_for(company.host)
    seats = [
        SeatScene(
            n,
            company.name_of(n),
            n == viewer,
            seat.is_open,
            company.is_away(n),
            n == host,
            seat.computer,
            seat.person is not None,
            seat.is_left,
            seat.is_open and kind.holds_cards(table, n),
        )
        for n, seat in enumerate(company.seats)
    ]
    is_newcomer = company.seat_kept_for(visitor) is None
    return CompanyScene(
        company.code,
        spelled(company.code),
        seats,
        viewer,
        may_come_back=viewer is None and not is_newcomer,
        choices=_choices(seats) if is_newcomer and not company.is_closed else (),
        has_powers=company.has_powers(viewer),
        is_host_gone=company.is_host_gone,
        has_begun=kind.has_begun(table),
        is_closed=company.is_closed,
        people=len(company.players()),
    )


def _choices(seats: Sequence[SeatScene]) -> list[int]:
    empty = [seat.number for seat in seats if seat.is_open and not seat.offers_cards]
    return empty[:1] + [seat.number for seat in seats if seat.offers_cards]
