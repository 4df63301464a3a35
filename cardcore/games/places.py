"""The kinds of place in a patience, each with its own rule for what it gives and takes.

A rule is given the cards as they are seen, so it can depend on no secret. Its answer is "" for yes,
and otherwise the reason.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from cardcore.cards import Card, Rank, Suit

Seen = Sequence[Card | None]  # from the bottom, with None for a face-down card
Piles = Mapping[str, Seen]  # by the code of each place

RED = (Suit.DIAMONDS, Suit.HEARTS)


class Building(NamedTuple):
    """Which card may lie on which."""

    suits_fit: Callable[[Suit, Suit], bool]
    words: str

    def allows(self, under: Card | None, over: Card | None) -> bool:
        if under is None or over is None:
            return False
        return under.value == over.value + 1 and self.suits_fit(under.suit, over.suit)


ALTERNATE = Building(lambda a, b: (a in RED) != (b in RED), "down in alternate colours")
SAME_SUIT = Building(lambda a, b: a is b, "down in one suit")
ANY_SUIT = Building(lambda *_: True, "down by one rank")


@dataclass(frozen=True)
class Place:
    """It gives its top card, and takes none."""

    letter: ClassVar[str]
    noun: ClassVar[str]
    is_played: ClassVar[bool] = True  # a move can name it

    number: int = 0  # from 1, where there are several

    @classmethod
    def row(cls, count: int, **rules: Any) -> list[Self]:
        return [cls(number, **rules) for number in range(1, count + 1)]

    @property
    def code(self) -> str:
        return f"{self.letter}{self.number or ''}"

    @property
    def name(self) -> str:
        return f"{self.noun} {self.number}" if self.number else f"the {self.noun}"

    def gives(self, pile: Seen) -> int:
        """The most cards that can be lifted from the top together."""
        return min(len(pile), 1)

    def why_keep(self) -> str:
        """Why it gives no more than that."""
        return "Only the top card can be moved."

    def why_refuse(self, pile: Seen, lowest: Card, count: int) -> str:
        """Why it does not take so many cards, of which that one would lie lowest."""
        return f"No card can be put on {self.name}."


class Stock(Place):
    """Face down. It is turned, and gives nothing by hand."""

    letter, noun = "s", "stock"

    def gives(self, pile: Seen) -> int:
        return 0

    def why_keep(self) -> str:
        return "Turn the stock to get at its cards."


class Waste(Place):
    """What has been turned from the stock."""

    letter, noun = "w", "waste"


class Cell(Place):
    """It holds any one card."""

    letter, noun = "x", "cell"

    def why_refuse(self, pile: Seen, lowest: Card, count: int) -> str:
        return "A cell holds only one card." if pile or count > 1 else ""


class Foundation(Place):
    """It is built up in one suit, from the ace."""

    letter, noun = "f", "foundation"

    def why_refuse(self, pile: Seen, lowest: Card, count: int) -> str:
        if count > 1:
            return "Cards go to a foundation one at a time."
        if not (pile and (top := pile[-1])):
            return "" if lowest.value == 1 else "A foundation begins with an ace."
        is_next = lowest.suit is top.suit and lowest.value == top.value + 1
        return "" if is_next else "A foundation is built up in one suit, from ace to king."


class WholeSuit(Foundation):
    """A foundation to which a run from king to ace goes by itself."""

    is_played = False


@dataclass(frozen=True)
class Column(Place):
    """Its cards are spread out, and those that lie in a run can move together."""

    letter: ClassVar[str] = "c"
    noun: ClassVar[str] = "column"

    builds: Building = ALTERNATE
    runs: Building = ALTERNATE
    first: Rank | None = None  # the only one that may fill it when it is empty

    def gives(self, pile: Seen) -> int:
        count = min(len(pile), 1)
        while count < len(pile) and self.runs.allows(pile[-count - 1], pile[-count]):
            count += 1
        return count

    def why_keep(self) -> str:
        return f"Cards move together only if they are face up and run {self.runs.words}."

    def why_refuse(self, pile: Seen, lowest: Card, count: int) -> str:
        if pile:
            is_next = self.builds.allows(pile[-1], lowest)
            return "" if is_next else f"A column is built {self.builds.words}."
        if self.first and lowest.rank is not self.first:
            return f"Only a {self.first.name.lower()} can fill an empty column."
        return ""
