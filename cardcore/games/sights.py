"""How the fields of a game's view are filled from its state, by their names.

The field ``upcard`` is the game's ``_upcard``, or else ``_upcard_for(seat)`` if not everyone sees
the same. ``stock_size`` is the size of a ``_stock`` that nobody sees. ``laid_away_sizes`` are
those of the piles in ``_laid_away``, one for each seat, and ``laid_away`` is then the seat's own.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from cardcore.games.state import state_of

if TYPE_CHECKING:
    from cardcore.games.game import Game

    Sight = Callable[[Game, int | None], object]  # gets a field, for a seat or a watcher


def seen_by(game: Game, seat: int | None) -> dict[str, Any]:
    """Each field of the seat's view, or of a watcher's."""
    return {name: _frozen(see(game, seat)) for name, see in _sights_of(type(game))}


@cache
def hidden_piles(game: type[Game]) -> list[str]:
    """The attributes of which a view has only the size."""
    return _counted_by(game, "_size")


@cache
def own_piles(game: type[Game]) -> list[str]:
    """The attributes, beside the hands, with a pile for each seat that only it sees."""
    return _counted_by(game, "_sizes")


def _counted_by(game: type[Game], suffix: str) -> list[str]:
    seen = {f"_{field.name}" for field in fields(game.View)}
    return [name for name in state_of(game) if name + suffix in seen]


@cache
def _sights_of(game: type[Game]) -> list[tuple[str, Sight]]:
    def sight(name: str) -> Sight:
        if hasattr(game, f"_{name}_for"):
            return getattr(game, f"_{name}_for")  # type: ignore[no-any-return]
        if (own := f"_{name.removesuffix('_sizes')}") in own_piles(game):
            if name.endswith("_sizes"):
                return lambda self, _: tuple(map(len, getattr(self, own)))
            return lambda self, seat: () if seat is None else getattr(self, own)[seat]
        if name.endswith("_size") and (hidden := f"_{name[:-5]}") in hidden_piles(game):
            return lambda self, _: len(getattr(self, hidden))
        get = attrgetter(name if name in ("rules", "scores", "is_over") else f"_{name}")
        return lambda self, _: get(self)

    return [(field.name, sight(field.name)) for field in fields(game.View)]


def _frozen(value: object) -> object:
    if type(value) is not list:
        return value
    return tuple(map(_frozen, value) if value and type(value[0]) is list else value)
