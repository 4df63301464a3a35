"""What the templates need beyond Flask's defaults."""

import re
import secrets
from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from cardcore.ranks import plural
from cardcore.shuffle import is_random
from cardcore.tables import reactions
from cardcore.tables.preferences import PACES, SIZES
from cardcore.web.forms import is_from_htmx
from cardcore.web.markup import cached, each
from cardcore.web.parts import Parts
from cardcore.wording import clocked, counted, in_words, listed, telling_parts


def init_app(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {
        "trim_blocks": True,
        "undefined": StrictUndefined,
        "extensions": ["jinja2.ext.do", _Unindent],
        "cache_size": -1,
    }
    app.jinja_env.globals.update(SIZES=SIZES, PACES=PACES, click_field=_click_field)
    app.jinja_env.globals.update(REACTIONS=reactions.WORDS)
    app.jinja_env.filters.update(counted=counted, listed=listed, clocked=clocked, plural=plural)
    app.jinja_env.filters.update(telling_parts=telling_parts, in_words=in_words)
    app.jinja_env.filters.update(cached=cached, each=each, cloth=Parts.cloth, panel=Parts.panel)
    app.jinja_env.filters.update(menu=Parts.menu)
    app.jinja_env.tests.update(random_seed=is_random)


class _Unindent(Extension):
    """Indentation is for the template's reader, so it is dropped before compiling."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^\s+", "", source)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A dictionary, since Jinja's ChainMap makes every import and include slow."""
        return self.globals | dict(d or {})


def _click_field() -> str:
    """For a page without scripts. With them, click.js gives each click a value of its own."""
    if is_from_htmx():
        return ""
    return Markup(f'<input type="hidden" name="click" value="{secrets.token_hex(8)}">')
