"""A fourth patience, to show that one short file is all that it takes."""

from dataclasses import dataclass

from cardcore.games.patience import Patience, PatienceWords
from cardcore.games.places import ANY_SUIT, Column, Foundation
from cardcore.games.rules import Rules

COLUMNS = Column.row(8, builds=ANY_SUIT, runs=ANY_SUIT)


@dataclass(frozen=True)
class AlleysRules(Rules):
    pass


class AlleysWords(PatienceWords):
    title, tagline = "Alleys", "Eight open columns, and nowhere else to put a card."

    def how_to_play(self, rules):
        yield "Build the columns down in any suit, and the foundations up from their aces."


class Alleys(Patience):
    name, Rules, words = "alleys", AlleysRules, AlleysWords()
    layout = (*Foundation.row(4), *COLUMNS)

    def _lay_out(self, cards):
        for n in range(len(cards)):
            self._put(COLUMNS[n % len(COLUMNS)].code, cards.pop())
