"""What a seat may know. A game's own view is one of these with more fields."""

from dataclasses import dataclass

from cardcore.cards import Card
from cardcore.games.moves import Move
from cardcore.games.rules import Rules
from cardcore.games.state import Row
from cardcore.games.tricks import Play, Trick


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


@dataclass(frozen=True)
class TrickView(View):
    """A seat's view of a game of tricks."""

    deal_number: int  # from 1
    trick: tuple[Play, ...]  # the one being played
    tricks: tuple[Trick, ...]  # this deal's finished ones
    last_trick: Trick | None  # the latest finished one, even if it ended the deal before
    tricks_won: Row
