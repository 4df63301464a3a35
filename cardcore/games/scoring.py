"""How Hearts and Spades are scored and won, as pure functions."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, BY_CODE, Suit
from cardcore.games.game import Row
from cardcore.games.tricks import SEATS, Trick

QUEEN_OF_SPADES = BY_CODE["QS"]
JACK_OF_DIAMONDS = BY_CODE["JD"]
PENALTY = {card: int(card.suit is Suit.HEARTS) for card in ALL_CARDS} | {QUEEN_OF_SPADES: 13}
MOON = 26
JACK_BONUS = -10

NIL = 0
NIL_BONUS = 100
BAG_LIMIT = 10
BAG_PENALTY = 100
LOSING_SCORE = -200
TEAMS = ((0, 2), (1, 3))

_WITH_JACK = PENALTY | {JACK_OF_DIAMONDS: JACK_BONUS}


def points_taken(tricks: Iterable[Trick], *, jack_of_diamonds: bool = False) -> Row:
    """The Hearts points in each seat's tricks."""
    worth = _WITH_JACK if jack_of_diamonds else PENALTY
    points = [0] * SEATS
    for plays, winner in tricks:
        for _, card in plays:
            points[winner] += worth[card]
    return tuple(points)


def moon_shooter(penalties: Row) -> int | None:
    """The seat that took every heart and the queen, if one did."""
    return penalties.index(MOON) if MOON in penalties else None


def score_hearts(penalties: Row, jack_taker: int | None = None) -> Row:
    """A deal's scores from its hearts and queen, and from the jack of diamonds if it counts."""
    scores = [MOON - taken for taken in penalties] if MOON in penalties else list(penalties)
    if jack_taker is not None:
        scores[jack_taker] += JACK_BONUS
    return tuple(scores)


def hearts_winners(scores: Row, target: int) -> tuple[int, ...]:
    """The lowest seat once someone has reached the target. A tie for lowest plays on."""
    lowest = min(scores)
    if max(scores) < target or scores.count(lowest) > 1:
        return ()
    return (scores.index(lowest),)


class TeamScore(NamedTuple):
    """What a deal of Spades did to a team."""

    points: int
    bags: int  # carried into the next deal
    paid_for_bags: bool


def score_spades(
    bids: Sequence[int], tricks: Sequence[int], bags: int = 0, *, failed_nil_helps: bool = False
) -> TeamScore:
    """A team's score from its two bids, the tricks that each partner won, and its old bags."""
    nils = [won for bid, won in zip(bids, tricks, strict=True) if bid == NIL]
    wasted = 0 if failed_nil_helps else sum(nils)
    contract = sum(bids)
    over = sum(tricks) - wasted - contract
    new_bags = wasted + max(over, 0)
    penalties, bags = divmod(bags + new_bags, BAG_LIMIT)
    points = 10 * contract if over >= 0 else -10 * contract
    points += sum(-NIL_BONUS if won else NIL_BONUS for won in nils)
    return TeamScore(points + new_bags - BAG_PENALTY * penalties, bags, penalties > 0)


def spades_winners(scores: Row, target: int) -> tuple[int, ...]:
    """The team ahead, once it has reached the target or the other has sunk to -200."""
    ahead, behind = max(scores), min(scores)
    if ahead == behind or (ahead < target and behind > LOSING_SCORE):
        return ()
    return TEAMS[scores.index(ahead)]
