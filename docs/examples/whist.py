"""Whist, with trumps that change in turn, as they do at a whist drive."""

from dataclasses import dataclass

from cardcore import Suit
from cardcore.games import Rules, TrickGame, TrickView, TrickWords, target_score

TRUMPS = [Suit.HEARTS, Suit.DIAMONDS, Suit.SPADES, Suit.CLUBS]
BOOK = 6  # tricks that score nothing


@dataclass(frozen=True)
class WhistRules(Rules):
    """What a table may choose."""

    target: int = target_score(5, most=100)


@dataclass(frozen=True)
class WhistView(TrickView):
    """What a seat may know, beside its hand, the tricks and the scores."""

    trumps: Suit


class WhistWords(TrickWords):
    """What players read."""

    title = "Whist"
    tagline = "Take more than six tricks with your partner."
    ornament = ("QC", "KD", "AH")

    def how_to_play(self, rules):
        yield "Partners sit opposite. Follow suit if you can. Aces are high."
        yield "Trumps change with each deal: hearts, diamonds, spades, clubs."
        yield f"Each trick after your team’s sixth is a point. The first to {rules.target} wins."

    def facts(self, view, names):
        return [f"{view.trumps.name.title()} are trumps"]


class Whist(TrickGame):
    """The game itself."""

    name = "whist"
    Rules = WhistRules
    View = WhistView
    words = WhistWords()
    partners_at = (4,)

    _trumps: Suit

    def _start_deal(self):
        super()._start_deal()
        self._trumps = TRUMPS[(self._deal_number - 1) % 4]

    def _score_deal(self):
        won = self._tricks_won
        return [max(won[seat] + won[(seat + 2) % 4] - BOOK, 0) for seat in range(4)]
