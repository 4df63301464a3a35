"""Spades in every world at once: its table and its facts."""

from functools import cache
from operator import and_

from cardcore.bots.facts import Facts
from cardcore.bots.table import Outcome, Table
from cardcore.bots.worlds import SPADES, SUITS, Cards, Hands, Tally, Worlds, anywhere, without
from cardcore.games.spades import BAG_LIMIT, TEAMS, score_spades
from cardcore.games.tricks import SEATS

_LEFT, _PARTNER, _RIGHT = 1, 2, 3  # seats on from the player
_BAG_COST = 7  # ten bags cost 100, but the match may end first


class SpadesTable(Table):
    """An outcome is the four bids, then the tricks that each seat won."""

    trumps = SPADES
    guarded_suit = SPADES

    def __init__(self, hands: Hands, size: int, bids: list[Tally], *, nil_helps: bool) -> None:
        super().__init__(hands, size)
        self._bids = bids
        self._won = [Tally() for _ in range(SEATS)]
        self._contracts = [bids[a] + bids[b] for a, b in TEAMS]
        self._towards_contract = [Tally() for _ in TEAMS]
        self._counts = [self.everywhere if nil_helps else bid.over(0) for bid in bids]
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
        return self._bids + self._won


class Scorer:
    """Scores outcomes for teams that carry these bags. Thousands of outcomes share a few rows."""

    def __init__(self, bags: tuple[int, ...], *, nil_helps: bool) -> None:
        self._bags = bags
        self._nil_helps = nil_helps
        self._team = cache(self._score_team)

    def __call__(self, outcome: Outcome, team: int) -> tuple[int, int]:
        """The team's points for the deal, and what its bags are likely to cost it later."""
        return self._team(outcome[team::2], self._bags[team])

    def _score_team(self, row: Outcome, bags: int) -> tuple[int, int]:
        score = score_spades(row[:2], row[2:], bags, failed_nil_helps=self._nil_helps)
        return score.points, _BAG_COST * score.bags + 2 * score.bags**2 // BAG_LIMIT


class SpadesFacts(Facts[SpadesTable]):
    """What the player to move can tell in Spades."""

    def on_nil(self) -> Worlds:
        """The player bid nil and has taken no trick."""
        return self.table.of_player(self.table.live_nil)

    def covering(self) -> Worlds:
        """The partner is on nil."""
        return self.table.of_player(self.table.live_nil, _PARTNER)

    def attacking(self) -> Worlds:
        """An opponent is on nil."""
        return self.nil_on_left() | self.table.of_player(self.table.live_nil, _RIGHT)

    def nil_on_left(self) -> Worlds:
        return self.table.of_player(self.table.live_nil, _LEFT)

    def nil_winning(self) -> Worlds:
        return anywhere(map(and_, self.table.winning, self.table.live_nil))

    def we_need(self) -> Worlds:
        """The player's team has not yet made its contract."""
        return self.table.of_player(self.table.needs_tricks)

    def they_need(self) -> Worlds:
        return self.table.of_player(self.table.needs_tricks, _LEFT)

    def tight(self) -> Worlds:
        """The bids leave at most one trick spare."""
        return self.table.all_bids.over(11)

    def loose(self) -> Worlds:
        """The bids leave three or more tricks spare."""
        return self.everywhere ^ self.table.all_bids.over(10)

    def partner_winning(self) -> Worlds:
        return self.table.of_player(self.table.winning, _PARTNER)

    def trick_is_safe(self) -> Worlds:
        """No other hand can win the trick by following suit."""
        threats = list(map(and_, self._others, self.table.winners))
        in_suit = map(and_, self.table.led, (anywhere(threats[suit]) for suit in SUITS))
        return self._if(self.table.position == SEATS - 1) or self.everywhere ^ anywhere(in_suit)

    def long_spades(self) -> Worlds:
        return self._lengths[SPADES][4]

    def has_spades(self) -> Worlds:
        return anywhere(self.hand[SUITS[SPADES]])

    def partner_void(self) -> Cards:
        """The partner has shown that they have none of its suit."""
        return self._void_among(range(_PARTNER, _PARTNER + 1))

    def rival_void(self) -> Cards:
        """An opponent yet to play has shown that they have none of its suit."""
        return self._void_among(range(_LEFT, SEATS - self.table.position, 2))
