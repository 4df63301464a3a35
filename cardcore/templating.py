"""What the templates need from Jinja beyond its defaults."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache

from jinja2 import Environment, StrictUndefined
from jinja2.ext import Extension

from cardcore.games.moves import plural
from cardcore.preferences import PACES, SIZES
from cardcore.shuffle import is_random
from cardcore.wording import counted


def configure(environment: Environment) -> None:
    """Set the options, filters and constants that the templates are written for."""
    environment.trim_blocks = True
    environment.undefined = StrictUndefined
    environment.add_extension(_Unindent)
    environment.globals.update(SIZES=SIZES, PACES=PACES)
    # Jinja's own ChainMap is walked at every import and include, which costs 8% of a click.
    environment.make_globals = lambda d: {**environment.globals, **(d or {})}  # type: ignore[method-assign]
    environment.tests.update(random_seed=is_random)
    environment.filters.update(cached=_cached, counted=counted, plural=plural)


class _Unindent(Extension):
    """Indentation is for the template's reader, so it is dropped before compiling."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^\s+", "", source)


@lru_cache(maxsize=4096)
def _cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """``macro|cached(a, b)`` is ``macro(a, b)``, remembered.

    A click changes little of the page, and rendering is otherwise half of its cost. The macro
    must come from an import, which sees nothing but its arguments.
    """
    return macro(*arguments)
