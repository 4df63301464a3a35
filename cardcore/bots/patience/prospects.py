"""How bad a Klondike position looks to a player who cannot see the face-down cards.

A set of cards is a number with one bit for each, so ``&`` finds those that two sets share.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardcore.bots.patience.compact import CARDS, UNSEEN, count_face_down
from cardcore.bots.patience.onepack import KINGS, TAKES, Homes
from cardcore.bots.patience.talon import Talon, within_reach

# What each of these adds. They were tuned by playing deals of draw three.
_HIDDEN = 72
_DEPTH = 6  # times the square of a column's face-down cards, so the deepest is dug first
_OVER_HIDDEN = 4  # a card that lies above face-down ones
_KING_OVER_HIDDEN = 12
_IN_TALON = -8  # it can still go wherever it turns out to be needed
_PLAYABLE = -20  # a card of the talon that can be reached, and has somewhere to go
_CAN_GO_HOME = -12  # more, if that is a foundation
_HOMELESS = 20  # an unseen card whose parents are neither on top of a column nor in the talon
_HEIGHT = -3  # times the square of a foundation's cards


def _set_of(cards: Iterable[int]) -> int:
    return sum({1 << card for card in cards if card != UNSEEN})


_KINGS = _set_of(KINGS)
_BELOW_KINGS = _set_of(CARDS) - _KINGS


class _Part(NamedTuple):
    """What one pile brings to the whole."""

    score: int
    seen: int  # its own cards
    takes: int  # the cards that could be put on it


def prospects(columns: tuple[bytes, ...], talon: Talon, homes: Homes, draw: int) -> int:
    """Less is better. It may be below zero."""
    total, seen, goes_home = _of_homes(homes)
    (score, in_talon, fits_talon), reach = _of_talon(talon, draw)
    total, seen, fits = total + score, seen | in_talon, 0
    for score, cards, takes in map(_of_column, columns):
        total += score
        seen |= cards
        fits |= takes
    return (
        total
        + _PLAYABLE * (reach & (fits | goes_home)).bit_count()
        + _CAN_GO_HOME * (reach & goes_home).bit_count()
        + _HOMELESS * (_BELOW_KINGS & ~(seen | fits | fits_talon)).bit_count()
    )


@lru_cache(maxsize=1 << 12)
def _of_column(column: bytes) -> _Part:
    if not column:
        return _Part(0, 0, _KINGS)
    down = count_face_down(column)
    run, score = column[down:], _HIDDEN * down + _DEPTH * down**2
    if down and run[0] != UNSEEN:
        score += _OVER_HIDDEN * len(run) + _KING_OVER_HIDDEN * (run[0] in KINGS)
    return _Part(score, _set_of(run), _set_of(TAKES[run[-1]]))


@lru_cache(maxsize=1 << 12)
def _of_talon(talon: Talon, draw: int) -> tuple[_Part, int]:
    cards, _ = talon
    takes = _set_of([child for card in cards for child in TAKES[card]])
    return _Part(_IN_TALON * len(cards), _set_of(cards), takes), _set_of(within_reach(talon, draw))


@lru_cache(maxsize=1 << 10)
def _of_homes(homes: Homes) -> _Part:
    piles = [range(card - 4, 3, -4) for card in homes]
    score = sum(_HEIGHT * len(pile) ** 2 for pile in piles)
    return _Part(score, sum(map(_set_of, piles)), _set_of(homes))
