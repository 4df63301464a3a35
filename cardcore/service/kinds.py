"""Everything that can be played at a table."""

from typing import Any

from cardcore.freetable.kind import FreeTable
from cardcore.match.kind import MatchKind
from cardcore.match.presenters import PRESENTERS
from cardcore.tables.table import Kind


def all_kinds() -> dict[str, Kind[Any]]:
    """By name: the free table, then each game that has a presenter."""
    kinds: list[Kind[Any]] = [FreeTable(), *map(MatchKind, PRESENTERS.values())]
    return {kind.name: kind for kind in kinds}
