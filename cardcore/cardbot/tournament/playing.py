"""One deal, played at one table."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from cardcore.cardbot.bots import Bot, load_bot
from cardcore.cardbot.faults import BotError, Fault
from cardcore.cardbot.tournament.entrants import Field
from cardcore.cardbot.tournament.guard import Guard
from cardcore.cardbot.tournament.schedule import Schedule, Table
from cardcore.games import Game, Move, View, write_move

LONGEST_DEAL = 2000  # moves; in some games two bots can go round in circles
OUT = Fault("was out", "It takes no further part.")


class Forfeit(NamedTuple):
    """A bot's fault at a table."""

    fault: Fault
    step: int | None  # how many moves had been made, if it was at one


class Result(NamedTuple):
    """What came of a table."""

    table: Table
    seating: tuple[int, ...]
    moves: str  # their spellings
    points: tuple[int, ...]  # by seat; all 0 if the deal is void
    forfeits: dict[int, Forfeit]  # by bot
    is_void: bool = False  # it did not end


@dataclass(frozen=True)
class Tournament:
    """All that a process needs to play any table."""

    schedule: Schedule
    field: Field
    out: Collection[int] = ()  # the bots that forfeit without being asked

    def play(
        self, table: Table, guard: Guard, tell: Callable[[View, Move], None] | None = None
    ) -> Result:
        """From a bot's fault onwards, its seats are played at random."""
        game, seating = self.schedule.start(table.deal), self.schedule.seating(table)
        rngs = [Random(self.schedule.luck(table, seat)) for seat in range(game.players)]
        random.seed(self.schedule.luck(table, "everyone"))  # for a bot that ignores its rng
        forfeits = {bot: Forfeit(OUT, None) for bot in seating if bot in self.out}
        seated: dict[int, Bot] = {}
        moves: list[Move] = []

        def ask(seat: int, bot: int) -> Move:
            entrant, rng, step = self.field.entrants[bot], rngs[seat], len(moves)
            if bot in forfeits or entrant.source == "random":  # a view costs more than a move
                return rng.choice(game.legal_moves())
            if entrant.is_ours:
                return load_bot(entrant.source)(game.view(seat), rng)
            if seat not in seated:
                seated[seat] = guard.load(bot, step, partial(self.field.load, bot))
            return guard.ask(bot, step, partial(seated[seat], game.view(seat), rng))

        earlier = len(game.deal_scores)
        while len(game.deal_scores) == earlier and len(moves) < LONGEST_DEAL:
            bot = seating[game.turn]
            try:
                move = ask(game.turn, bot)
            except BotError as error:
                forfeits[bot] = Forfeit(error.fault, len(moves))
                continue
            if tell:
                tell(game.view(game.turn), move)
            game.play(move)
            moves.append(move)

        for bot, stop in guard.stops.items():  # a fault counts even if it did not come again
            forfeits.setdefault(bot, Forfeit(stop.fault, None))
        is_void = len(game.deal_scores) == earlier
        points = (0,) * game.players if is_void else game.deal_scores[earlier]
        return Result(table, seating, " ".join(map(write_move, moves)), points, forfeits, is_void)

    def position(self, result: Result, step: int | None = None) -> Game:
        """The table's match after so many of its moves, or after them all."""
        game = self.schedule.start(result.table.deal)
        for spelling in result.moves.split()[:step]:
            game.play(game.read_move(spelling))
        return game
