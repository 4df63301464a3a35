"""The expert at Crazy Eights: rules of thumb pick a favourite, which trials may overturn.

Luck swamps the difference between most moves. So the trials go to those that might be better.
"""

from random import Random

from cardcore.bots.crazyeights.casual import held
from cardcore.bots.crazyeights.rollout import Rollout
from cardcore.bots.engine.search import POINT, Gap
from cardcore.bots.sampling import Worths
from cardcore.cards import Card, Suit
from cardcore.games import Move
from cardcore.games.crazyeights import POINTS, WILD, CrazyEightsView
from cardcore.games.moves import suit_named

_HEAT = 60  # deals
_PLAYOUTS = 1600  # after so many, no new heat begins
_DRAGGING = 54  # turns; effort falls away as a deal goes on, so that no review is long
_LEAST_HEAT = 10
_PROOF = 2  # standard errors, by which an odd move must stay ahead
_WORTH_FINDING = 3 * POINT  # a move is dropped once it is unlikely to beat the favourite by this


def try_moves(view: CrazyEightsView, rng: Random, effort: int) -> Worths:
    """A move is worth the seat's points, less the mean of its rivals'."""
    rollout, rivals = Rollout(view), len(view.hand_sizes) - 1
    running = sorted(view.legal_moves, key=lambda move: _appeal(view, move), reverse=True)
    worths: dict[Move, list[int]] = {move: [] for move in running}
    favourite = worths[running[0]]
    care = min(effort, _DRAGGING / (view.turns + 1))
    heat = max(int(_HEAT * care**2), _LEAST_HEAT)  # a verdict needs a fair figure for a poor move
    while running[1:] and sum(map(len, worths.values())) < min(care, care**2) * _PLAYOUTS:
        for _ in range(heat):
            deal = rollout.deal(rng)
            for move in running:
                points = rollout.points(deal, move)
                worths[move].append(POINT * points[view.seat] or -POINT * sum(points) // rivals)
        if len(view.hand) == 1:  # it goes out, and does not wait in the hope of more points
            return {move: [*map(min, each, favourite)] for move, each in worths.items()}
        for move in running[1:]:
            if not _may_win(view, move, Gap.between(worths[move], favourite)):
                running.remove(move)
                worths[move].pop()  # a move with fewer deals is never the best
    return worths


def _may_win(view: CrazyEightsView, move: Move, gain: Gap) -> bool:
    if _is_odd(view, move):
        return gain.mean > _PROOF * gain.error
    return gain.mean + gain.error >= _WORTH_FINDING


def _is_odd(view: CrazyEightsView, move: Move) -> bool:
    """To name a suit that one lacks, or to hold back an ordinary card, is seldom right."""
    if suit := suit_named(move):
        return not held(view, suit) and any(card.rank is not WILD for card in view.hand)
    return not isinstance(move, Card) and any(isinstance(m, Card) for m in view.legal_moves)


def _appeal(view: CrazyEightsView, move: Move) -> tuple[int, float]:
    """Keep the eights, and draw last. Leave a card that suits the seat and not its rivals."""
    if isinstance(move, Card):
        alike = sum(card.rank is move.rank for card in (*view.hand, *view.discards))
        left = held(view, move.suit) - 1
        return 2, _suit_appeal(view, move.suit, left) + 2 * alike + POINTS[move] / 6
    if (suit := suit_named(move)) and not _is_odd(view, move):
        return 1, _suit_appeal(view, suit, held(view, suit))
    return 0, 0


def _suit_appeal(view: CrazyEightsView, suit: Suit, left: int) -> int:
    is_lacked = view.drew_on[next_seat(view)] is suit
    return 7 * (left > 0) + left + seen(view, suit) + 3 * is_lacked


def seen(view: CrazyEightsView, suit: Suit) -> int:
    """How many of the suit no rival can hold, leaving out the eights."""
    gone = sum(card.suit is suit and card.rank is not WILD for card in view.discards)
    return held(view, suit) + gone


def next_seat(view: CrazyEightsView) -> int:
    return (view.seat + (-1 if view.is_reversed else 1)) % len(view.hand_sizes)
