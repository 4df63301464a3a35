"""What a store holds, for its host. It is only read: nothing is created or migrated."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from cardcore.store.dialect import Row
from cardcore.store.errors import StorageError

_OLDEST = 2  # the first schema that has these tables
_GAME = re.compile(r'"game":"([\w-]+)"')  # which is near the start of a table's document


class Stats(NamedTuple):
    """Tables are counted by what is played there: a game's name, or ``table``."""

    visitors: int
    own_tables: Counter[str]
    shared_tables: Counter[str]
    size: int  # in bytes


def gather(query: Callable[[str], list[Row]], version: int, size: int) -> Stats:
    """Raises StorageError if the schema is too old to be read as it is."""
    if version < _OLDEST:
        raise StorageError(
            "The data is from the first version of Card Table. Serve it once, to bring it up to "
            "date, and then ask again."
        )
    [(visitors,)] = query("SELECT count(*) FROM visitors")
    own = Counter[str](dict(query("SELECT name, count(*) FROM own_tables GROUP BY name")))
    shared = Counter[str]()
    for start, count in query(
        "SELECT substr(document, 1, 80), count(*) FROM tables WHERE code IS NOT NULL GROUP BY 1"
    ):
        game = _GAME.search(str(start))
        shared[game[1] if game else "damaged"] += count
    return Stats(visitors, own, shared, size)
