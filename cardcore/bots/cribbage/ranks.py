"""Scores that depend on ranks alone, remembered so that thousands can be looked up in a moment."""

from collections.abc import Iterable
from functools import cache, lru_cache

from cardcore.cards import ALL_CARDS, Card, Suit
from cardcore.games.cribbage.scoring import play_parts, points_of, rank_parts

_OF_VALUE = {card.value: card for card in ALL_CARDS if card.suit is Suit.CLUBS}
_BASE = len(Suit) + 1

# The sum of these over some cards says how many there are of each rank.
KEY = {card: _BASE**card.value for card in ALL_CARDS}


def key_of(cards: Iterable[Card]) -> int:
    return sum(map(KEY.__getitem__, cards))


@cache
def rank_points(key: int) -> int:
    """For the fifteens, pairs and runs of the cards with that key."""
    cards = [card for card in _OF_VALUE.values() for _ in range(key // KEY[card] % _BASE)]
    return points_of([*rank_parts(cards)])


@lru_cache(maxsize=1 << 15)
def pegged(values: tuple[int, ...]) -> int:
    """What the last card scores, of those with these values on a count."""
    return points_of(play_parts([_OF_VALUE[value] for value in values]))
