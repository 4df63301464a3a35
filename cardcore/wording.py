"""Small pieces of English that messages share."""

from collections.abc import Sequence

_LONGEST_QUOTE = 40


def quoted(text: str) -> str:
    """Someone's text in quotation marks, cut short if long, with unprintables made visible."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "“" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + "”"


def counted(n: int, noun: str) -> str:
    """``1 card``, ``2 cards``."""
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """``a``, ``a and b``, ``a, b and c``. There must be at least one item."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last
