"""A finished deal, played again from the match's seed and log."""

from typing import NamedTuple

from cardcore.cards import Card
from cardcore.games.game import Game
from cardcore.games.moves import Move
from cardcore.snapshots import read_cards


class Step(NamedTuple):
    """A position, and the move that was made there by ``game.turn``."""

    game: Game
    move: Move


class Replay(NamedTuple):
    """One deal, from before its first pass, bid or lead to its last card."""

    hands: tuple[tuple[Card, ...], ...]  # as dealt
    steps: tuple[Step, ...]


def replay_deal(game: Game, number: int) -> Replay:
    """Finished deal ``number`` of the match, from 1.

    Each step's game is a copy that can be played on. It has the match's seed, so playing past
    the end of the deal shows the cards of the next. Raises ValueError if there is no such
    finished deal, or if the log does not lead to it.
    """
    if not 1 <= number <= len(game.deal_scores):
        raise ValueError(f"Deal {number} has not been played to its end.")
    twin = type(game)(game.seed, **vars(game.rules))
    steps = []
    for move in game.moves:
        if len(twin.deal_scores) == number:
            break
        if len(twin.deal_scores) == number - 1:
            steps.append(Step(twin.restore(twin.snapshot()), move))
        twin.play(move)
    if twin.deal_scores != game.deal_scores[:number]:
        raise ValueError(f"The moves of this match do not lead to deal {number}.")
    hands = steps[0].game.snapshot()["hands"]
    return Replay(tuple(tuple(read_cards(hand)) for hand in hands), tuple(steps))
