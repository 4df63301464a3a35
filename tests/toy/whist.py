"""A whole game in one file: its pages, opponents, hints and reviews all follow from this."""

from dataclasses import dataclass

from cardcore import Suit
from cardcore.games.rules import Rules, target_score
from cardcore.games.trickgame import StrictTrickGame
from cardcore.games.views import TrickView
from cardcore.games.words import TrickWords

TRUMPS = (Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS, Suit.CLUBS)
BOOK = 2  # tricks that score nothing


@dataclass(frozen=True)
class WhistRules(Rules):
    target: int = target_score(3, most=100)


@dataclass(frozen=True)
class WhistView(TrickView):
    trumps: Suit


class WhistWords(TrickWords):
    title = "Whist"
    tagline = "Take three tricks of five with your partner."

    def how_to_play(self, rules):
        yield "Follow suit if you can. Trumps change with each deal."
        yield f"Each trick after your team’s second is a point. The first to {rules.target} wins."

    def facts(self, view, names):
        return [f"{view.trumps.name.title()} are trumps"]


class Whist(StrictTrickGame):
    name = "whist"
    Rules = WhistRules
    View = WhistView
    words = WhistWords()
    partners_at = (4,)
    hand_size = 5

    @property
    def _trumps(self):
        return TRUMPS[(self._deal_number - 1) % len(TRUMPS)]

    def _score_deal(self):
        won = self._tricks_won
        return [max(won[seat] + won[seat - 2] - BOOK, 0) for seat in range(4)]
