"""What each lay-away is worth in the show, exactly, over all the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from statistics import fmean
from typing import NamedTuple

from cardcore.bots.cribbage.ranks import KEY, key_of, rank_points
from cardcore.cards import ALL_CARDS, Card, Rank
from cardcore.games.cribbage import CribbageView
from cardcore.games.cribbage.scoring import HAND_SIZE, points_of, suit_parts

_WITH_STARTER = HAND_SIZE + 1


class LayAway(NamedTuple):
    """The mean points that come of laying these cards away."""

    cards: tuple[Card, ...]
    hand: float
    crib: float  # less than 0 if it is a rival's

    @property
    def total(self) -> float:
        return self.hand + self.crib


def lay_aways(view: CribbageView) -> list[LayAway]:
    """Every way to finish laying away, the best first.

    The crib's other cards are taken to be any of those unseen, all equally likely.
    """
    unseen = [card for card in ALL_CARDS if card not in (*view.hand, *view.laid_away)]
    due, sign = len(view.hand) - HAND_SIZE, 1 if view.has_the_crib else -1
    draws = _draws(unseen, _WITH_STARTER - due - len(view.laid_away))
    found = []
    for cards in combinations(view.hand, due):
        kept = [card for card in view.hand if card not in cards]
        crib = _mean_crib([*view.laid_away, *cards], unseen, draws)
        found.append(LayAway(cards, fmean(hand_points(kept, cut) for cut in unseen), sign * crib))
    return sorted(found, key=lambda each: -round(each.total, 9))


def hand_points(hand: Sequence[Card], starter: Card, *, is_crib: bool = False) -> int:
    by_suit = points_of([*suit_parts(hand, starter, is_crib=is_crib)])
    return rank_points(key_of(hand) + KEY[starter]) + by_suit


def _draws(unseen: Sequence[Card], size: int) -> dict[int, int]:
    """In how many ways so many of the cards have each key."""
    left = Counter(map(KEY.__getitem__, unseen))
    ways = {
        sum(keys): prod(comb(left[key], keys.count(key)) for key in set(keys))
        for keys in combinations_with_replacement(left, size)
    }
    return {key: count for key, count in ways.items() if count}


def _mean_crib(laid: Sequence[Card], unseen: Sequence[Card], draws: dict[int, int]) -> float:
    """Ranks score alike whichever card is the starter, and suits can be reckoned apart."""
    key, drawn, total = key_of(laid), _WITH_STARTER - len(laid), len(unseen)
    points: float = sum(ways * rank_points(key + more) for more, ways in draws.items())
    suits = Counter(card.suit for card in unseen)
    if len({card.suit for card in laid}) == 1:
        points += _WITH_STARTER * comb(suits[laid[0].suit], drawn)
    own_nob = sum(suits[card.suit] for card in laid if card.rank is Rank.JACK)
    other_nob = sum(suits[card.suit] - 1 for card in unseen if card.rank is Rank.JACK)
    return points / comb(total, drawn) + (own_nob + other_nob * (drawn - 1) / (total - 1)) / total
