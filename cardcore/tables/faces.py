"""Which face each player has. The pictures are those of ``cardcore.art.faces``."""

from collections.abc import Collection
from typing import NamedTuple
from zlib import crc32

from cardcore.art.faces import PEOPLE, TWINS
from cardcore.tables.company import Company


class Face(NamedTuple):
    """No two at a table have the same picture."""

    picture: str
    is_computer: bool = False  # it may be playing for a person, whose picture this then is


def give_faces(company: Company) -> None:
    """To everyone who has none yet. It is theirs for as long as they are at the table."""
    everyone = company.everyone()
    for person in everyone:
        if not person.picture:
            person.picture = _free_picture(person.name, {each.picture for each in everyone})


def face_at(company: Company, seat: int) -> Face | None:
    """None for a free seat. The computer is the animal that it is named after."""
    place = company.seats[seat]
    if place.person:
        return Face(place.person.picture, place.computer)
    if place.computer:
        return Face(company.name_of(seat).removesuffix("bot").lower(), is_computer=True)
    return None


def _free_picture(name: str, taken: Collection[str]) -> str:
    """A name has the same one at every table where that is free."""
    first = crc32(name.casefold().encode()) % len(PEOPLE)
    pictures = (*PEOPLE[first:], *PEOPLE[:first], *TWINS)
    return next((picture for picture in pictures if picture not in taken), pictures[0])
