"""The expert: every move is played out on the same imagined deals."""

from random import Random

from cardcore.bots.engine.cardsense import stand_ins
from cardcore.bots.engine.search import POINT
from cardcore.bots.engine.worlds import DECK, PLACE, Tally, all_of
from cardcore.bots.ohhell.casual import ranked
from cardcore.bots.ohhell.facts import loses, top_trumps, wants_no_more
from cardcore.bots.ohhell.imagine import Deals, imagine
from cardcore.bots.ohhell.rollout import Rollout
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.ohhell import BONUS, OhHellView

_DEALS = 400


class Results(list[int]):
    """What a move was worth in each deal: the seat's points, less the mean of its rivals'."""

    made: float  # the share of them in which the seat took exactly its bid


def try_moves(view: OhHellView, rng: Random, effort: int) -> dict[Move, Results]:
    """Each legal move's results, in the order in which the casual player likes them."""
    moves = ranked(view)
    alike: dict[Move, Move] = {move: move for move in moves}
    alike.update(stand_ins(view, [move for move in moves if isinstance(move, Card)]).items())
    tried = list(dict.fromkeys(alike.values()))
    results = dict(zip(tried, _play_out(view, tried, rng, effort * _DEALS), strict=True))
    if wants_no_more(view):
        _prefer_ducking(view, results)
    return {move: results[alike[move]] for move in moves}


def _prefer_ducking(view: OhHellView, results: dict[Move, Results]) -> None:
    """A trial's players are too simple to be trusted if they say to risk a bid that is made."""
    ducks = [each for move, each in results.items() if isinstance(move, Card) and loses(view, move)]
    if ducks:
        best, sure = max(ducks, key=sum), top_trumps(view)
        for move, each in results.items():
            if move not in sure and sum(each) > sum(best):
                results[move] = best


def _play_out(view: OhHellView, moves: list[Move], rng: Random, count: int) -> list[Results]:
    """Each move has a block of worlds, and every block has the same deals."""
    starts, size = range(0, len(moves) * count, count), len(moves) * count
    copies = sum(1 << start for start in starts)
    hands, bids = (
        [[where * copies for where in row] for row in rows] for rows in imagine(view, rng, count)
    )
    first = [0] * len(DECK)
    for move, start in zip(moves, starts, strict=True):
        if isinstance(move, Card):
            first[PLACE[move]] = all_of(count) << start
        elif isinstance(move, int):
            bids[view.seat][move] = all_of(count) << start
    rollout = Rollout(view, Deals(hands, bids), all_of(size))
    rollout.run(None if view.is_bidding else first)

    players, made = view.rules.players, rollout.made(view.seat)
    own = (rollout.tricks[view.seat] + Tally.of(BONUS, made)).values(size)
    bonuses = Tally.total((BONUS, rollout.made(seat)) for seat in range(players)).values(size)
    worths = [
        POINT * (points * players - view.tricks_in_deal - bonus) // (players - 1)
        for points, bonus in zip(own, bonuses, strict=True)
    ]
    results = [Results(worths[start : start + count]) for start in starts]
    for each, start in zip(results, starts, strict=True):
        each.made = (made >> start & all_of(count)).bit_count() / count
    return results
