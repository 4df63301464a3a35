"""A game, with what the pages need to know beside it."""

from __future__ import annotations

import threading
from contextlib import nullcontext
from dataclasses import dataclass, fields
from functools import cached_property
from random import Random

from cardcore.bots import LEVELS, Hint, choose_move, hint
from cardcore.games import GAMES, Game, IllegalMoveError, Move, View
from cardcore.store import formats
from cardcore.stored import read
from cardcore.tables.forms import RefusedError

YOU = 0  # the visitor's seat

# Python runs one thread at a time, so experts lose nothing by taking turns, and every other
# visitor's click then waits behind one of them and not behind all.
_EXPERT_THINKING = threading.Lock()


@dataclass
class Match:
    """The visitor plays seat 0, and the computer plays the rest."""

    game: Game
    level: str
    luck: str  # seeds the opponents' choices; it has nothing to do with the cards' seed
    number: int = 0  # what the visitor's next move must carry; it never repeats, even after undo
    moves_made: int = 0  # by all seats; counted here because reading the game's log is slow
    deals_seen: int = 0  # how many finished deals' results the visitor has dismissed

    @cached_property
    def seen(self) -> View:
        """The visitor's view of the game as it stands."""
        return self.game.view(YOU)

    @property
    def is_between_deals(self) -> bool:
        """Whether a deal's result is on show. Nobody moves until the visitor goes on."""
        return not self.game.is_over and len(self.game.deal_scores) > self.deals_seen

    @property
    def mover(self) -> int | None:
        """The seat that may move now, if any may."""
        return None if self.game.is_over or self.is_between_deals else self.game.turn

    @property
    def waits_for_opponent(self) -> bool:
        """Whether it is the computer's turn."""
        return self.mover not in (None, YOU)

    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is. Raises RefusedError if it is illegal."""
        try:
            self.game.play(move)
        except IllegalMoveError as error:
            raise RefusedError(str(error)) from error
        self.moves_made += 1
        self.seen = self.game.view(YOU)

    def opponents_move(self) -> Move:
        """What the seat to move chooses, from its own view alone. This may be slow."""
        with _EXPERT_THINKING if self.level == "expert" else nullcontext():
            return choose_move(self.game.view(self.game.turn), self._rng(), self.level)

    def hint(self) -> Hint:
        """The expert's choice from the visitor's view. This may be slow."""
        with _EXPERT_THINKING:
            return hint(self.seen, self._rng())

    def _rng(self) -> Random:
        """The same for the same position, so that undo is no way to roll the dice again."""
        return Random(f"{self.luck}/{self.moves_made}")

    def dump(self) -> str:
        """The stored form."""
        document = {field.name: getattr(self, field.name) for field in fields(self)}
        return formats.dump("match", document | {"game": self.game.snapshot()})

    @staticmethod
    def load(text: str, name: str) -> Match:
        """What ``dump`` wrote for the game of that name. Raises StorageError."""

        def build(document: formats.Document) -> Match:
            if document["level"] not in LEVELS:
                raise ValueError("No such level")
            return Match(
                GAMES[name].restore(document["game"]),
                document["level"],
                read(str, document["luck"]),
                read(int, document["number"]),
                read(int, document["moves_made"]),
                read(int, document["deals_seen"]),
            )

        return formats.load(text, "match", build)
