"""The words in which a playbook describes a position.

A fact is a method without arguments. It returns the worlds in which it is true of the
position, or for each card the worlds in which it is true of that card. Facts use only the
player's own hand and what everyone has seen, so imagined players do not peek either.
"""

from functools import cached_property
from operator import and_, xor
from typing import Generic, TypeVar

from cardcore.bots.engine.rollout import Rollout
from cardcore.bots.engine.worlds import (
    SUITS,
    Cards,
    Tally,
    Worlds,
    anywhere,
    at_least,
    unblocked,
    whole_suits,
)
from cardcore.games.tricks import SEATS

AnyRollout = TypeVar("AnyRollout", bound=Rollout)


class Facts(Generic[AnyRollout]):
    """What the player to move can tell, in any game of tricks."""

    def __init__(self, rollout: AnyRollout) -> None:
        self.rollout = rollout
        self.everywhere = rollout.everywhere
        self.hand = rollout.hand()
        self._held = [anywhere(self.hand[suit]) for suit in SUITS]
        self.legal = rollout.legal(self.hand, self._held)

    def leading(self) -> Worlds:
        return self._if(self.rollout.position == 0)

    def following(self) -> Worlds:
        """Able to follow suit."""
        return anywhere(map(and_, self.rollout.led, self._held))

    def second(self) -> Worlds:
        return self._if(self.rollout.position == 1)

    def last(self) -> Worlds:
        return self._if(self.rollout.position == SEATS - 1)

    def first_trick(self) -> Worlds:
        return self._if(self.rollout.tricks_played == 0)

    def early(self) -> Worlds:
        return self._if(self.rollout.tricks_played < 4)

    def winner(self) -> Cards:
        """It beats the trick so far."""
        return self.rollout.winners

    def master(self) -> Cards:
        """No other hand has a higher card of its suit."""
        cards: Cards = []
        for suit in SUITS:
            cards += reversed(unblocked(self.everywhere, reversed(self._others[suit])))
        return cards

    def bottom(self) -> Cards:
        """No other hand has a lower card of its suit."""
        return [w for suit in SUITS for w in unblocked(self.everywhere, self._others[suit])]

    def near_bottom(self) -> Cards:
        """The other hands have at most two lower cards of its suit, so one of them overtakes."""
        cards = []
        for suit in SUITS:
            one = two = three = 0
            for lower in self._others[suit]:
                cards.append(self.everywhere ^ three)
                if lower:
                    one, two, three = one | lower, two | one & lower, three | two & lower
        return cards

    def guarded(self) -> Cards:
        """The hand has the bottom card of its suit."""
        return whole_suits(
            anywhere(map(and_, self.hand[suit], unblocked(self.everywhere, self._others[suit])))
            for suit in SUITS
        )

    def singleton(self) -> Cards:
        return whole_suits(self.everywhere ^ two for _, two, _, _ in self._lengths)

    def short(self) -> Cards:
        """The hand has at most two of its suit."""
        return whole_suits(self.everywhere ^ three for _, _, three, _ in self._lengths)

    def long(self) -> Cards:
        """The hand has four or more of its suit."""
        return whole_suits(four for *_, four in self._lengths)

    def exhausted(self) -> Cards:
        """No other hand has any of its suit."""
        return whole_suits(self.everywhere ^ anywhere(self._others[suit]) for suit in SUITS)

    def plentiful(self) -> Cards:
        """The other hands have seven or more of its suit, so all will probably follow."""
        return whole_suits(Tally.count(self._others[s]).over(6) for s in SUITS)

    def _if(self, is_true: bool) -> Worlds:
        return self.everywhere if is_true else 0

    def _void_among(self, seats_on: range) -> Cards:
        return whole_suits(
            anywhere(self.rollout.of_player(by_seat, n) for n in seats_on)
            for by_seat in zip(*self.rollout.void, strict=True)
        )

    @cached_property
    def _others(self) -> Cards:
        """The cards in the other three hands together."""
        return list(map(xor, self.rollout.unplayed, self.hand))

    @cached_property
    def _lengths(self) -> list[tuple[Worlds, ...]]:
        return [at_least(self.hand[suit]) for suit in SUITS]
