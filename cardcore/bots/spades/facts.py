"""The words of the Spades playbook."""

from operator import and_

from cardcore.bots.engine.facts import Facts
from cardcore.bots.engine.worlds import (
    SPADES,
    SUITS,
    Cards,
    Worlds,
    anywhere,
)
from cardcore.bots.spades.rollout import SpadesRollout
from cardcore.games.tricks import SEATS

_LEFT, _PARTNER, _RIGHT = 1, 2, 3  # seats on from the player


class SpadesFacts(Facts[SpadesRollout]):
    """What the player to move can tell in Spades."""

    def on_nil(self) -> Worlds:
        """The player bid nil and has taken no trick."""
        return self.rollout.of_player(self.rollout.live_nil)

    def covering(self) -> Worlds:
        """The partner is on nil."""
        return self.rollout.of_player(self.rollout.live_nil, _PARTNER)

    def attacking(self) -> Worlds:
        """An opponent is on nil."""
        return self.nil_on_left() | self.rollout.of_player(self.rollout.live_nil, _RIGHT)

    def nil_on_left(self) -> Worlds:
        return self.rollout.of_player(self.rollout.live_nil, _LEFT)

    def nil_winning(self) -> Worlds:
        return anywhere(map(and_, self.rollout.winning, self.rollout.live_nil))

    def we_need(self) -> Worlds:
        """The player's team has not yet made its contract, or has no bags to fear."""
        if self.rollout.rules.no_bag_penalty:
            return self.everywhere
        return self.rollout.of_player(self.rollout.needs_tricks)

    def they_need(self) -> Worlds:
        return self.rollout.of_player(self.rollout.needs_tricks, _LEFT)

    def tight(self) -> Worlds:
        """The bids leave at most one trick spare."""
        return self.rollout.all_bids.over(11)

    def loose(self) -> Worlds:
        """The bids leave three or more tricks spare."""
        return self.everywhere ^ self.rollout.all_bids.over(10)

    def partner_winning(self) -> Worlds:
        return self.rollout.of_player(self.rollout.winning, _PARTNER)

    def trick_is_safe(self) -> Worlds:
        """No other hand can win the trick by following suit."""
        threats = list(map(and_, self._others, self.rollout.winners))
        in_suit = map(and_, self.rollout.led, (anywhere(threats[suit]) for suit in SUITS))
        return self._if(self.rollout.position == SEATS - 1) or self.everywhere ^ anywhere(in_suit)

    def long_spades(self) -> Worlds:
        return self._lengths[SPADES][-1]

    def has_spades(self) -> Worlds:
        return self._held[SPADES]

    def partner_void(self) -> Cards:
        """The partner has shown that they have none of its suit."""
        return self._void_among(range(_PARTNER, _PARTNER + 1))

    def rival_void(self) -> Cards:
        """An opponent yet to play has shown that they have none of its suit."""
        return self._void_among(range(_LEFT, SEATS - self.rollout.position, 2))
