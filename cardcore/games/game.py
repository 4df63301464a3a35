"""What every game shares: turns, the one check on a move, scores, views and snapshots."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from cardcore.cards import Card
from cardcore.deck import Deck
from cardcore.games import rules as house
from cardcore.games.moves import IllegalMoveError, Move, is_move, read_move, write_move
from cardcore.orderings import ORDERINGS, Ordering
from cardcore.shuffle import Seed, normalise, nth_seed, random_seed
from cardcore.snapshots import (
    Snapshot,
    read,
    read_below,
    read_cards,
    read_row,
    read_score_sheet,
    write_cards,
)
from cardcore.wording import listed, quoted

Row = tuple[int, ...]  # a number for each seat

_SNAPSHOT_VERSION = 1


@dataclass(frozen=True)
class View:
    """All that one seat may know. Deals that differ only in unseen cards give equal views."""

    rules: house.Rules
    seat: int
    turn: int
    hand: tuple[Card, ...]  # in the game's ordering
    hand_sizes: Row
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    scores: Row
    deal_scores: tuple[Row, ...]
    is_over: bool
    winners: tuple[int, ...]


class Game(ABC):
    """A whole match. Its rules, seed and moves decide everything about it."""

    name: ClassVar[str]  # its key in GAMES
    Rules: ClassVar[type[house.Rules]]
    ordering: ClassVar[Ordering] = ORDERINGS["spades"]  # of a hand: by suit, with aces high

    def __init__(self, seed: Seed | None = None, **rules: object) -> None:
        """Deal the first hands, from a random seed if none is given.

        Raises ValueError for an unknown rule or a bad value, and TypeError unless the seed
        is text, a whole number or None.
        """
        self._agree(random_seed() if seed is None else seed, rules)
        self._log = ""  # text, so that a snapshot copies it whole and does not write out each move
        self._turn = 0
        self._hands: list[list[Card]] = []
        self._deal_scores: tuple[Row, ...] = ()
        self._winners: tuple[int, ...] = ()
        self._start_match()

    @property
    @abstractmethod
    def players(self) -> int:
        """The number of seats."""

    @property
    def turn(self) -> int:
        """The seat to move, from 0."""
        return self._turn

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats that may decide now: the one to move, and any that need not wait for it.

        Their moves are still played in turn.
        """
        return () if self._winners else (self._turn,)

    @property
    def moves(self) -> list[Move]:
        """Every move so far. Playing them in a new game of this seed and rules rebuilds it."""
        return [read_move(text) for text in self._log.split()]

    @property
    def deal_scores(self) -> tuple[Row, ...]:
        """A row for each finished deal, with that deal's points alone."""
        return self._deal_scores

    @property
    def scores(self) -> Row:
        """Each seat's total. Partners both show their team's."""
        return tuple(map(sum, zip(*self._deal_scores, strict=True))) or (0,) * self.players

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; none until the match is over."""
        return self._winners

    @property
    def is_over(self) -> bool:
        return bool(self._winners)

    def legal_moves(self) -> list[Move]:
        """What the seat to move may do. There is always something until the match is over."""
        return [] if self._winners else list(self._options())

    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is, and do all that follows by itself.

        Raises IllegalMoveError, and changes nothing, unless it is one of ``legal_moves()``.
        """
        if not (is_move(move) and move in self.legal_moves()):
            raise IllegalMoveError("The match is over." if self._winners else self._why_not(move))
        self._apply(move)
        self._log += f" {write_move(move)}" if self._log else write_move(move)

    @abstractmethod
    def view(self, seat: int) -> View:
        """What ``seat`` may know. Raises ValueError if there is no such seat."""

    def view_to_move(self, seat: int) -> View:
        """The view of one of ``movers`` as if it were its turn. Raises ValueError for any other."""
        view = self.view(seat)
        if seat not in self.movers:
            raise ValueError("The match is over." if self._winners else "It is not your turn.")
        return view

    def public_view(self) -> View:
        """What a watcher may know: the view from seat 0, without that seat's secrets."""
        return replace(self.view(0), hand=(), legal_moves=())

    def snapshot(self) -> dict[str, Any]:
        """The whole match as JSON-ready data. It holds every secret: never show it to a player."""
        return {
            "game": self.name,
            "version": _SNAPSHOT_VERSION,
            "rules": dict(vars(self.rules)),
            "seed": self.seed,
            "moves": self._log,
            "turn": self._turn,
            "hands": [write_cards(hand) for hand in self._hands],
            "deal_scores": list(map(list, self._deal_scores)),
            "winners": list(self._winners),
            **self._write_state(),
        }

    @classmethod
    def restore(cls, snapshot: Snapshot) -> Self:
        """The match that ``snapshot()`` described, without replaying it.

        Raises ValueError, KeyError or TypeError if the data is damaged or another game's.
        The log is not checked, and is read only to work out accounts that the data lacks.
        """
        if (snapshot["game"], snapshot["version"]) != (cls.name, _SNAPSHOT_VERSION):
            raise ValueError(f"This is not a version {_SNAPSHOT_VERSION} snapshot of {cls.name}")
        game = cls.__new__(cls)
        game._agree(snapshot["seed"], read(dict, snapshot["rules"]))
        seats = game.players
        game._log = read(str, snapshot["moves"])
        game._turn = read_below(seats, snapshot["turn"])
        hands = read_row(str, seats, snapshot["hands"])
        game._hands = [game._sorted(read_cards(hand)) for hand in hands]
        game._deal_scores = read_score_sheet(seats, snapshot["deal_scores"])
        game._winners = tuple([read_below(seats, s) for s in read(list, snapshot["winners"])])
        game._read_state(snapshot)
        game._check_position()
        return game

    def _agree(self, seed: Seed, rules: dict[str, object]) -> None:
        known = self.Rules.__match_args__
        for name in rules:
            if name not in known:
                raise ValueError(
                    f"There is no house rule {quoted(str(name))}. Choose from {listed(known)}."
                )
        normalise(seed)
        self.seed = seed
        self.rules = self.Rules(**rules)

    def _deal(self, cards_each: int) -> Deck:
        """Deal the match's next hands, a card at a time from seat 0. Returns what is left."""
        deck = Deck(nth_seed(self.seed, len(self._deal_scores) + 1))
        cards = deck.deal(cards_each * self.players)
        self._hands = [self._sorted(cards[seat :: self.players]) for seat in range(self.players)]
        return deck

    def _sorted(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self.ordering.key)

    def _seen_by(self, seat: int) -> dict[str, Any]:
        """The fields of ``View``."""
        if type(seat) is not int or not 0 <= seat < self.players:
            raise ValueError(f"There is no such seat: they run from 0 to {self.players - 1}.")
        return {
            "rules": self.rules,
            "seat": seat,
            "turn": self._turn,
            "hand": tuple(self._hands[seat]),
            "hand_sizes": tuple(map(len, self._hands)),
            "legal_moves": tuple(self.legal_moves()) if seat == self._turn else (),
            "scores": self.scores,
            "deal_scores": self._deal_scores,
            "is_over": self.is_over,
            "winners": self._winners,
        }

    @abstractmethod
    def _start_match(self) -> None: ...

    @abstractmethod
    def _options(self) -> Iterable[Move]:
        """The legal moves of a match that is not over."""

    @abstractmethod
    def _why_not(self, move: object) -> str:
        """Explain a move that is not among the options."""

    @abstractmethod
    def _apply(self, move: Any) -> None:
        """Make a move that is among the options."""

    @abstractmethod
    def _write_state(self) -> dict[str, Any]:
        """This game's own part of a snapshot."""

    @abstractmethod
    def _read_state(self, snapshot: Snapshot) -> None:
        """Read that part back."""

    @abstractmethod
    def _check_position(self) -> None:
        """Raises ValueError unless play can go on from the position that was read."""
