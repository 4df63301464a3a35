"""What the players of a match are called, and what they look like."""

from cardcore.match.model import Match, State
from cardcore.packs import RED_JOKER
from cardcore.tables.events import Viewer
from cardcore.tables.faces import Face, face_at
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
    if table.company.is_shared or not isinstance(table.state, Match):
        return table.company.viewer(seat)
    players, own = table.state.game.players, seat or 0
    names = ("You", *_COMPASS.get(players, _SHORT_NAMES[: players - 1]))
    return Viewer(seat, tuple(names[n - own] for n in range(players)))


def faces_at(table: Table[State], viewer: Viewer) -> list[Face | None]:
    """By seat. Alone, a face goes with its name."""
    if table.company.is_shared:
        return [face_at(table.company, seat) for seat in range(len(viewer.names))]
    return [_FACES[name] for name in viewer.names]
