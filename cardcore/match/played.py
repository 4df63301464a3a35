"""A match as one person looks back on it, from its table or from their record."""

import hashlib
from typing import NamedTuple

from cardcore.games import Game
from cardcore.match.model import Match, State
from cardcore.match.naming import viewer_at
from cardcore.tables.events import Viewer
from cardcore.tables.table import Table


class Played(NamedTuple):
    """It holds every secret of the game, so no template may be given one."""

    game: Game
    level: str
    luck: str
    viewer: Viewer
    own: tuple[range, ...]  # the stretches of the game's moves in which the viewer chose

    @property
    def key(self) -> str:
        """Tells this match from any other."""
        text = f"{self.luck}/{self.game.name}/{self.game.seed}"
        return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]


def played_at(table: Table[State], match: Match, seat: int | None) -> Played:
    """The table's match, for the person in that seat or for a watcher."""
    own: tuple[range, ...] = ()
    if seat is not None and (person := table.company.seats[seat].person):
        own = match.chosen_by(seat, person.name)
    return Played(match.game, match.level, match.luck, viewer_at(table, seat), own)
