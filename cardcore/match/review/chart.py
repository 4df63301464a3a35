"""A row of bars, for a template to draw."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple


class Bar(NamedTuple):
    """One place in the row."""

    label: str
    points: float
    tone: str  # how to draw it; "" leaves the place empty
    is_starred: bool = False  # it did harm that its points do not show


class Chart(NamedTuple):
    """Bars under a round figure that none of them exceeds."""

    bars: Sequence[Bar]
    top: int


def chart_of(bars: Sequence[Bar]) -> Chart:
    most = max((bar.points for bar in bars), default=0)
    tops = (step * 10**power for power in count() for step in (2, 4, 6, 10))
    return Chart(bars, next(top for top in tops if top >= most))
