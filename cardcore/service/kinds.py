"""Everything that can be played at a table."""

from typing import Any

from cardcore.freetable.kind import FreeTable
from cardcore.match.kind import MatchKind
from cardcore.match.presenters import PRESENTERS
from cardcore.match.singles import Again, Today
from cardcore.tables.table import Kind


def all_kinds() -> dict[str, Kind[Any]]:
    """By name: the free table, each game that has a presenter, and its single deals."""
    kinds: list[Kind[Any]] = [FreeTable(), *map(MatchKind, PRESENTERS.values())]
    reviewed = [presenter for presenter in PRESENTERS.values() if presenter.has_reviews]
    kinds += [single(presenter) for presenter in reviewed for single in (Today, Again)]
    return {kind.name: kind for kind in kinds}
