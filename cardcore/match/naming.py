"""What the players of a match are called."""

from cardcore.match.model import Match, State
from cardcore.tables.events import Viewer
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


def viewer_at(table: Table[State], seat: int | None) -> Viewer:
    """People go by their names. Alone, the computer's seats go by where they sit."""
    if table.company.is_shared or not isinstance(table.state, Match):
        return table.company.viewer(seat)
    players, own = table.state.game.players, seat or 0
    names = ("You", *_COMPASS.get(players, _SHORT_NAMES[: players - 1]))
    return Viewer(seat, tuple(names[n - own] for n in range(players)))
