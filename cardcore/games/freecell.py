"""FreeCell: every card is face up, and four cells hold one each."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle

from cardcore.cards import Card, Rank, Suit
from cardcore.games.patience import Patience, PatienceWords, Shift
from cardcore.games.places import Cell, Column, Foundation, Piles
from cardcore.games.rules import Rules
from cardcore.shuffle import normalise
from cardcore.wording import counted

NUMBERED = range(1, 1_000_001)  # Microsoft's deals
_CELLS, _COLUMNS = Cell.row(4), Column.row(8)


@dataclass(frozen=True)
class FreeCellRules(Rules):
    """FreeCell has no house rules."""


class FreeCellWords(PatienceWords):
    """What players read of FreeCell."""

    title = "FreeCell"
    tagline = "Solitaire with every card in sight, so it is all skill."
    ornament = ("AD", "2D", "3D")

    def how_to_play(self, rules: FreeCellRules) -> Iterable[str]:
        yield "Move every card to the four foundations, each built up in one suit from its ace."
        yield (
            "Build the columns down in alternate colours. Any card can fill an empty column, and "
            "each of the four cells holds any one card."
        )
        yield (
            "A run can be one card longer than there are free cells. Each empty column doubles "
            "that, unless the run goes there."
        )
        yield f"Deals 1 to {NUMBERED[-1]:,} are the same as Microsoft’s."


class FreeCell(Patience):
    """A seed from 1 to 1,000,000, or its digits, gives Microsoft's deal of that number."""

    name = "freecell"
    Rules = FreeCellRules
    words = FreeCellWords()
    layout = (*_CELLS, *Foundation.row(4), *_COLUMNS)

    def _lay_out(self, cards: list[Card]) -> None:
        digits = normalise(self.seed).lstrip("0")
        if digits.isdecimal() and len(digits) < 8 and int(digits) in NUMBERED:
            cards[:] = reversed(_numbered_deal(int(digits)))
        for column, _ in zip(cycle(_COLUMNS), range(len(cards))):
            self._put(column.code, cards.pop())

    @classmethod
    def _why_too_many(cls, piles: Piles, shift: Shift) -> str:
        if shift.cards == 1:
            return ""
        cells = sum(not piles[cell.code] for cell in _CELLS)
        columns = sum(not piles[each.code] for each in _COLUMNS if each.code != shift.target)
        if shift.cards <= (most := (cells + 1) * 2**columns):
            return ""
        return (
            f"With {counted(cells, 'free cell')} and {counted(columns, 'spare column')}, "
            f"you can move only {counted(most, 'card')} there at once."
        )


def _numbered_deal(number: int) -> list[Card]:
    """In the order dealt. Microsoft drew each card with the ``rand`` of its C library."""
    left, dealt = [Card(rank, suit) for rank in Rank for suit in Suit], []
    while left:
        number = (214013 * number + 2531011) % 2**31
        drawn = (number >> 16) % len(left)
        left[drawn], left[-1] = left[-1], left[drawn]
        dealt.append(left.pop())
    return dealt
