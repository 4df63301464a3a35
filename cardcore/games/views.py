"""What a seat may know. A game's own view is one of these with more fields."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from cardcore.cards import Card
from cardcore.games.moves import Move, Spelled, card_of
from cardcore.games.rules import Rules
from cardcore.games.state import Row
from cardcore.games.tricks import Play, Trick

if TYPE_CHECKING:
    from cardcore.games.game import Game

GAME_BY_RULES: dict[type[Rules], type[Game]] = {}  # each game enters itself as it is defined


@dataclass(frozen=True)
class View:
    """All that one seat may know. Deals that differ only in unseen cards give equal views."""

    rules: Rules
    seat: int
    turn: int
    hand: tuple[Card, ...]  # in the game's ordering
    hand_sizes: Row
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    scores: Row
    deal_scores: tuple[Row, ...]
    is_over: bool
    winners: tuple[int, ...]

    def strength(self, move: Move) -> int:
        """How high a card ranks in this game now: a ``key`` for ``sorted``, ``min`` and ``max``.

        Trumps are above all other cards. A bid counts as its number, and any other move as its
        card, or else as 0. Raises TypeError for what is no move.
        """
        if card := card_of(move):
            return game_of(self)._strength_in(self, card)
        if not isinstance(move, int | Spelled):
            raise TypeError(f'{move!r} is no card or move. Read text with Card.parse("QS").')
        return move if isinstance(move, int) else 0

    def imagine(self, rng: Random) -> Game:
        """A game that gives this view, with the cards that it has not seen dealt at random.

        The game is over when this deal is, and its ``winners`` are those who did best in it.
        """
        return game_of(self)._imagine(self, checked_rng(rng))


@dataclass(frozen=True)
class TrickView(View):
    """A seat's view of a game of tricks."""

    deal_number: int  # from 1
    trick: tuple[Play, ...]  # the one being played
    tricks: tuple[Trick, ...]  # this deal's finished ones
    last_trick: Trick | None  # the latest finished one, even if it ended the deal before
    tricks_won: Row


def game_of(view: View) -> type[Game]:
    """The game that the view is of. Raises TypeError if it is of none."""
    if type(view.rules) not in GAME_BY_RULES:
        raise TypeError(f"No game is played by {type(view.rules).__name__}")
    return GAME_BY_RULES[type(view.rules)]


def checked_rng(rng: Random) -> Random:
    """Raises TypeError unless it can make random choices."""
    if isinstance(rng, type) or not hasattr(rng, "getrandbits"):
        raise TypeError(f"rng must be a random.Random, such as Random(1), and not {rng!r}.")
    return rng
