"""Where a pile comes to rest: anywhere on the open felt, or in a cell of the patience layout."""

from collections.abc import Sequence
from math import dist

from cardcore.freetable.model import Piece, Pile, Shape, Tabletop
from cardcore.tables.forms import RefusedError

Spot = tuple[float, float]  # per cent across and down

MOST_PILES = 104
COLUMNS = range(7, 11)
_LOWER_ROW = 30.0
_CORNER = 2  # cells of the upper row that the deck and the discards take
# The room that a card takes, and each further card of a row, in per cent of a typical felt.
_WIDTH, _HEIGHT, _STEP = 21.0, 99.0, 8.5
_MIDDLE = (50.0, 50.0)  # also where a form's sliders stand until somebody chooses a spot
# For single cards. Laid in this order, they hide no index even on a phone's narrow felt.
_APART = (_MIDDLE, (90.0, 0.0), (10.0, 100.0), (90.0, 100.0))
_ACROSS, _DOWN = range(0, 101, 10), range(0, 101, 25)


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
    # A lone card goes in the middle, and piles fill the felt from a corner: people's from below.
    corner = (0.0, 100.0 if owner else 0.0)
    pile = Pile(cards, *(wish or (corner if cards[1:] else _MIDDLE)), shape, owner)
    if wish is None or (wish == _MIDDLE and any(_would_hide(pile, p) for p in top.felt)):
        pile.x, pile.y = _clearest_spot(pile, top.felt)
    top.felt.append(pile)
    return pile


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


def _would_hide(pile: Pile, other: Pile) -> bool:
    return abs(pile.x - other.x) < _WIDTH / 5 and abs(pile.y - other.y) < _HEIGHT / 8


def _clearest_spot(pile: Pile, others: Sequence[Pile]) -> Spot:
    """Of the spots where the pile would cover least, the nearest to where it is."""
    width = _width(pile)

    def covered(x: float, y: float) -> float:
        areas = (
            max(min(x + width, other.x + _width(other)) - max(x, other.x), 0)
            * max(_HEIGHT - abs(y - other.y), 0)
            for other in others
        )
        return sum(area**4 for area in areas)  # a corner of many is better than all of one

    if not pile.cards[1:] and (clear := [spot for spot in _APART if not covered(*spot)]):
        return clear[0]
    beside = [x for other in others for x in (other.x - width, other.x + _width(other))]
    across = {round(float(x), 2) for x in (*_ACROSS, *beside) if 0 <= x <= 100 + _WIDTH - width}
    spots = [(x, float(y)) for x in sorted(across or {0.0}) for y in _DOWN]
    return min(spots, key=lambda spot: (round(covered(*spot)), dist(spot, (pile.x, pile.y))))


def _width(pile: Pile) -> float:
    return _WIDTH + (_STEP * (len(pile.cards) - 1) if pile.shape is Shape.ROW else 0)
