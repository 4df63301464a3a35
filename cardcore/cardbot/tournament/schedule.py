"""Which cards are played, and who sits where.

Each deal is played at as many tables as there are bots. For a deal the bots are put in a ring at
random, and each table seats them round that ring, starting one further on than the table before.
So each bot plays each seat's cards exactly once, however many bots and seats there are.
"""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cardcore.games import GAMES, Game
from cardcore.games.game import kinds_of_deal


class Table(NamedTuple):
    """One playing of a deal. Both numbers count from 1."""

    deal: int
    number: int

    def __str__(self) -> str:
        return f"{self.deal}/{self.number}"


@dataclass(frozen=True)
class Schedule:
    """It has no last deal, so a longer tournament begins as a shorter one does."""

    game: str
    rules: tuple[tuple[str, object], ...]
    seed: str
    bots: int

    def tables(self, deals: int) -> list[Table]:
        return [Table(deal + 1, n + 1) for deal in range(deals) for n in range(self.bots)]

    def start(self, deal: int) -> Game:
        """A match in which that deal is about to be played."""
        return copy(_start(self, deal))

    def seating(self, table: Table) -> tuple[int, ...]:
        """Each seat's bot, by its number from 0. A bot is its own partner."""
        game, ring = _start(self, table.deal), _ring(self, table.deal)
        sides = game.players // 2 if game.players in game.partners_at else game.players
        return tuple(ring[(table.number + n % sides) % self.bots] for n in range(game.players))

    def luck(self, table: Table, whose: object) -> str:
        """The seed of one source of chance at a table."""
        return f"{self.seed} table {table} {whose}"


@lru_cache(maxsize=1)
def _ring(schedule: Schedule, deal: int) -> list[int]:
    return Random(f"{schedule.seed} ring {deal}").sample(range(schedule.bots), schedule.bots)


@lru_cache(maxsize=1)
def _start(schedule: Schedule, deal: int) -> Game:
    """The kinds of deal take turns. To reach a later one, those before it are played at random."""
    seed = f"{schedule.seed} deal {deal}"
    first = GAMES[schedule.game](seed, **dict(schedule.rules))
    game, rng, earlier = copy(first), Random(seed), (deal - 1) % kinds_of_deal(first)
    while len(game.deal_scores) < earlier and not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    return first if game.is_over else game
