"""The templates, and what they need from Jinja beyond its defaults."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, MutableMapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from flask import Flask, current_app, request, url_for
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from cardcore.match.presenters import PRESENTERS
from cardcore.ranks import plural
from cardcore.shuffle import is_random
from cardcore.tables.preferences import PACES, SIZES
from cardcore.wording import counted, listed


def add_templates(app: Flask, assets: Mapping[str, str]) -> None:
    """Let ``render`` find the app's templates. ``assets`` has each static file's path."""
    games = [(f"/play/{name}", presenter.title) for name, presenter in PRESENTERS.items()]
    pages = [("/", "Table"), *games, ("/t", "Friends"), ("/deck", "Deck")]

    @lru_cache(maxsize=8)  # a proxy may serve the site under a prefix, or a few
    def environment_for(root: str) -> Environment:
        environment = _Environment(
            loader=FileSystemLoader(Path(app.root_path) / "templates"),
            autoescape=True,
            auto_reload=app.debug,
            trim_blocks=True,
            undefined=StrictUndefined,
            extensions=[_Unindent],
        )
        environment.globals = {"root": root, "ASSETS": assets, "SIZES": SIZES, "PACES": PACES}
        environment.globals.update(PAGES=pages, range=range, request=request, url_for=url_for)
        environment.tests.update(random_seed=is_random)
        environment.filters.update(cached=_cached, each=_each)
        environment.filters.update(counted=counted, listed=listed, plural=plural)
        return environment

    app.extensions["templates"] = environment_for


def render(name: str, /, **context: Any) -> str:
    """The template, for the current request."""
    environment: Environment = current_app.extensions["templates"](request.script_root)
    return environment.get_template(name).render(context)


class _Environment(Environment):
    """Its globals never change, so they are copied: docs/performance.md has the gain.

    Jinja's own ChainMap of them would be walked at every import and include.
    """

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}


class _Unindent(Extension):
    """Indentation is for the template's reader, so it is dropped before compiling."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^\s+", "", source)


@lru_cache(maxsize=4096)
def _cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """``macro|cached(a, b)`` is ``macro(a, b)``, remembered; docs/performance.md has the gain.

    The macro must come from an import, which sees nothing but its arguments.
    """
    return macro(*arguments)


def _each(macro: Callable[..., str], items: Iterable[Hashable], *arguments: Hashable) -> Markup:
    """``macro|each(items, a)`` is ``macro|cached(item, a)`` for every item, in one piece."""
    return Markup("".join([_cached(macro, item, *arguments) for item in items]))
