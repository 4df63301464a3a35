"""Klondike: the patience that most people call Solitaire."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardcore.cards import Card, Rank
from cardcore.games.patience import Patience, PatienceWords
from cardcore.games.places import Column, Foundation, Stock, Waste
from cardcore.games.rules import Rules, one_of

_COLUMNS = Column.row(7, first=Rank.KING)


@dataclass(frozen=True)
class KlondikeRules(Rules):
    """How many cards are turned at a time."""

    draw: int = one_of((1, 3), "Cards turned at a time", "The draw")


class KlondikeWords(PatienceWords):
    """What players read of Klondike."""

    title = "Klondike"
    tagline = "The classic Solitaire: build each suit from ace to king."
    ornament = ("9S", "8H", "7C")

    def how_to_play(self, rules: KlondikeRules) -> Iterable[str]:
        yield "Move every card to the four foundations, each built up in one suit from its ace."
        yield (
            "Build the columns down in alternate colours: a red six goes on a black seven. A run "
            "moves together, and only a king can fill an empty column."
        )
        cards = "one card" if rules.draw == 1 else "three cards"
        yield f"Turn the stock {cards} at a time, and play the top one. Go round without limit."


class Klondike(Patience):
    """Seven columns of one to seven cards, each with its top card face up."""

    name = "klondike"
    Rules = KlondikeRules
    words = KlondikeWords()
    layout = (Stock(), Waste(), *Foundation.row(4), *_COLUMNS)

    def _lay_out(self, cards: list[Card]) -> None:
        for row in range(len(_COLUMNS)):
            for column in _COLUMNS[row:]:
                self._put(column.code, cards.pop(), is_face_up=column is _COLUMNS[row])
