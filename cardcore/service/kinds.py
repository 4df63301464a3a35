"""Everything that can be played at a table."""

from collections.abc import Mapping
from typing import Any

from cardcore.freetable.kind import FreeTable
from cardcore.games import GAMES, PATIENCES
from cardcore.match.kind import MatchKind
from cardcore.match.presenters import presenter_of
from cardcore.match.singles import Again, Today
from cardcore.patience.kind import DailyPatience, PatienceKind
from cardcore.tables.table import Kind


def all_kinds() -> dict[str, Kind[Any]]:
    """By name: the free table, each game and patience, and their single deals."""
    presenters = [*map(presenter_of, GAMES.values())]
    kinds: list[Kind[Any]] = [FreeTable(), *map(MatchKind, presenters)]
    kinds += [single(presenter) for presenter in presenters for single in (Today, Again)]
    kinds += [kind(game) for game in PATIENCES.values() for kind in (PatienceKind, DailyPatience)]
    return {kind.name: kind for kind in kinds}


def for_company(kinds: Mapping[str, Kind[Any]]) -> dict[str, Kind[Any]]:
    """Those that friends can play at one link."""
    return {name: kind for name, kind in kinds.items() if kind.can_be_shared}
