"""The one rule for updates: a part of the page is sent unless the page has it already.

A part is an imported macro, which sees nothing but its arguments. So a hash of those, its
fingerprint, changes whenever its markup would, whatever control is added to it. A page lists the
fingerprints that it has in its stamp.
"""

import hashlib
import re
from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import NamedTuple

import msgspec
from jinja2.runtime import Macro
from markupsafe import Markup

from cardcore.tables.notice import Notice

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

    def __str__(self) -> str:
        return "-".join([self.table, *self.parts])


class Parts:
    """The parts of one reply, for a page that has these fingerprints, or for None has all."""

    def __init__(self, has: Collection[str] | None, notice: Notice, *, is_update: bool) -> None:
        self._has, self._notice, self._is_update = has, notice, is_update
        self.in_panel: list[str] = []

    def cloth(self, macro: Macro, *data: object) -> str:
        """One element. If the page has it, a stub stands in its place, which parts.js fills."""
        fingerprint = _fingerprint(macro, data)
        if not self._is_new(fingerprint):
            return Markup(f'<template data-part="{fingerprint}"></template>')
        return Markup(str.replace(macro(*data), ">", f' data-part="{fingerprint}">', 1))

    def panel(self, macro: Macro, *data: object, answers: Collection[str] = ()) -> str:
        """Any markup, in a box that htmx swaps out of band.

        The part that ``answers`` an op is also sent after it, with the notice as its last argument.
        What it then shows, such as an error or a link, stays until it is next sent.
        """
        self.in_panel.append(fingerprint := _fingerprint(macro, data))
        is_answer = self._notice.op in answers
        if not (is_answer or self._is_new(fingerprint)):
            return ""
        if answers:
            data = (*data, self._notice if is_answer else Notice())
        swap = ' hx-swap-oob="innerMorph"' if self._is_update else ""
        return Markup(f'<div id="{macro.name}-part" class="part"{swap}>{macro(*data)}</div>')

    def _is_new(self, fingerprint: str) -> bool:
        return self._has is not None and fingerprint not in self._has


def _fingerprint(macro: Macro, data: object) -> str:
    return hashlib.blake2b(_encode((macro.name, data)), digest_size=8).hexdigest()
