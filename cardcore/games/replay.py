"""A finished deal, played again from the match's seed and log."""

from copy import copy
from typing import NamedTuple

from cardcore.cards import Card
from cardcore.games.game import Game, news_of
from cardcore.games.moves import Move
from cardcore.games.words import Told


class Step(NamedTuple):
    """A position, and the move that was made there by ``game.turn``."""

    game: Game
    move: Move
    news: tuple[Told, ...]  # what it brought about


class Replay(NamedTuple):
    """One deal, from before its first move to its last."""

    hands: tuple[tuple[Card, ...], ...]  # as dealt
    steps: tuple[Step, ...]
    end: Game  # once it had been scored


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
        before = copy(twin) if len(twin.deal_scores) == number - 1 else None
        twin.play(move)
        if before:
            news = tuple(told for told in news_of(twin) if not told.opens_deal)
            steps.append(Step(before, move, news))
    if twin.deal_scores != game.deal_scores[:number]:
        raise ValueError(f"The moves of this match do not lead to deal {number}.")
    return Replay(open_hands(steps[0].game), tuple(steps), twin)


def open_hands(game: Game) -> tuple[tuple[Card, ...], ...]:
    """Every seat's cards, even those that it has not looked at."""
    return tuple(map(tuple, game._hands))
