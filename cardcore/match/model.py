"""A game, with what a table needs to know beside it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, field

from cardcore.cards import Card
from cardcore.games import Game, Move, View, write_move
from cardcore.games.game import news_of
from cardcore.games.rules import Rules
from cardcore.games.state import Row
from cardcore.games.words import Told
from cardcore.shuffle import is_random, random_seed
from cardcore.tables.table import Document


class Terms(NamedTuple):
    """What is agreed before a match."""

    rules: Rules
    level: str
    is_practice: bool  # undo, hints and named deals are allowed, as they always are alone
    deal: str = ""  # its name, unless it is random


@dataclass
class Lobby:
    """A table at which no match has begun."""

    terms: Terms


class Chooser(NamedTuple):
    """From that move of the game until the seat's next, who chose for a seat."""

    seat: int
    first: int
    name: str | None  # None for the computer


class Source(NamedTuple):
    """The review that a second try came from. It is a copy, since its match may be replaced."""

    copy: Document
    names: tuple[str, ...]
    trick: int
    home: str  # the path that the review leads back to


class Single(NamedTuple):
    """What makes a match stop after one deal, to be set beside another playing of it."""

    deal: int  # its number
    mark: Row | None  # the points of that other playing, once they are known
    origin: str  # the day of a daily deal; in a try that has no source, the path of its review
    source: Source | None = None


class Match(Struct, dict=True):
    """Its fields are its stored form."""

    game: Game
    level: str
    is_practice: bool = field(name="practice")
    luck: str  # seeds the computer's choices; it has nothing to do with the cards' seed
    numbers: list[int]  # what each seat's next move must carry; none repeats, even after undo
    deals_seen: list[int]  # how many finished deals' results each seat has dismissed
    chosen: list[str]  # the moves that each has decided on, while all decide at once
    begun: dict[str, str] = {}  # by seat, the first moves of a decision that is sent one at a time
    orders: dict[str, str] = {}  # by seat, of those who have arranged their hands
    moves_made: int = 0  # counted here because reading the game's log is slow
    moved_at: float = 0.0
    choosers: list[Chooser] = field(default_factory=list, name="stints")
    single: Single | None = None
    is_recorded: bool = field(default=False, name="recorded")  # in its players' records

    @classmethod
    def begin(cls, game: Game, level: str, *, is_practice: bool, number: int) -> Match:
        """A match at the game's present position, whose results so far count as seen."""
        seats = game.players
        numbers, seen = [number] * seats, [len(game.deal_scores)] * seats
        match = cls(game, level, is_practice, random_seed(), numbers, seen, [""] * seats)
        match.moves_made, match.moved_at = len(game.moves), time.time()
        return match

    @property
    def terms(self) -> Terms:
        seed = str(self.game.seed)
        return Terms(self.game.rules, self.level, self.is_practice, "" if is_random(seed) else seed)

    @property
    def day(self) -> str:
        """The day whose deal this is, or "" if it is no daily deal."""
        return self.single.origin if self.single and not self.is_practice else ""

    @cached_property
    def _views(self) -> dict[int | None, View]:
        return {}

    def view(self, seat: int | None) -> View:
        """What the seat, or a watcher, may know. It offers moves if the seat has to decide."""
        if seat not in self._views:
            if seat is None:
                self._views[seat] = self.game.public_view()
            elif seat in self.undecided:
                self._views[seat] = self.game.view_to_move(seat)
            else:
                self._views[seat] = self.game.view(seat)
        return self._views[seat]

    @property
    def is_over(self) -> bool:
        deals = len(self.game.deal_scores)
        return self.game.is_over or (self.single is not None and deals >= self.single.deal)

    @property
    def undecided(self) -> list[int]:
        """The seats for which the game is waiting."""
        return [] if self.is_over else [seat for seat in self.game.movers if not self.chosen[seat]]

    def shows_result(self, seat: int | None) -> bool:
        """Whether the viewer has yet to go on from a result. A watcher goes on with the first."""
        seen = max(self.deals_seen) if seat is None else self.deals_seen[seat]
        return self.is_over or seen < len(self.game.deal_scores)

    def is_forced(self, seat: int) -> bool:
        """Whether the seat's person has just one card that they may play now."""
        legal = self.view(seat).legal_moves
        is_one_card = len(legal) == 1 and isinstance(legal[0], Card)
        return is_one_card and not self.shows_result(seat)

    def go_on(self, seat: int) -> None:
        """Dismiss the result for that seat. If it is the first, the computer's pause begins."""
        deals = len(self.game.deal_scores)
        if max(self.deals_seen) < deals:
            self.moved_at = time.time()
        self.deals_seen[seat] = deals

    def decide(self, seat: int, moves: Sequence[Move]) -> list[Told]:
        """Take an undecided seat's legal moves, and play them once nobody is left to decide.

        Until then no view changes, so nobody's choice can depend on who was quicker. Returns what
        the game tells of them.
        """
        self.begun.pop(str(seat), "")
        self.chosen[seat] = " ".join(map(write_move, moves))
        self.deals_seen[seat] = len(self.game.deal_scores)
        self._views.clear()
        news: list[Told] = []
        if self.undecided:
            return news
        for mover in self.game.movers:
            for move in self.moves_chosen(mover):
                self.game.play(move)
                news += news_of(self.game)
                self.moves_made += 1
            self.chosen[mover] = ""
        self.moved_at = time.time()
        return news

    def moves_chosen(self, seat: int) -> list[Move]:
        return [self.game.read_move(word) for word in self.chosen[seat].split()]

    def moves_begun(self, seat: int) -> list[Move]:
        return [self.game.read_move(word) for word in self.begun.get(str(seat), "").split()]

    def seed_for(self, seat: int) -> str:
        return seed_at(self.luck, self.moves_made, seat)

    def note_chooser(self, seat: int, name: str | None) -> None:
        """Note who makes the seat's next decision: the person of that name, or the computer."""
        names = [chooser.name for chooser in self.choosers if chooser.seat == seat]
        if names[-1:] != [name]:
            self.choosers.append(Chooser(seat, self.moves_made, name))

    def chosen_by(self, seat: int, name: str) -> tuple[range, ...]:
        """The stretches of the game's moves in which that person chose for the seat."""
        choosers = [chooser for chooser in self.choosers if chooser.seat == seat]
        edges = pairwise([*(chooser.first for chooser in choosers), self.moves_made])
        return tuple(
            range(*e) for chooser, e in zip(choosers, edges, strict=True) if chooser.name == name
        )


State = Lobby | Match


def seed_at(luck: str, moves_made: int, seat: int) -> str:
    """For the computer's move in a position, a hint there, and the review's verdict on it.

    So undo is no way to roll the dice again, and the review never faults what a hint gave.
    """
    return f"{luck}/{moves_made}/{seat}"
