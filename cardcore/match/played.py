"""A match as one person looks back on it, from its table or from a copy that they keep."""

import hashlib
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import convert

from cardcore.games import GAMES, Game
from cardcore.match.model import Match, State
from cardcore.match.naming import viewer_at
from cardcore.tables.events import Viewer
from cardcore.tables.table import Document, Table

# The record and a second try have copies, and the match itself may have been undone since.
Place = Literal["table", "record", "try"]


@dataclass
class _Copy:
    game: Document
    luck: str
    own: list[tuple[int, int]]


class Played(NamedTuple):
    """It holds every secret of the game, so no template may be given one."""

    game: Game
    level: str
    luck: str
    viewer: Viewer
    own: tuple[range, ...]  # the stretches of the game's moves in which the viewer chose
    place: Place = "table"

    @property
    def key(self) -> str:
        """Tells this match from any other."""
        text = f"{self.luck}/{self.game.name}/{self.game.seed}"
        return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]

    def copy(self) -> Document:
        """What its reviews need beside the level and the viewer, in a form that can be stored."""
        own = [(stretch.start, stretch.stop) for stretch in self.own]
        return vars(_Copy(self.game.snapshot(), self.luck, own))


def played_at(table: Table[State], match: Match, seat: int | None) -> Played:
    """The table's match, for the person in that seat or for a watcher."""
    own: tuple[range, ...] = ()
    if seat is not None and (person := table.company.seats[seat].person):
        own = match.chosen_by(seat, person.name)
    return Played(match.game, match.level, match.luck, viewer_at(table, seat), own)


def played_from(stored: object, game: str, level: str, viewer: Viewer, place: Place) -> Played:
    """The match of a stored copy. Raises ValueError, LookupError or TypeError for damage."""
    copy = convert(stored, _Copy)
    restored, own = GAMES[game].restore(copy.game), tuple(range(*ends) for ends in copy.own)
    if len(viewer.names) != restored.players:
        raise ValueError("The copy and its names differ in their seats")
    return Played(restored, level, copy.luck, viewer, own, place)
