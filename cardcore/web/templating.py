"""What the templates need beyond Flask's defaults."""

import re
import secrets
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from flask import Flask, request
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from cardcore.match.presenters import PRESENTERS
from cardcore.ranks import plural
from cardcore.shuffle import is_random
from cardcore.tables.preferences import PACES, SIZES
from cardcore.web.forms import is_from_htmx
from cardcore.wording import counted, listed


def init_app(app: Flask) -> None:
    app.jinja_options = {
        "trim_blocks": True,
        "undefined": StrictUndefined,
        "extensions": [_Unindent],
    }
    games = {name: presenter.title for name, presenter in PRESENTERS.items()}
    app.jinja_env.globals.update(GAMES=games, SIZES=SIZES, PACES=PACES, click_field=_click_field)
    app.jinja_env.filters.update(counted=counted, listed=listed, plural=plural, each=_each)
    app.jinja_env.tests.update(random_seed=is_random)


class _Unindent(Extension):
    """Indentation is for the template's reader, so it is dropped before compiling."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^\s+", "", source)


def _click_field() -> str:
    """For a page without scripts. With them, click.js gives each click a value of its own."""
    field = f'<input type="hidden" name="click" value="{secrets.token_hex(8)}">'
    return "" if is_from_htmx() else Markup(field)


def _each(macro: Callable[..., str], cards: Iterable[Hashable], *arguments: Hashable) -> str:
    """``macro|each(cards, a)`` is ``macro(card, a)`` for every card."""
    root = request.script_root
    return Markup("".join([card_markup(macro, root, card, *arguments) for card in cards]))


@lru_cache(maxsize=4096)
def card_markup(macro: Callable[..., str], _script_root: str, *arguments: Hashable) -> str:
    """The one cache of markup. docs/performance.md has what it saves."""
    return macro(*arguments)
