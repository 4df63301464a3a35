"""Which face each player has. The pictures are those of ``cardcore.art.faces``."""

from typing import Any, NamedTuple
from zlib import crc32

from cardcore.art.faces import PEOPLE, TWINS
from cardcore.tables.company import Company
from cardcore.tables.notice import Notice
from cardcore.tables.powers import taking_part
from cardcore.tables.table import CompanyOp, Kind, Outcome, Request, Table


class Face(NamedTuple):
    """No two at a table have the same picture."""

    picture: str
    is_computer: bool = False  # or a program; in a person's seat the picture is still theirs


def give_faces(company: Company) -> None:
    """To everyone who has none yet. A name has the same one at every table where that is free."""
    for person in company.everyone():
        if not person.picture:
            first = crc32(person.name.casefold().encode()) % len(PEOPLE)
            person.picture = _free_picture(company, first)


def face_at(company: Company, seat: int) -> Face | None:
    """None for a free seat. The computer is the animal that it is named after."""
    place = company.seats[seat]
    if place.person:
        return Face(place.person.picture, place.computer or place.person.is_program)
    if place.computer:
        return Face(company.name_of(seat).removesuffix("bot").lower(), is_computer=True)
    return None


def _change(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    person = taking_part(table.company, request.visitor)
    first = PEOPLE.index(person.picture) if person.picture in PEOPLE else 0
    person.picture = _free_picture(table.company, first)
    return Outcome(Notice("You have another face."))


def _free_picture(company: Company, first: int) -> str:
    taken = {person.picture for person in company.everyone()}
    pictures = (*PEOPLE[first:], *PEOPLE[:first], *TWINS)
    return next((picture for picture in pictures if picture not in taken), pictures[0])


OPS: dict[str, CompanyOp] = {"face": _change}
