"""Imagined deals of Crazy Eights, played out quickly: each seat sheds its dearest card.

A hand is a whole number with a bit for each card of two packs. The dearer a card, the higher its
bit, so ``bit_length`` finds the one to shed. A card's place is the ``bit_length`` of its bit.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, Card, Suit
from cardcore.games import Move
from cardcore.games.crazyeights import (
    DRAW,
    DRAW_TWO,
    POINTS,
    REVERSE,
    SKIP,
    WILD,
    CrazyEightsView,
    pack_for,
)
from cardcore.games.moves import card_of, suit_named
from cardcore.games.state import Row

_LONGEST = 150  # turns, after which a deal counts as drawn
_REFILLS = 3

_CARDS = sorted(ALL_CARDS * 2, key=lambda card: (POINTS[card], card.code))
_BITS = {card: 3 << _CARDS.index(card) for card in ALL_CARDS}  # of both its copies


def _mask(cards: Iterable[Card]) -> int:
    return sum(_BITS[card] for card in cards)


_EIGHTS = _mask(card for card in ALL_CARDS if card.rank is WILD)
_OTHERS = _mask(ALL_CARDS) ^ _EIGHTS
_SUITS = {suit: _mask(card for card in ALL_CARDS if card.suit is suit) & _OTHERS for suit in Suit}


def _fitting(top: Card, suit: Suit) -> int:
    return _SUITS[suit] | _mask(card for card in ALL_CARDS if card.rank is top.rank) | _EIGHTS


# By a card's place.
_FITTING = [0, *(_fitting(card, card.suit) for card in _CARDS)]
_POINTS = [0, *(POINTS[card] for card in _CARDS)]
_RANKS = [None, *(card.rank for card in _CARDS)]


class Deal(NamedTuple):
    """Each seat draws from cards of its own, so that its luck is the same after any move."""

    hands: list[int]
    draws: list[list[int]]


class Rollout:
    """It is made from a view alone, so it cannot know a secret."""

    def __init__(self, view: CrazyEightsView) -> None:
        unseen = Counter(pack_for(len(view.hand_sizes))) - Counter([*view.hand, *view.discards])
        bits, held = _bits([*view.hand, *view.discards, *unseen.elements()]), len(view.hand)
        seen = held + len(view.discards)
        self._view, self._hand = view, sum(bits[:held])
        self._discards, self._unseen = bits[held:seen], bits[seen:]
        self._fitting = _fitting(view.top, view.suit)
        # A seat that drew seems to lack that suit, and any eight. Such seats are dealt to first.
        lacks = {n: _SUITS[suit] | _EIGHTS if suit else 0 for n, suit in enumerate(view.drew_on)}
        del lacks[view.seat]
        self._lacks = sorted(lacks.items(), key=lambda pair: not pair[1])

    def deal(self, rng: Random) -> Deal:
        """The cards that the seat cannot see, where they might be."""
        sizes = self._view.hand_sizes
        hands, cards = [self._hand] * len(sizes), _shuffled(self._unseen, rng)
        for seat, lacked in self._lacks:
            if lacked:
                cards = [b for b in cards if not b & lacked] + [b for b in cards if b & lacked]
            hands[seat], cards = sum(cards[: sizes[seat]]), cards[sizes[seat] :]
            if lacked:
                cards = _shuffled(cards, rng)
        cards = (cards + _shuffled(self._discards, rng)) * _REFILLS
        return Deal(hands, [cards[seat :: len(sizes)] for seat in range(len(sizes))])

    def points(self, deal: Deal, move: Move) -> Row:
        """Each seat's, if the deal goes on from that move."""
        view, hands, draws = self._view, list(deal.hands), [*map(iter, deal.draws)]
        seats, most, is_special = len(hands), view.rules.draws, view.rules.special_cards
        seat, step, fitting = view.seat, -1 if view.is_reversed else 1, self._fitting
        card, named = card_of(move), 0
        place = (hands[seat] & _BITS[card]).bit_length() if card else 0
        if suit := suit_named(move):
            named = _SUITS[suit]
        elif move == DRAW:
            hands[seat] |= next(draws[seat], 0)
            place = _choose(hands, seat, fitting, draws[seat], view.draws_left - 1)
        for _ in range(_LONGEST):
            if place:
                hands[seat] = hand = hands[seat] ^ 1 << place - 1
                if not hand:
                    return (0,) * seat + (sum(map(_count, hands)),) + (0,) * (seats - seat - 1)
                rank, fitting = _RANKS[place], _FITTING[place]
                if rank is WILD:
                    fitting = _EIGHTS | (named or _longest_suit(hand))
                elif is_special and rank is REVERSE:
                    step = -step
                elif is_special and rank in (SKIP, DRAW_TWO):
                    seat = (seat + step) % seats
                    if rank is DRAW_TWO:
                        hands[seat] |= next(draws[seat], 0) | next(draws[seat], 0)
            seat, named = (seat + step) % seats, 0
            place = _choose(hands, seat, fitting, draws[seat], most)
        return (0,) * seats


def _choose(hands: list[int], seat: int, fitting: int, draws: Iterator[int], left: int) -> int:
    """The place of the card that the seat plays, having drawn until one fits; 0 if it passes."""
    while not (playable := hands[seat] & fitting) and left:
        hands[seat] |= next(draws, 0)
        left -= 1
    return (playable & _OTHERS or playable).bit_length()


def _longest_suit(hand: int) -> int:
    return max(_SUITS.values(), key=lambda suit: (hand & suit).bit_count())


def _count(hand: int) -> int:
    total = 0
    while place := hand.bit_length():
        total += _POINTS[place]
        hand ^= 1 << place - 1
    return total


def _bits(cards: Iterable[Card]) -> list[int]:
    """Of a card that comes twice, each copy has its own."""
    bits: list[int] = []
    for card in cards:
        first = _BITS[card] // 3
        bits.append(first * 2 if first in bits else first)
    return bits


def _shuffled(bits: Iterable[int], rng: Random) -> list[int]:
    """Faster than ``rng.shuffle``."""
    random = rng.random
    return sorted(bits, key=lambda _: random())
