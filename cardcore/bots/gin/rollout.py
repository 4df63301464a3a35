"""Imagined deals of Gin Rummy, played out quickly by rules of thumb."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardcore.bots.engine.search import POINT
from cardcore.bots.gin.reading import Reading, completing
from cardcore.games import Move
from cardcore.games.gin import BONUS, HAND, PASS, UPCARD, WALL, GinRummyView, knock_gain
from cardcore.games.melds import (
    BIT,
    Mask,
    bits_in,
    deadwood,
    final_deadwoods,
    loose,
    mask_of,
    points,
    ranks_held,
)
from cardcore.games.moves import card_of

_TRIES = 4  # to imagine a hand that fits the opponent's play
_LATELY = 2  # turns, in which a hand has hardly changed
_HOPEFUL = 16  # with more cards in the stock than this, two cards of a meld are kept
_WORTH_KEEPING = 4 * 4  # unless the other choice is four ranks lower
_PATIENT = range(5, 28)  # with such a stock, the seat plays on for gin or an undercut
_MOST_TURNS = 60


class World(NamedTuple):
    """Where the unseen cards might be."""

    other: Mask
    stock: list[Mask]  # the last is the top


class Rollout:
    """The imagined opponent knocks as soon as it can."""

    def __init__(self, view: GinRummyView, reading: Reading) -> None:
        self._view, self._reading, other = view, reading, 1 - view.seat
        self._turns = len(view.discarded[other])
        self._draws = self._turns - len(view.taken[other])
        self._refused = mask_of(view.declined[other][-_LATELY:] + view.discarded[other][-_LATELY:])

    def worlds(self, rng: Random) -> Iterator[World]:
        """The opponent has kept the best of as many cards as it has seen."""
        known, unseen = self._reading.known, [*bits_in(self._reading.unseen)]
        seen = min(HAND - known.bit_count() + self._draws, len(unseen))
        while True:
            hands = (self._kept(known | sum(rng.sample(unseen, seen))) for _ in range(_TRIES))
            for hand in hands:
                if self._fits(hand):
                    break
            stock = [card for card in unseen if not card & hand]
            rng.shuffle(stock)
            yield World(hand, stock)

    def worth(self, move: Move, world: World) -> int:
        """The seat's points in the deal, less the opponent's, in hundredths."""
        view, hand, stock = self._view, self._reading.hand, world.stock.copy()
        if card := card_of(move):
            hand, upcard = hand ^ BIT[card], BIT[card]
            if move is not card:
                return self._settled(knock_gain(*final_deadwoods(hand, world.other)))
        elif move == PASS:
            upcard = BIT[view.discards[-1]]
        else:
            taken = BIT[view.discards[-1]] if move == UPCARD else 0
            hand, upcard, left = _shed(hand | (taken or stock.pop()), taken, len(stock))
            if self._knocks(left, len(stock)):
                return self._settled(knock_gain(*final_deadwoods(hand, world.other)))
        return self._settled(self._play_out(hand, world.other, upcard, stock))

    def _play_out(self, hand: Mask, other: Mask, upcard: Mask, stock: list[Mask]) -> int:
        """From the opponent's turn."""
        limit = self._view.knock_limit
        for turn in range(_MOST_TURNS):
            if len(stock) <= WALL:
                break
            hand, other = other, hand
            taken = upcard if wants(hand, upcard) else 0
            hand, upcard, left = _shed(hand | (taken or stock.pop()), taken, len(stock))
            if self._knocks(left, len(stock)) if turn % 2 else left <= limit:
                gain = knock_gain(*final_deadwoods(hand, other))
                return gain if turn % 2 else -gain
        return 0

    def _knocks(self, left: int, stock_size: int) -> bool:
        return left <= (0 if stock_size in _PATIENT else self._view.knock_limit)

    def _settled(self, gain: int) -> int:
        """Points beyond the target are worth nothing, and reaching it is worth as much as gin."""
        view = self._view
        needed = view.rules.target - view.scores[view.seat if gain > 0 else 1 - view.seat]
        worth = needed + BONUS if abs(gain) >= needed else abs(gain)
        return POINT * (worth if gain > 0 else -worth)

    def _kept(self, cards: Mask) -> Mask:
        known, left = self._reading.known, loose(cards)
        for _ in range(cards.bit_count() - HAND):
            card = _least_useful(left & ~known or cards & ~known, self._view.stock_size)
            cards, left = cards ^ card, left & ~card
        return cards

    def _fits(self, hand: Mask) -> bool:
        could_knock = self._turns and deadwood(hand) <= self._view.knock_limit
        return not (could_knock or completing(hand) & self._refused)


def wants(hand: Mask, upcard: Mask) -> bool:
    """Whether the card goes into a meld, and leaves the hand better for it."""
    if not upcard & completing(hand):
        return False
    left = loose(hand | upcard)
    return not upcard & left and points(left) <= deadwood(hand)


def _shed(cards: Mask, taken: Mask, stock_size: int) -> tuple[Mask, Mask, int]:
    """The hand after a discard, that card, and the deadwood."""
    left = loose(cards)
    if not left & ~taken:
        card = min(bits_in(cards ^ taken), key=lambda card: deadwood(cards ^ card))
        return cards ^ card, card, deadwood(cards ^ card)
    card = _least_useful(left & ~taken, stock_size if left.bit_count() > 4 else 0)
    return cards ^ card, card, points(left ^ card)


def _least_useful(cards: Mask, stock_size: int) -> Mask:
    top = cards.bit_length()
    if stock_size > _HOPEFUL:
        mated = ranks_held(cards, 2) | cards << 4 | cards >> 4 | cards << 8 | cards >> 8
        if (lonely := (cards & ~mated).bit_length()) > max(top - _WORTH_KEEPING, 0):
            top = lonely
    return 1 << top - 1
