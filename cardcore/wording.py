"""Small pieces of English that messages share."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import takewhile

_LONGEST_QUOTE = 40
_TELLING = 3  # letters of a name that even the narrowest place shows
_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = {2: "twenty", 3: "thirty"}


def quoted(text: str) -> str:
    """Someone's text in quotation marks, cut short if long, with unprintables made visible."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "“" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + "”"


def counted(n: int, noun: str) -> str:
    """``1 card``, ``2 cards``."""
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"


def in_words(n: int) -> str:
    """``seven``, ``twenty-one``. It takes a number from 0 to 39."""
    if n < len(_UNITS):
        return _UNITS[n]
    return f"{_TENS[n // 10]}-{_UNITS[n % 10]}" if n % 10 else _TENS[n // 10]


def clocked(seconds: int) -> str:
    """``3:07``, ``75:00``."""
    return f"{seconds // 60}:{seconds % 60:02}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """``a``, ``a and b``, ``a, b and c``. There must be at least one item."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def telling_parts(name: str, names: Iterable[str]) -> tuple[str, ...]:
    """What comes before the letters that tell a name from those like it, those, and the rest.

    A name that its first letters tell from the others is one part.
    """
    start = max((_letters_in_common(name, other) for other in names if other != name), default=0)
    if not _TELLING <= start < len(name):
        return (name,)
    end = start + _TELLING if len(name) >= start + 2 * _TELLING else len(name)
    while start and unicodedata.category(name[start]).startswith("M"):  # a mark needs its letter
        start -= 1
    return name[:start], name[start:end], name[end:]


def _letters_in_common(name: str, other: str) -> int:
    return sum(takewhile(bool, (a.lower() == b.lower() for a, b in zip(name, other, strict=False))))
