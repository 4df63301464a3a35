"""Where a pile comes to rest: anywhere on the open felt, or in a cell of the patience layout."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.freetable.model import Piece, Pile, Shape, Tabletop
from cardcore.tables.forms import RefusedError

Spot = tuple[float, float]  # per cent across and down

MOST_PILES = 104
COLUMNS = range(7, 11)
_LOWER_ROW = 30.0
_CORNER = 2  # cells of the upper row that the deck and the discards take
_MIDDLE = (50.0, 50.0)  # also where a form's sliders stand until somebody chooses a spot
# Single cards, laid in this order, hide no index even on a phone's narrow plain table.
_APART = (_MIDDLE, (90.0, 0.0), (10.0, 100.0), (90.0, 100.0))
_ROW_STEP, _COLUMN_STEP, _GAP = 0.55, 0.42, 0.14  # in cards


class Room(NamedTuple):
    """A felt's size, in cards across and down."""

    across: float
    down: int

    def box(self, pile: Pile, spot: Spot) -> tuple[float, float, float, float]:
        """The left, right, top and bottom of the pile at that spot. None hangs over the edge."""
        more = len(pile.cards) - 1
        width = min(1 + more * _ROW_STEP * (pile.shape is Shape.ROW), self.across)
        height = min(1 + more * _COLUMN_STEP * (pile.shape is Shape.COLUMN), self.down)
        left = min(spot[0] / 100 * (self.across - 1), self.across - width)
        top = min(spot[1] / 100 * (self.down - 1), self.down - height)
        return left, left + width, top, top + height


# For each crowding from 1, the least that table-piles.css gives on any screen, by smaller cards.
ROOMS = (Room(6.5, 2), Room(8, 3), Room(8, 5))


def cells(columns: int) -> list[Spot]:
    """The patience layout: its columns, then the places above them."""
    across = [round(100 * i / (columns - 1), 2) for i in range(columns)]
    return [(x, _LOWER_ROW) for x in across] + [(x, 0.0) for x in across[_CORNER:]]


def cell_name(index: int, columns: int) -> str:
    """What that one of ``cells`` is called."""
    return f"column {index + 1}" if index < columns else f"top place {index - columns + 1}"


def lay(
    top: Tabletop, cards: list[Piece], shape: Shape, wish: Spot | None, owner: str = ""
) -> Pile:
    """Put lifted cards on the felt, at the wished spot or a clear one. Raises RefusedError."""
    if wish:
        wish = (round(min(max(wish[0], 0.0), 100.0), 2), round(min(max(wish[1], 0.0), 100.0), 2))
    if top.columns:
        return _lay_in_cell(top, cards, shape, wish)
    if len(top.felt) >= MOST_PILES:
        raise RefusedError(f"The felt has room for {MOST_PILES} piles. Put these on one of them.")
    # People's piles line up along the foot of the felt, and the cards that they play above those.
    for_pile, for_card = ((0.0, 100.0), (20.0, 0.0)) if owner else ((20.0, 0.0), _MIDDLE)
    pile = Pile(cards, *(wish or (for_pile if cards[1:] else for_card)), shape, owner)
    taken = {(other.x, other.y) for other in top.felt}
    if not top.felt and not wish:
        top.crowding = min(top.crowding, 1)
    top.felt.append(pile)
    if wish is None or (wish == _MIDDLE and wish in taken):
        apart = [spot for spot in _APART if spot not in taken]
        if top.is_plain and not cards[1:] and apart and taken <= set(_APART):
            pile.x, pile.y = apart[0]
        else:
            clear(top, pile)
    return pile


def clear(top: Tabletop, pile: Pile) -> None:
    """Move a pile of the open felt to a spot where it covers no other, if it has to.

    The felt is given more room until there is one. In the end it covers as little as it can.
    """
    others = [other for other in top.felt if other is not pile]
    if top.columns or not others:
        return
    for crowding in range(max(top.crowding, 1), len(ROOMS) + 1):
        covered, spot = _clearest_spot(pile, others, ROOMS[crowding - 1])
        if not covered:
            break
    top.crowding, (pile.x, pile.y) = crowding, spot


def lay_out(top: Tabletop, columns: int) -> None:
    """Change to that many columns, or to the open felt for 0. Raises RefusedError."""
    top.columns = columns
    if not columns:
        return
    free = cells(columns)
    if len(top.felt) > len(free):
        raise RefusedError(f"That layout has room for {len(free)} piles. Gather some first.")
    for pile in top.felt:
        pile.x, pile.y = spot = _nearest(free, (pile.x, pile.y))
        pile.shape = _shape_at(spot)
        free.remove(spot)


def _lay_in_cell(top: Tabletop, cards: list[Piece], shape: Shape, wish: Spot | None) -> Pile:
    """Cards join whatever is in the wished cell. With no wish they take an empty one."""
    taken = {(pile.x, pile.y): pile for pile in top.felt}
    if wish:
        spot = _nearest(cells(top.columns), wish)
    elif free := [cell for cell in cells(top.columns) if cell not in taken]:
        spot = min(free, key=lambda cell: _shape_at(cell) is not shape)
    else:
        raise RefusedError("Every place on the felt is taken. Put these on one of the piles.")
    if spot not in taken:
        taken[spot] = Pile([], *spot, _shape_at(spot))
        top.felt.append(taken[spot])
    taken[spot].cards.extend(cards)
    return taken[spot]


def _shape_at(cell: Spot) -> Shape:
    return Shape.COLUMN if cell[1] else Shape.SQUARED


def _nearest(spots: Sequence[Spot], wish: Spot) -> Spot:
    """Within the nearest row, since a column reaches far below its cell."""
    return min(spots, key=lambda spot: (abs(spot[1] - wish[1]), abs(spot[0] - wish[0])))


def _clearest_spot(pile: Pile, others: Sequence[Pile], room: Room) -> tuple[float, Spot]:
    """How much the pile must cover, and the first spot along its row at which it covers no more."""
    here, boxes = (pile.x, pile.y), [room.box(other, (other.x, other.y)) for other in others]

    def covered(spot: Spot) -> float:
        left, right, top, bottom = room.box(pile, spot)
        areas = (
            max(min(right, r) - max(left, ell), 0) * max(min(bottom, b) - max(top, t), 0)
            for ell, r, t, b in boxes
        )
        return round(sum(area**2 for area in areas), 4)  # a corner of many beats all of one

    left, right, _, _ = room.box(pile, here)
    width = right - left
    beside = [edge for box in boxes for edge in (box[0] - width - _GAP, box[1] + _GAP)]
    edges = {round(edge, 2) for edge in (0, left, *beside) if 0 <= edge <= room.across - width}
    rows = {pile.y, *(100 * row / (room.down - 1) for row in range(room.down))}
    spots = [(round(100 * edge / (room.across - 1), 2), y) for edge in edges for y in rows]
    spots.sort(key=lambda spot: (abs(spot[1] - pile.y), spot[0] < pile.x, abs(spot[0] - pile.x)))
    free = next((spot for spot in (here, *spots) if not covered(spot)), None)
    return (0, free) if free else min((covered(spot), spot) for spot in spots)
