"""Everything that can be played at a table."""

from typing import Any

from cardcore.freetable.kind import FreeTable
from cardcore.games import GAMES
from cardcore.match.kind import MatchKind
from cardcore.match.presenters import presenter_of
from cardcore.match.singles import Again, Today
from cardcore.tables.table import Kind


def all_kinds() -> dict[str, Kind[Any]]:
    """By name: the free table, each game, and its single deals."""
    presenters = [*map(presenter_of, GAMES.values())]
    kinds: list[Kind[Any]] = [FreeTable(), *map(MatchKind, presenters)]
    kinds += [single(presenter) for presenter in presenters for single in (Today, Again)]
    return {kind.name: kind for kind in kinds}
