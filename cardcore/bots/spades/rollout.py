"""Spades in every world at once."""

from functools import cache

from cardcore.bots.engine.rollout import Outcome, Rollout
from cardcore.bots.engine.worlds import (
    SPADES,
    Hands,
    Tally,
    Worlds,
    without,
)
from cardcore.games import SpadesRules, TeamAccount
from cardcore.games.spades import BAG_LIMIT, TEAMS, score_spades
from cardcore.games.tricks import SEATS

BAG_COST = 7  # ten bags cost 100, but the match may end first


class SpadesRollout(Rollout):
    """An outcome is the four bids, the tricks that each seat won, and 1 for each blind nil."""

    trumps = SPADES
    guarded_suit = SPADES

    def __init__(self, hands: Hands, size: int, bids: list[Tally], rules: SpadesRules) -> None:
        super().__init__(hands, size)
        self.rules = rules
        self.blind: list[Worlds] = [0] * SEATS
        self._bids = bids
        self._won = [Tally() for _ in range(SEATS)]
        self._contracts = [bids[a] + bids[b] for a, b in TEAMS]
        self._towards_contract = [Tally() for _ in TEAMS]
        self._counts = [self.everywhere if rules.failed_nil_helps else bid.over(0) for bid in bids]
        self.all_bids = self._contracts[0] + self._contracts[1]
        self.live_nil = [self.everywhere ^ bid.over(0) for bid in bids]
        self._find_needs()

    def _find_needs(self) -> None:
        self.needs_tricks = list(map(Tally.above, self._contracts, self._towards_contract)) * 2

    def _take_trick(self) -> None:
        for seat, won in enumerate(self.winning):
            self._won[seat].add(won)
            self._towards_contract[seat % 2].add(won & self._counts[seat])
            self.live_nil[seat] = without(self.live_nil[seat], won)
        self._find_needs()

    def _results(self) -> list[Tally]:
        return self._bids + self._won + [Tally([blind]) for blind in self.blind]


class Scorer:
    """Scores outcomes for teams that carry these bags. Thousands of outcomes share a few rows."""

    def __init__(self, rules: SpadesRules, bags: tuple[int, ...]) -> None:
        self._rules = rules
        self._bags = bags
        self._team = cache(self._score_team)

    def __call__(self, outcome: Outcome, team: int) -> tuple[int, int]:
        """The team's points for the deal, and what its bags are likely to cost it later."""
        return self._team(outcome[team::2], self._bags[team])

    def account(self, outcome: Outcome, team: int) -> TeamAccount:
        return self._account(outcome[team::2], self._bags[team])

    def _account(self, row: Outcome, bags: int) -> TeamAccount:
        return score_spades(self._rules, row[:2], row[2:4], bags, list(map(bool, row[4:])))

    def _score_team(self, row: Outcome, bags: int) -> tuple[int, int]:
        team = self._account(row, bags)
        return team.points, BAG_COST * team.bags_carried + 2 * team.bags_carried**2 // BAG_LIMIT
