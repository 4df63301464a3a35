"""The open felt, on which a pile may come to rest anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardcore.freetable.model import Piece, Pile, Shape, Tabletop
from cardcore.freetable.shown import DeckScene, PileScene, shown
from cardcore.packs import USUAL_PACK
from cardcore.tables.company import Company
from cardcore.tables.forms import RefusedError
from cardcore.tables.names import shortened

Spot = tuple[float, float]  # per cent across and down

MOST_PILES = 104
_LABEL = 6  # characters of a name that fit on the smallest card
_USUAL_DEALS = (5, 7, 13)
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


@dataclass
class Felt:
    """The open felt of a table. Get one from ``columns.felt_of``, which may give ``Columns``."""

    top: Tabletop

    places: ClassVar[tuple[str, ...]] = ("deck", "felt")  # which of the two take picked cards
    offer: ClassVar = ""  # what it suggests whenever it is bare
    needs_picking: ClassVar = False  # so that Pick comes and goes with it
    recycles: ClassVar = False  # a turn of the empty deck takes the discards back

    @property
    def columns(self) -> int | None:
        return None

    @property
    def layout(self) -> str:
        """It is plain with no more than one person's deck and hand. No drag changes that."""
        top = self.top
        is_for_a_game = top.hands[0].is_picking or top.scores or top.pack != USUAL_PACK
        return "roomy" if top.is_shared or top.crowding or is_for_a_game else "plain"

    def lay(
        self, cards: list[Piece], shape: Shape, wish: Spot | None, owner: str = "", tricks: int = 0
    ) -> Pile:
        """Put lifted cards down, at the wished spot or a clear one. Raises RefusedError."""
        top = self.top
        if len(top.felt) >= MOST_PILES:
            raise RefusedError(
                f"The felt has room for {MOST_PILES} piles. Put these on one of them."
            )
        # People's piles line up along the foot of the felt, and the cards that they play above.
        for_pile, for_card = ((0.0, 100.0), (20.0, 0.0)) if owner else ((20.0, 0.0), _MIDDLE)
        pile = Pile(cards, *(wish or (for_pile if cards[1:] else for_card)), shape, owner, tricks)
        taken = {(other.x, other.y) for other in top.felt}
        if not top.felt and not wish:
            top.crowding = min(top.crowding, 1)
        top.felt.append(pile)
        if wish is None or (wish == _MIDDLE and wish in taken):
            apart = [spot for spot in _APART if spot not in taken]
            if self.layout == "plain" and not cards[1:] and apart and taken <= set(_APART):
                pile.x, pile.y = apart[0]
            else:
                self.clear(pile)
        return pile

    def clear(self, pile: Pile) -> None:
        """Move a pile to a spot where it covers no other, if it has to.

        The felt is given more room until there is one. In the end it covers as little as it can.
        """
        if others := [other for other in self.top.felt if other is not pile]:
            for crowding in range(max(self.top.crowding, 1), len(ROOMS) + 1):
                covered, spot = _clearest_spot(pile, others, ROOMS[crowding - 1])
                if not covered:
                    break
            self.top.crowding, (pile.x, pile.y) = crowding, spot

    def tricks_of(self, owner: str) -> Pile | None:
        """That person's pile of tricks. Raises RefusedError where there can be none."""
        return next((pile for pile in self.top.felt if pile.tricks and pile.owner == owner), None)

    def cell(self, number: str) -> Spot:
        """Where the place ``cell:NUMBER`` is."""
        raise RefusedError("The felt is no longer laid out in columns.")

    def where(self, pile: Pile, place: str) -> tuple[str, int, int]:
        """An event's details of a pile that was sent to that place."""
        return place, round(pile.x), round(pile.y)

    def reopen(self) -> None:
        """Become the open felt."""

    def piles(self, company: Company) -> list[PileScene]:
        names = [seat.person.name for seat in company.seats if seat.person]
        return [
            PileScene(
                shown(pile.cards),
                pile.x,
                pile.y,
                pile.shape.value,
                f"pile {n}",
                f"on:{pile.cards[0].id}",
                pile.cards[0].id,
                pile.owner,
                pile.owner and shortened(pile.owner, names, _LABEL),
                pile.tricks,
            )
            for n, pile in enumerate(self.top.felt, 1)
        ]

    def deck(self) -> DeckScene:
        caption = f"{len(self.top.deck)} left" if self.top.deck else "Empty"
        return DeckScene("deal", "Deal a card", caption, is_once=self.top.is_shared)

    def discard_caption(self) -> str:
        return f"{len(self.top.discard)} discarded" if self.top.discard else "Discards"

    def quick_deals(self) -> tuple[int, ...] | None:
        """The usual sizes of a hand. The last gives way to any other that everyone was dealt."""
        counts, last = _USUAL_DEALS, self.top.last_round
        if last and last not in counts:
            counts = (*counts[:-1], last)
        return tuple(count for count in counts if count <= self.top.pack.size)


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
