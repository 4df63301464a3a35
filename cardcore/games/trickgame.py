"""What games of tricks share: four seats, follow suit, and the highest card or trump wins."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from cardcore.cards import Card, Suit
from cardcore.games.game import Game, Row, View
from cardcore.games.moves import Move
from cardcore.games.tricks import (
    SEATS,
    TRICKS_IN_A_DEAL,
    Play,
    Trick,
    read_plays,
    read_trick,
    winning_play,
    write_plays,
)
from cardcore.snapshots import Snapshot, read

_FOLLOW_SUIT = {suit: f"You must follow suit: you hold {suit.name.lower()}." for suit in Suit}


@dataclass(frozen=True)
class TrickView(View):
    """A seat's view of a game of tricks."""

    deal_number: int  # from 1
    trick: tuple[Play, ...]  # the one being played
    tricks: tuple[Trick, ...]  # this deal's finished ones
    last_trick: Trick | None  # the latest finished one, even if it ended the deal before
    tricks_won: Row


class Limit(NamedTuple):
    """A rule that binds a player who holds any of ``cards`` to play one of them."""

    cards: list[Card]
    reason: str


class TrickGame(Game):
    """A match of deals. A subclass adds the scoring, and anything before the first lead."""

    trumps: ClassVar[Suit | None] = None
    guarded_suit: ClassVar[Suit | None] = None  # it may not be led until it is broken
    hand_size: ClassVar[int] = TRICKS_IN_A_DEAL  # with fewer, the rest of the deck is not used

    @property
    def players(self) -> int:
        return SEATS

    def view(self, seat: int) -> TrickView:
        return TrickView(**self._seen_by(seat))

    @property
    def _deal_number(self) -> int:
        return len(self._deal_scores) + (not self._winners)

    def _start_match(self) -> None:
        self._last_trick: Trick | None = None
        self._start_deal()

    def _start_deal(self) -> None:
        self._deal(self.hand_size)
        self._turn = (self._deal_number - 1) % SEATS
        self._trick: tuple[Play, ...] = ()
        self._tricks: tuple[Trick, ...] = ()
        self._broken = False

    def _options(self) -> Iterable[Move]:
        return self._playable().cards

    def _why_not(self, move: object) -> str:
        if not isinstance(move, Card):
            return "You must choose a card."
        if move not in self._hands[self._turn]:
            return f"You do not hold the {move.name}."
        return self._playable().reason

    def _playable(self) -> Limit:
        """The first limit that the player can obey; with none, the whole hand."""
        hand = self._hands[self._turn]
        for limit in self._limits(hand):
            if limit.cards:
                return limit
        return Limit(hand, "")

    def _limits(self, hand: list[Card]) -> Iterable[Limit]:
        if self._trick:
            led = self._trick[0].card.suit
            yield Limit([card for card in hand if card.suit is led], _FOLLOW_SUIT[led])
        elif not self._broken and (guarded := self.guarded_suit):
            yield Limit(
                [card for card in hand if card.suit is not guarded],
                f"You cannot lead {guarded.name.lower()} until one has been played.",
            )

    def _apply(self, card: Card) -> None:
        self._hands[self._turn].remove(card)
        self._trick += (Play(self._turn, card),)
        self._broken = self._broken or self._breaks(card)
        if len(self._trick) < SEATS:
            self._turn = (self._turn + 1) % SEATS
        else:
            self._finish_trick()

    def _breaks(self, card: Card) -> bool:
        return card.suit is self.guarded_suit

    def _finish_trick(self) -> None:
        self._turn = winning_play(self._trick, self.trumps).seat
        self._last_trick = Trick(self._trick, self._turn)
        self._tricks += (self._last_trick,)
        self._trick = ()
        if len(self._tricks) == self.hand_size:
            self._deal_scores += (self._score_deal(),)
            self._winners = self._match_winners()
            if not self._winners:
                self._start_deal()

    @abstractmethod
    def _score_deal(self) -> Row:
        """Settle the deal just played, and return each seat's points for it."""

    @abstractmethod
    def _match_winners(self) -> tuple[int, ...]: ...

    def _tricks_won(self) -> Row:
        winners = [trick.winner for trick in self._tricks]
        return tuple(map(winners.count, range(SEATS)))

    def _seen_by(self, seat: int) -> dict[str, Any]:
        """The fields of ``TrickView``."""
        return super()._seen_by(seat) | {
            "deal_number": self._deal_number,
            "trick": self._trick,
            "tricks": self._tricks,
            "last_trick": self._last_trick,
            "tricks_won": self._tricks_won(),
        }

    def _write_state(self) -> dict[str, Any]:
        return {
            "trick": write_plays(self._trick),
            "tricks": [write_plays(trick.plays) for trick in self._tricks],
            "last_trick": self._last_trick and write_plays(self._last_trick.plays),
            "broken": self._broken,
        }

    def _read_state(self, snapshot: Snapshot) -> None:
        self._trick = read_plays(snapshot["trick"])
        self._tricks = tuple([read_trick(t, self.trumps) for t in read(list, snapshot["tricks"])])
        last = snapshot["last_trick"]
        self._last_trick = None if last is None else read_trick(last, self.trumps)
        self._broken = read(bool, snapshot["broken"])

    def _check_position(self) -> None:
        self._check_cards(self._hands)

    def _check_cards(self, held: list[list[Card]]) -> None:
        """Raises ValueError unless play can go on with each seat holding these cards."""
        played = [play.card for trick in self._tricks for play in trick.plays]
        dealt = sum(held, played + [play.card for play in self._trick])
        if not len(dealt) == len(set(dealt)) == SEATS * self.hand_size:
            raise ValueError("The cards do not make one whole deal")
        in_turn = [(self._turn - back) % SEATS for back in range(len(self._trick), 0, -1)]
        if len(in_turn) >= SEATS or [play.seat for play in self._trick] != in_turn:
            raise ValueError("The trick was not played in turn")
        left = self.hand_size - len(self._tricks)
        if list(map(len, held)) != [left - (seat in in_turn) for seat in range(SEATS)]:
            raise ValueError("The hands are not the right sizes")
        if self.is_over != (left == 0):
            raise ValueError("A match is over when its last deal is")
