"""What a seat can tell of the other hand, from the cards that were taken, passed and discarded."""

from enum import Enum, auto
from functools import cached_property
from math import prod

from cardcore.cards import Card
from cardcore.games.gin import HAND, GinRummyView
from cardcore.games.melds import PACK, Mask, bits_in, cards_in, mask_of, ranks_held

# How much likelier a card is to be held, for one of its rank or next to it in its suit.
_IF_TAKEN = 3.0
_IF_UNWANTED = 0.4
_SUREST = 0.9
_FEW_WAYS = 2  # of the six in which a card from the middle of a suit can be melded

FAIRLY_SAFE = 0.2  # the most risk that is called so
RISKY = 0.3  # and the most that is not


class Clue(Enum):
    """What says most about whether a discard is safe."""

    DEAD = auto()  # no meld can be made with it
    TAKEN = auto()  # the opponent took a card that it goes with
    OPEN = auto()  # the cards that it goes with are unseen, and likely to be held
    DISCARDED = auto()
    PASSED = auto()
    SCARCE = auto()  # most cards that it goes with have been seen
    NONE = auto()


def completing(cards: Mask) -> Mask:
    """The other cards that would make a set or a run with two of these."""
    above, below = cards << 4, cards >> 4
    runs = above & above << 4 | above & below | below & below >> 4
    return (runs | ranks_held(cards, 2)) & PACK & ~cards


def next_to(cards: Mask) -> Mask:
    """Of the same rank as one of these, or beside one in its suit."""
    return (ranks_held(cards, 1) | cards << 4 | cards >> 4) & PACK


def _pairs_for(card: Mask) -> list[tuple[Mask, Mask]]:
    near = [*bits_in((next_to(card) | card << 8 | card >> 8) & PACK ^ card)]
    return [(a, b) for a in near for b in near if a < b and completing(a | b) & card]


PAIRS = {card: _pairs_for(card) for card in bits_in(PACK)}  # that make a meld with each card


class Reading:
    """It is made from a view alone. Each of its attributes is some cards."""

    def __init__(self, view: GinRummyView) -> None:
        other = 1 - view.seat
        self.hand, self.known = mask_of(view.hand), mask_of(view.known[other])
        self.unseen = PACK ^ self.hand ^ self.known ^ mask_of(view.discards)
        self.passed = mask_of(view.declined[other]) & ~self.known
        self.discarded = mask_of(view.discarded[other]) & ~self.known

    @cached_property
    def chances(self) -> dict[Mask, float]:
        """That the opponent holds each card that it may."""
        likely, unlikely = next_to(self.known), next_to(self.passed | self.discarded)
        weights = {
            card: (_IF_TAKEN if card & likely else 1) * (_IF_UNWANTED if card & unlikely else 1)
            for card in bits_in(self.unseen)
        }
        scale = (HAND - self.known.bit_count()) / sum(weights.values())
        chances = {card: min(weight * scale, _SUREST) for card, weight in weights.items()}
        return chances | dict.fromkeys(bits_in(self.known), 1.0)

    def ways(self, card: Mask) -> list[tuple[Mask, Mask]]:
        """The pairs with which the opponent could still meld the card."""
        possible = self.unseen | self.known
        return [(a, b) for a, b in PAIRS[card] if a & possible and b & possible]

    def risk(self, card: Mask) -> float:
        """The chance that the opponent could meld the card."""
        return 1 - prod(1 - self.chances[a] * self.chances[b] for a, b in self.ways(card))

    def clue(self, card: Mask) -> tuple[Clue, tuple[Card, ...]]:
        """With the card or two that tell it."""
        if not (ways := self.ways(card)):
            return Clue.DEAD, ()
        risk = self.risk(card)
        taken = max(((a | b) & self.known for a, b in ways), key=int.bit_count)
        if taken and risk > FAIRLY_SAFE:
            return Clue.TAKEN, cards_in(taken)
        if risk > RISKY:
            return Clue.OPEN, ()
        for clue, cards in ((Clue.DISCARDED, self.discarded), (Clue.PASSED, self.passed)):
            if near := cards & next_to(card) & ~card:
                return clue, cards_in(near & ranks_held(card, 1) or near)[:1]
        return Clue.SCARCE if len(ways) <= _FEW_WAYS else Clue.NONE, ()
