"""The measurements of a cribbage board, for a template to draw.

A lane for each side winds along up to three streets, with its holes in fives, to one game hole.
A match of more than 121 goes round in laps.
"""

from math import ceil
from typing import NamedTuple

_MOST_HOLES, _MOST_IN_A_STREET, _GROUP = 120, 40, 5
_STREET, _LANE, _GAP, _RIM = 400, 13, 15, 7  # in the drawing's units
_START, _HOME = (9, 22), 17  # how far the start holes and the game hole lie from their streets


class Point(NamedTuple):
    """A place on the drawing."""

    x: float
    y: float


class Track:
    """For so many sides, playing to that target."""

    def __init__(self, target: int, lanes: int) -> None:
        self.target, self.lanes = target, lanes
        self.laps = max(ceil((target - 1) / _MOST_HOLES), 1)
        self.holes = ceil((target - 1) / self.laps)
        self._streets = max(ceil(self.holes / _MOST_IN_A_STREET), 1)
        groups = max(ceil(self.holes / self._streets / _GROUP), 1)
        self._in_a_street, self._breadth = groups * _GROUP, lanes * _LANE
        self._pitch = _STREET / groups / (_GROUP + 1)  # a hole is left out between groups
        self._left = self._breadth + _GAP / 2 + _RIM  # room for a bend
        self.width = _STREET + 2 * self._left
        self.height = self._streets * (self._breadth + _GAP) + _RIM + 2

    @property
    def spacing(self) -> str:
        """The dashes that make a line into holes."""
        return " ".join(f"0 {self._pitch * gap:.3f}" for gap in (*[1] * (_GROUP - 1), 2))

    @property
    def game_hole(self) -> Point:
        street = self._streets - 1
        return Point(self._x(street, _STREET + _HOME), self._top(street) + self._breadth / 2)

    def start_holes(self, lane: int) -> list[Point]:
        """The front peg's, and the back peg's."""
        return [Point(self._left - way, self._y(0, lane)) for way in _START]

    def lane(self, lane: int) -> str:
        """Its path from start to finish."""
        path = f"M{self._left - _START[-1]} {self._y(0, lane)}H{self._x(0, _STREET)}"
        for street in range(1, self._streets):
            y, before = self._y(street, lane), self._y(street - 1, lane)
            path += f"a1 1 0 0 {street % 2} 0 {y - before}H{self._x(street, _STREET)}"
        return path

    def rows(self, lane: int) -> str:
        """A path from the first hole of each street to just past its last."""
        path = ""
        for street, first in enumerate(range(1, self.holes + 1, self._in_a_street)):
            x, y = self._hole(first, lane)
            last = self._hole(min(first + self._in_a_street - 1, self.holes), lane)
            path += f"M{x} {y}H{last.x + (-1) ** street}"
        return path

    def numbers(self) -> list[tuple[int, Point]]:
        """Over every tenth hole, but for one that would crowd the game hole's."""
        places = ((n, self._hole(n, 0).x) for n in range(10, self.holes - 1, 10))
        return [(n, Point(x, self._top((n - 1) // self._in_a_street) - 3)) for n, x in places]

    def pegs(self, front: int, back: int, lane: int) -> tuple[Point, Point]:
        """Where the pegs of those scores stand."""
        ahead, behind = self.start_holes(lane)
        if not front:
            return ahead, behind
        at = self.game_hole if front >= self.target else self._hole(front, lane)
        return at, self._hole(back, lane) if back else ahead

    def _hole(self, points: int, lane: int) -> Point:
        street, place = divmod((points - 1) % self.holes, self._in_a_street)
        way = self._pitch * (place + place // _GROUP + 1)
        return Point(round(self._x(street, way), 1), self._y(street, lane))

    def _x(self, street: int, way: float) -> float:
        return self._left + (_STREET - way if street % 2 else way)

    def _y(self, street: int, lane: int) -> float:
        return self._top(street) + _LANE * ((self.lanes - 1 - lane if street % 2 else lane) + 0.5)

    def _top(self, street: int) -> float:
        return _GAP + 2 + street * (self._breadth + _GAP)
