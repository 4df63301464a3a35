"""The one cache of markup, for cards and small parts. docs/performance.md has what it saves."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from flask import request
from markupsafe import Markup


def cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """``macro|cached(a)`` is ``macro(a)``, for a macro that has no form."""
    return cached_markup(macro, request.script_root, *arguments)


def each(macro: Callable[..., str], cards: Iterable[Hashable], *arguments: Hashable) -> str:
    """``macro|each(cards, a)`` is ``macro|cached(card, a)`` for every card."""
    root = request.script_root
    return Markup("".join([cached_markup(macro, root, card, *arguments) for card in cards]))


@lru_cache(maxsize=4096)
def cached_markup(macro: Callable[..., str], _script_root: str, *arguments: Hashable) -> str:
    return macro(*arguments)
