"""The felt laid out in columns, for patience, and the ops that lay it out.

Only ``felt_of`` asks how a table is laid out. All other code asks the felt that it gives.
"""

from collections.abc import Sequence

from cardcore.freetable.felt import Felt, Spot
from cardcore.freetable.model import Piece, Pile, Shape, Tabletop
from cardcore.freetable.shown import DeckScene, PileScene, shown
from cardcore.tables.company import Company
from cardcore.tables.forms import RefusedError, one_of, whole_number
from cardcore.tables.table import Command, Outcome, Table

COLUMNS = range(7, 11)
_LOWER_ROW = 30.0
_CORNER = 2  # cells of the upper row that the deck and the discards take


def felt_of(top: Tabletop) -> Felt:
    return Columns(top) if top.columns else Felt(top)


class Columns(Felt):
    """Every pile lies in a cell: one of the columns, or a place above them."""

    layout = "patience"
    places = ()
    offer = "columns"
    needs_picking = recycles = True

    @property
    def columns(self) -> int:
        return self.top.columns

    @property
    def cells(self) -> list[Spot]:
        """The columns, then the places above them."""
        across = [round(100 * i / (self.columns - 1), 2) for i in range(self.columns)]
        return [(x, _LOWER_ROW) for x in across] + [(x, 0.0) for x in across[_CORNER:]]

    def lay(
        self, cards: list[Piece], shape: Shape, wish: Spot | None, owner: str = "", tricks: int = 0
    ) -> Pile:
        """Cards join whatever is in the wished cell. With no wish they take an empty one."""
        taken = {(pile.x, pile.y): pile for pile in self.top.felt}
        if wish:
            spot = _nearest(self.cells, wish)
        elif free := [cell for cell in self.cells if cell not in taken]:
            spot = min(free, key=lambda cell: _shape_at(cell) is not shape)
        else:
            raise RefusedError("Every place on the felt is taken. Put these on one of the piles.")
        if spot not in taken:
            taken[spot] = Pile([], *spot, _shape_at(spot))
            self.top.felt.append(taken[spot])
        taken[spot].cards.extend(cards)
        return taken[spot]

    def clear(self, pile: Pile) -> None:
        """No cell covers another."""

    def tricks_of(self, owner: str) -> Pile | None:
        raise RefusedError("A felt that is laid out in columns has no place for tricks.")

    def cell(self, number: str) -> Spot:
        return self.cells[whole_number(number, 0, len(self.cells) - 1, "A cell")]

    def where(self, pile: Pile, place: str) -> tuple[str, int, int]:
        return "cell", self.cells.index((pile.x, pile.y)), self.columns

    def reopen(self) -> None:
        self.top.columns = 0
        for hand in self.top.hands:
            hand.is_picking = False

    def piles(self, company: Company) -> list[PileScene]:
        """Every cell, in reading order."""
        cards = {(pile.x, pile.y): shown(pile.cards) for pile in self.top.felt}
        scenes = [
            PileScene(
                cards.get(cell, ()),
                *cell,
                _shape_at(cell).value,
                cell_name(index, self.columns),
                place=f"cell:{index}",
                key=f"cell:{index}",
                has_handle=False,
                turns_up=True,
            )
            for index, cell in enumerate(self.cells)
        ]
        return sorted(scenes, key=lambda pile: pile.y)

    def deck(self) -> DeckScene:
        label = "Turn a card" if self.top.deck else "Turn the discards over"
        return DeckScene("turn", label, str(len(self.top.deck) or ""))

    def discard_caption(self) -> str:
        return str(len(self.top.discard) or "")

    def quick_deals(self) -> None:
        return None


def cell_name(index: int, columns: int) -> str:
    """What that one of the cells is called."""
    return f"column {index + 1}" if index < columns else f"top place {index - columns + 1}"


def deal_columns(table: Table[Tabletop], command: Command) -> Outcome:
    """Deal columns of one card, two cards and so on, each with only its last face up."""
    top = table.state
    text = command.argument or command.form.get("count", "")
    count = whole_number(text, 1, COLUMNS[-1], "The number of columns")
    if top.felt:
        raise RefusedError("Columns need an empty felt. Start a new deck, or clear the felt first.")
    pieces = top.draw(sum(range(count + 1)))
    _lay_out(top, command.seat, max(count, top.columns, COLUMNS[0]))
    for size in range(1, count + 1):
        column, pieces = pieces[:size], pieces[size:]
        column[-1].turn(up=True)
        felt_of(top).lay(column, Shape.COLUMN, None)
    table.record(command.seat, "columns", count, len(top.deck))
    return Outcome(step="the columns")


def lay_out(table: Table[Tabletop], command: Command) -> Outcome:
    choice = one_of(command.argument, ["open", *map(str, COLUMNS)], "a layout")
    _lay_out(table.state, command.seat, 0 if choice == "open" else int(choice))
    table.record(command.seat, "layout", table.state.columns)
    return Outcome(step="the layout")


def _lay_out(top: Tabletop, seat: int, columns: int) -> None:
    """Change to that many columns, or to the open felt for 0. Raises RefusedError."""
    top.columns = columns
    top.hands[seat].is_picking = felt_of(top).needs_picking
    if not columns:
        return
    free = Columns(top).cells
    if len(top.felt) > len(free):
        raise RefusedError(f"That layout has room for {len(free)} piles. Gather some first.")
    for pile in top.felt:
        pile.x, pile.y = spot = _nearest(free, (pile.x, pile.y))
        pile.shape = _shape_at(spot)
        free.remove(spot)


def _shape_at(cell: Spot) -> Shape:
    return Shape.COLUMN if cell[1] else Shape.SQUARED


def _nearest(spots: Sequence[Spot], wish: Spot) -> Spot:
    """Within the nearest row, since a column reaches far below its cell."""
    return min(spots, key=lambda spot: (abs(spot[1] - wish[1]), abs(spot[0] - wish[0])))
