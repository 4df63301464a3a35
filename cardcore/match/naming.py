"""What the players of a match are called, and what they look like."""

from cardcore.match.model import Match, State
from cardcore.packs import RED_JOKER
from cardcore.tables.company import Company
from cardcore.tables.events import Viewer
from cardcore.tables.faces import Face, face_at
from cardcore.tables.names import isolated
from cardcore.tables.table import Table

# Clockwise from the viewer. In company these would differ from screen to screen.
_COMPASS = {
    2: ("North",),
    3: ("West", "East"),
    4: ("West", "North", "East"),
    5: ("West", "Northwest", "Northeast", "East"),
}
# More points of the compass would be too long and too alike. These go round from A.
_SHORT_NAMES = ("Ada", "Ben", "Cy", "Dot", "Eli", "Flo")
_FACES = {
    "You": Face(RED_JOKER.code.lower()),
    **{
        name: Face(animal, is_computer=True)
        for names, animals in (
            (_COMPASS[4], ("fox", "owl", "cat")),
            (_COMPASS[5], ("fox", "elk", "bee", "cat")),
            (_SHORT_NAMES, ("ant", "bee", "cat", "emu", "elk", "fox")),
        )
        for name, animal in zip(names, animals, strict=True)
    },
}


def viewer_at(table: Table[State], seat: int | None) -> Viewer:
    """People go by their names. Alone, the computer's seats go by where they sit."""
    company, match = table.company, table.state
    if not isinstance(match, Match):
        return company.viewer(seat)
    if company.is_shared:
        return _at_the_end(company, match, seat) if match.is_over else company.viewer(seat)
    players, own = match.game.players, seat or 0
    names = ("You", *_COMPASS.get(players, _SHORT_NAMES[: players - 1]))
    return Viewer(seat, tuple(names[n - own] for n in range(players)))


def _at_the_end(company: Company, match: Match, seat: int | None) -> Viewer:
    """A seat that has been freed keeps its name in the result."""
    names = list(company.viewer(seat).names)
    for n, place in enumerate(company.seats):
        if place.is_open and (name := last_player(company, match, n)):
            names[n] = isolated(name)
    return Viewer(seat, tuple(names))


def last_player(company: Company, match: Match, seat: int) -> str:
    """The name of the last person who played the seat, whoever has it now; "" for none."""
    names = [chooser.name for chooser in match.choosers if chooser.seat == seat]
    if not names and (person := company.seats[seat].person):  # its turn never came
        return person.name
    return next(filter(None, reversed(names)), "")


def faces_at(table: Table[State], viewer: Viewer) -> list[Face | None]:
    """By seat. Alone, a face goes with its name."""
    if table.company.is_shared:
        return [face_at(table.company, seat) for seat in range(len(viewer.names))]
    return [_FACES[name] for name in viewer.names]
