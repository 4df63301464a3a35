"""Rules of thumb for the bidding, and how likely a hand is to have bid as it did.

A seat's place is counted from the dealer's left, so the dealer's is 3.
"""

from functools import cache
from operator import itemgetter
from typing import NamedTuple

from cardcore.bots.euchre.masks import (
    ACES,
    BIT,
    EVERY_CARD,
    SHIFT,
    SIDE_SUITS,
    TRUMPS,
    Mask,
    Offer,
    lowest,
)
from cardcore.bots.euchre.play import throw
from cardcore.cards import Suit
from cardcore.games.euchre import LAST_CALL, EuchreView
from cardcore.games.tricks import SEATS

DEALER = 3

# A hand's strength is in points, of which about twenty make a trick.
_TRUMP_POINTS = (14, 14, 15, 17, 19, 23, 28)  # from the nine to the right bower
_ACE_POINTS, _KING_POINTS, _VOID_POINTS = 10, 3, 3
_UPCARD_SHARE = (-4, 4, -4)  # by place: the tenths of its points that count for the hand
_ENOUGH = (58, 51, 58, 49, 48, 47, 45, 48)  # to make trumps, after so many passes
_ENOUGH_ALONE = (70, 83, 76, 74, 73, 75, 76, 76)
_NEVER = 999
_LEEWAY = 13  # points, within which players differ
_WHIM = 0.03  # the chance of a bid that the hand does not bear out


class Bid(NamedTuple):
    """Trumps, as made after so many passes."""

    passes: int
    trumps: Suit
    alone: bool


@cache
def strength(hand: Mask) -> int:
    """Of five cards."""
    trumps = (hand & TRUMPS) // lowest(TRUMPS)
    points = sum(each for rank, each in enumerate(_TRUMP_POINTS) if trumps >> rank & 1)
    voids = sum(not hand & suit for suit in SIDE_SUITS) if trumps.bit_count() > 1 else 0
    aces, kings = (hand & ACES).bit_count(), (hand & ACES >> 1).bit_count()
    return points + _ACE_POINTS * aces + _KING_POINTS * kings + _VOID_POINTS * voids


def discard(hand: Mask, upcard: Mask) -> Mask:
    """One of the five cards that the dealer was dealt."""
    return throw(hand | upcard, ~hand) if hand & ~TRUMPS else lowest(hand)


def exchange(hand: Mask, upcard: Mask) -> Mask:
    """The dealer's cards after the discard."""
    return (hand | upcard) ^ discard(hand, upcard)


class Auction:
    """The bidding of one deal. It keeps only what every seat can see."""

    def __init__(self, view: EuchreView) -> None:
        upcard, rules = view.upcard, view.rules
        self.suit, self.upcard = upcard.suit, BIT[upcard.suit][upcard]
        self._shift, self._points = SHIFT[upcard.suit], strength(self.upcard)
        self._others = [(suit, SHIFT[suit]) for suit in Suit if suit is not upcard.suit]
        self._enough = (*_ENOUGH[:LAST_CALL], -_LEEWAY) if rules.stick_the_dealer else _ENOUGH
        self._enough_alone = [  # two points can be had with a partner
            points if rules.target - view.scores[(view.dealer + 1 + n) % SEATS] > 2 else _NEVER
            for n, points in enumerate(_ENOUGH_ALONE)
        ]

    def bid(self, hand: Offer, passes: int) -> Bid | None:
        """None is a pass."""
        trumps, points = self._best_suit(hand, passes)
        if points < self._enough[passes]:
            return None
        return Bid(passes, trumps, points >= self._enough_alone[passes])

    def chance_of_passes(self, hand: Offer, turns: range) -> float:
        """That a player who was dealt the hand would pass at each of those turns."""
        chance = 1.0
        for passes in turns:
            chance *= _chance(self._enough[passes] - self._best_suit(hand, passes)[1])
        return chance

    def chance_of(self, hand: Offer, bid: Bid) -> float:
        """That a player who was dealt the hand would make the bid."""
        points, most = self._points_for(hand, bid)
        margin = (points - self._enough_alone[bid.passes]) * (1 if bid.alone else -1)
        is_best = _chance(_LEEWAY + 2 * (points - most))
        return _chance(points - self._enough[bid.passes]) * _chance(margin) * is_best

    def is_rash(self, hand: Offer, bid: Bid) -> bool:
        """Whether the hand is so weak that hardly a player would make trumps with it."""
        return self._points_for(hand, bid)[0] < self._enough[bid.passes] - _LEEWAY

    def _points_for(self, hand: Offer, bid: Bid) -> tuple[int, int]:
        """In the bid's suit, and in the best."""
        trumps, most = self._best_suit(hand, bid.passes)
        if trumps is bid.trumps:
            return most, most
        return strength(hand >> SHIFT[bid.trumps] & EVERY_CARD), most

    def _best_suit(self, hand: Offer, passes: int) -> tuple[Suit, int]:
        if passes >= SEATS:
            offers = [(suit, strength(hand >> shift & EVERY_CARD)) for suit, shift in self._others]
            return max(offers, key=itemgetter(1))
        cards = hand >> self._shift & EVERY_CARD
        if passes == DEALER:
            return self.suit, strength(exchange(cards, self.upcard))
        return self.suit, strength(cards) + _UPCARD_SHARE[passes] * self._points // 10


def _chance(margin: int) -> float:
    """Of a choice, when the hand is so many points to the right side of it."""
    if margin >= _LEEWAY:
        return 1
    return max(_WHIM, (margin + _LEEWAY) / (2 * _LEEWAY))
