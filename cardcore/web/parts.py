"""The one rule for updates: a part of the page is sent unless the page has it already.

A part is an imported macro, which sees nothing but its arguments. So a hash of those, its
fingerprint, changes whenever its markup would, whatever control is added to it. A page lists the
fingerprints that it has in its stamp.
"""

import hashlib
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

import msgspec
from flask import request
from jinja2.runtime import Macro
from markupsafe import Markup

from cardcore.tables.notice import Notice
from cardcore.web.forms import is_from_htmx
from cardcore.web.markup import cached_markup

_SMALL = 1000  # bytes of data; no larger part is cached, which bounds the cache's memory
_encode = msgspec.msgpack.Encoder(enc_hook=attrgetter("name")).encode  # as for a card or a kind


class Stamp(NamedTuple):
    """What a page has. It is written ``TABLE-FINGERPRINT-FINGERPRINT``."""

    table: str = ""  # as ``Session.stamp``, if the page follows the table
    parts: Sequence[str] = ()

    @classmethod
    def read(cls, text: str) -> "Stamp":
        table, *parts = text.split("-")
        return cls(table, parts)

    @property
    def revision(self) -> int | None:
        number = re.match(r"[0-9]{1,11}(?=\.|$)", self.table)
        return int(number[0]) if number else None


@dataclass(unsafe_hash=True)
class _Part:
    """A macro's call. Two with one fingerprint are equal, so the cache renders only the first."""

    fingerprint: str
    macro: Macro = field(compare=False)
    data: tuple[object, ...] = field(compare=False)

    def in_cloth(self) -> str:
        markup = str.replace(self.macro(*self.data), ">", f' data-part="{self.fingerprint}">', 1)
        return Markup(markup)


class Parts:
    """The parts of one reply, for a page that has these. Templates use filters to add to them."""

    def __init__(
        self, has: Collection[str], table: str, notice: Notice, *, is_update: bool
    ) -> None:
        self._has, self._table, self._notice, self.is_update = has, table, notice, is_update
        self._root = request.script_root if is_from_htmx() else None  # or forms have a click each
        self.in_panel = self.in_menu = Markup()
        self.fingerprints: list[str] = []  # of the parts outside the cloth, sent or not

    @property
    def stamp(self) -> str:
        """The page's next stamp, to which parts.js adds the cloth's parts."""
        return "-".join([self._table, *self.fingerprints])

    def cloth(self, macro: Macro, *data: object) -> str:
        """One element. If the page has it, a stub stands in its place, which parts.js fills."""
        fingerprint, size = _fingerprint(macro, data)
        if fingerprint in self._has:
            return Markup(f'<template data-part="{fingerprint}"></template>')
        part = _Part(fingerprint, macro, data)
        if self._root is None or size > _SMALL:
            return part.in_cloth()
        return cached_markup(_Part.in_cloth, self._root, part)

    def panel(self, macro: Macro, *data: object, answers: Collection[str] = ()) -> None:
        """Add any markup to ``in_panel``, in a box that htmx swaps out of band.

        The part that ``answers`` an op is also sent after it, with the notice as its last argument.
        What it then shows, such as an error or a link, stays until it is next sent.
        """
        self.in_panel += self._box(macro, data, answers)

    def menu(self, macro: Macro, *data: object) -> None:
        """The same for ``in_menu``, which is the inside of the reactions' control."""
        self.in_menu += self._box(macro, data, ())

    def _box(self, macro: Macro, data: tuple[object, ...], answers: Collection[str]) -> Markup:
        fingerprint, _ = _fingerprint(macro, data)
        self.fingerprints.append(fingerprint)
        is_answer = self._notice.op in answers
        if fingerprint in self._has and not is_answer:
            return Markup()
        if answers:
            data = (*data, self._notice if is_answer else Notice())
        swap = ' hx-swap-oob="innerMorph"' if self.is_update else ""
        return Markup(f'<div id="{macro.name}-part" class="part"{swap}>{macro(*data)}</div>')


def _fingerprint(macro: Macro, data: object) -> tuple[str, int]:
    """With the size of the data in bytes."""
    encoded = _encode((macro.name, data))
    return hashlib.blake2b(encoded, digest_size=8).hexdigest(), len(encoded)
