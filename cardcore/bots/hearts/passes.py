"""Which of a hand's 286 passes are worth a trial."""

from functools import cache
from itertools import combinations
from operator import mul

from cardcore.bots.engine.cardsense import ACE, QUEEN, of_suit
from cardcore.cards import Card, Suit
from cardcore.games import HeartsView
from cardcore.games.hearts import CARDS_IN_A_PASS, JACK_OF_DIAMONDS
from cardcore.games.tricks import HEIGHT

Pass = tuple[Card, ...]

# What keeping some cards of a suit costs in rollouts, in about hundredths of a point.
# The last number of a row also stands for any that would follow it.
_QUEEN_BY_GUARDS = (480, 300, 210, 150, 130)
_TOP_SPADE_BY_GUARDS = (270, 170, 100, 60)
_SECOND_TOP_SPADE = 140
_SMALL_SPADES_BY_LENGTH = (-40, -10, 0)
_HEARTS_BY_LENGTH = (40, 40, 0)
_MINOR_BY_LENGTH = (-120, -35, 10, 0)
_HEART_HEIGHTS = (18, 15, *[6] * 11)  # for each step above the two, from the lowest card up
_MINOR_HEIGHTS = (2, 6, 8, *[3] * 10)
_JACK_CATCHER = -100  # the jack of diamonds when it counts, or a higher diamond


def safest_first(view: HeartsView) -> list[Pass]:
    """Every way to finish the pass, by the risk in the cards that it leaves."""
    held = {suit: sorted(of_suit(view.hand, suit), key=HEIGHT.__getitem__) for suit in Suit}

    @cache
    def change(passed: Pass) -> int:
        """In the risk of one suit, from passing these cards of it."""
        suit = passed[0].suit
        kept = [card for card in held[suit] if card not in passed]
        return _risk(view, suit, kept) - _risk(view, suit, held[suit])

    def risk(cards: Pass) -> int:
        return sum(change(passed) for suit in held if (passed := tuple(of_suit(cards, suit))))

    return sorted(combinations(view.hand, CARDS_IN_A_PASS - len(view.passed)), key=risk)


def _risk(view: HeartsView, suit: Suit, cards: list[Card]) -> int:
    heights = [HEIGHT[card] for card in cards]
    if suit is Suit.SPADES:
        return _risk_in_spades(heights)
    steps = [height - 2 for height in heights]
    if suit is Suit.HEARTS:
        return _at(_HEARTS_BY_LENGTH, len(cards)) + sum(map(mul, _HEART_HEIGHTS, steps))
    risk = _at(_MINOR_BY_LENGTH, len(cards)) + sum(map(mul, _MINOR_HEIGHTS, steps))
    if suit is Suit.DIAMONDS and view.rules.jack_of_diamonds:
        risk += _JACK_CATCHER * sum(height >= HEIGHT[JACK_OF_DIAMONDS] for height in heights)
    return risk


def _risk_in_spades(heights: list[int]) -> int:
    if QUEEN in heights:
        return _at(_QUEEN_BY_GUARDS, len(heights) - 1)
    if tops := sum(height > QUEEN for height in heights):
        return _at(_TOP_SPADE_BY_GUARDS, len(heights) - tops) + _SECOND_TOP_SPADE * (tops - 1)
    return _at(_SMALL_SPADES_BY_LENGTH, len(heights))


def _at(row: tuple[int, ...], place: int) -> int:
    return row[min(place, len(row) - 1)]


def for_the_moon(view: HeartsView) -> list[Pass]:
    """A few ways to pass the cards that would lose a trick, and above all such hearts."""

    def weakness(card: Card) -> int:
        suit = of_suit(view.hand, card.suit)
        missing_above = ACE - HEIGHT[card] - sum(HEIGHT[other] > HEIGHT[card] for other in suit)
        return missing_above * (3 if card.suit is Suit.HEARTS else 2) - 3 * len(suit)

    count = CARDS_IN_A_PASS - len(view.passed)
    losers = sorted(view.hand, key=weakness, reverse=True)[: count + 1]
    return list(combinations(losers, count))[:2]
