"""Cards as the bits of a number, so that a deal is played out in a few microseconds.

A mask is a set of cards once trumps are known. Each suit has a run of bits from its nine upwards,
and trumps have the top run, so a card that beats another is the greater number. Until then a set
is an offer: its four masks side by side, one for each suit that might be made trumps.
"""

from collections.abc import Iterable

from cardcore.cards import Card, Suit
from cardcore.games.bowers import LEFT_BOWER, PACK, height, suit_of
from cardcore.games.tricks import HEIGHT

Mask = int
Offer = int

_RUN = 6  # bits for a side suit; that of the left bower has a gap where its jack would be
_WIDTH = 25
SIDE_SUITS = tuple(0b111111 << _RUN * n for n in range(3))
TRUMPS = 0b1111111 << 3 * _RUN
BOWERS = 0b1100000 << 3 * _RUN
ACES = sum(0b100000 << _RUN * n for n in range(3))  # of the side suits


def _bits(trumps: Suit) -> dict[Card, Mask]:
    sides = [suit for suit in Suit if suit is not trumps]
    sides.sort(key=lambda suit: suit is LEFT_BOWER[trumps].suit)
    top = sorted((c for c in PACK if suit_of(c, trumps) is trumps), key=lambda c: height(c, trumps))
    return {
        card: 1 << (3 * _RUN + top.index(card))
        if card in top
        else 1 << (_RUN * sides.index(card.suit) + HEIGHT[card] - 9)
        for card in PACK
    }


BIT = {trumps: _bits(trumps) for trumps in Suit}
CARD = {trumps: {bit: card for card, bit in BIT[trumps].items()} for trumps in Suit}
EVERY_CARD = sum(CARD[Suit.CLUBS])
SUIT = {bit: run for bit in CARD[Suit.CLUBS] for run in (*SIDE_SUITS, TRUMPS) if bit & run}
SHIFT = {trumps: _WIDTH * n for n, trumps in enumerate(Suit)}  # from an offer down to a mask
OFFER = {card: sum(BIT[trumps][card] << SHIFT[trumps] for trumps in Suit) for card in PACK}


def offer_of(cards: Iterable[Card]) -> Offer:
    return sum(map(OFFER.__getitem__, cards))


def mask_of(cards: Iterable[Card], trumps: Suit) -> Mask:
    return sum(map(BIT[trumps].__getitem__, cards))


def highest(cards: Mask) -> Mask:
    """Of cards in one suit. There must be one."""
    return 1 << cards.bit_length() - 1


def lowest(cards: Mask) -> Mask:
    """Of cards in one suit."""
    return cards & -cards
