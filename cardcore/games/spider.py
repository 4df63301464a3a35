"""Spider: sort two packs into runs from king to ace."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle, islice

from cardcore.cards import Card, Rank, Suit
from cardcore.games.moves import Move
from cardcore.games.patience import Patience, PatienceView, PatienceWords, Shift
from cardcore.games.places import ANY_SUIT, SAME_SUIT, Column, Stock, WholeSuit
from cardcore.games.rules import Rules, one_of

_COLUMNS = Column.row(10, builds=ANY_SUIT, runs=SAME_SUIT)
_DEALT = 54
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_PACKS = {
    suits: tuple(Card(rank, suit) for suit in _SUITS[:suits] * (8 // suits) for rank in Rank)
    for suits in (1, 2, 4)
}


@dataclass(frozen=True)
class SpiderRules(Rules):
    """How many suits the 104 cards are of."""

    suits: int = one_of(tuple(_PACKS), "Suits", "The number of suits")


class SpiderWords(PatienceWords):
    """What players read of Spider."""

    title = "Spider"
    tagline = "Solitaire with two packs: make runs from king to ace."
    ornament = ("KS", "QS", "JS")

    def how_to_play(self, rules: SpiderRules) -> Iterable[str]:
        yield "Make eight runs from king down to ace in one suit. Each leaves the table by itself."
        if rules.suits == 1:
            yield "A card goes on any that is one rank higher, and a run moves together."
        else:
            yield (
                "A card goes on any that is one rank higher, of whatever suit. But a run moves "
                "together only if it is all of one suit."
            )
        yield "Any card can fill an empty column."
        yield "The stock deals a card to every column, five times. Fill the empty columns first."

    def advice(self, view: PatienceView, move: Move) -> str:
        return super().advice(view, move) if isinstance(move, Shift) else "deal from the stock"


class Spider(Patience):
    """Ten columns, and a stock that deals a row at a time."""

    name = "spider"
    Rules = SpiderRules
    rules: SpiderRules
    words = SpiderWords()
    layout = (Stock(), *WholeSuit.row(8), *_COLUMNS)

    @property
    def _pack(self) -> tuple[Card, ...]:
        return _PACKS[self.rules.suits]

    def _lay_out(self, cards: list[Card]) -> None:
        for n, column in enumerate(islice(cycle(_COLUMNS), _DEALT)):
            self._put(column.code, cards.pop(), is_face_up=n >= _DEALT - len(_COLUMNS))

    def _why_not_turn(self) -> str:
        if not self._pile(Stock):
            return "The stock is empty."
        columns = self._piles_in(Column)
        if not all(columns) and sum(map(len, columns)) >= len(columns):
            return "Put a card in every empty column before you deal from the stock."
        return ""

    def _turn_stock(self) -> None:
        stock, columns = self._pile(Stock), self._piles_in(Column)
        for pile in columns:
            pile.append(stock.pop())
        self._tell(0, "You deal: {cards}.", cards=", ".join(pile[-1].name for pile in columns))

    def _settle(self) -> None:
        for n, pile in enumerate(self._piles):
            run, place = pile[self._face_down[n] :][-len(Rank) :], self.layout[n]
            if isinstance(place, Column) and len(run) == len(Rank) == place.gives(run):
                next(home for home in self._piles_in(WholeSuit) if not home).extend(reversed(run))
                del pile[-len(Rank) :]
                self._tell(0, "A run of {suit} is complete.", suit=run[0].suit.name.lower())
        super()._settle()

    def _obvious_move(self) -> Move | None:
        """A column that is one run joins the next card of its suit."""
        piles = self._seen()
        for move in self._options():
            if isinstance(move, Shift) and move.cards == len(run := piles[move.source]):
                onto = piles[move.target]
                if onto and SAME_SUIT.allows(onto[-1], run[0]):
                    return move
        return None
