"""Checks on the numbers that size and place a card."""

import math

DEFAULT_SIZE = 100


def finite(number: float, what: str) -> float:
    """Return the number. Raises TypeError if it is none, ValueError if it is not finite."""
    if isinstance(number, bool) or not isinstance(number, (int, float)):
        raise TypeError(f"{what} must be a number, not {number!r}")
    if not math.isfinite(number):
        raise ValueError(f"{what} must be finite, not {number!r}")
    return number


def card_width(size: float) -> float:
    """Return the size, a card's width in pixels. Raises unless it is finite and above zero."""
    if finite(size, "A card's size") <= 0:
        raise ValueError(f"A card's size must be above zero, not {size!r}")
    return size
