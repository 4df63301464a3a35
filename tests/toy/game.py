"""A small game of tricks, which shows that a new game needs only its own files."""

from dataclasses import dataclass

from cardcore import Suit
from cardcore.games.rules import Rules, check_number
from cardcore.games.trickgame import TrickGame


@dataclass(frozen=True)
class WhistRules(Rules):
    target: int = 3

    def __post_init__(self):
        check_number("The target", self.target, 1, 100)


class Whist(TrickGame):
    """Five cards each, diamonds are trumps, and a trick is a point."""

    name = "whist"
    Rules = WhistRules
    trumps = Suit.DIAMONDS
    hand_size = 5

    def _score_deal(self):
        return self._tricks_won()

    def _match_winners(self):
        best = max(self.scores)
        leaders = tuple(seat for seat, score in enumerate(self.scores) if score == best)
        return leaders if best >= self.rules.target else ()
