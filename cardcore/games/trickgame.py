"""What games of tricks share: follow suit, and the highest card or trump wins."""

import inspect
from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import ClassVar, NamedTuple

from cardcore.cards import Card, Suit
from cardcore.games.game import Game
from cardcore.games.moves import Move
from cardcore.games.state import Codec, Row
from cardcore.games.tricks import (
    HEIGHT,
    TRICKS_IN_A_DEAL,
    Play,
    Trick,
    read_plays,
    read_trick,
    winning_by,
    write_plays,
    write_trick,
)
from cardcore.games.views import TrickView

_FOLLOW_SUIT = {suit: f"You must follow suit: you hold {suit.name.lower()}." for suit in Suit}


class Limit(NamedTuple):
    """A rule that binds a player who holds any of ``cards`` to play one of them."""

    cards: list[Card]
    reason: str


class TrickGame(Game):
    """A match of deals. A subclass adds the scoring, and anything before the first lead."""

    View: ClassVar[type[TrickView]] = TrickView
    trumps: ClassVar[Suit | None] = None  # if they change, the game has ``_trumps`` as state
    hand_size: ClassVar[int] = TRICKS_IN_A_DEAL  # if it changes, it redefines ``_tricks_in_deal``

    _trick: tuple[Play, ...]
    _tricks: tuple[Trick, ...]
    _last_trick: Trick | None
    _own_codecs: ClassVar[Mapping[object, Codec]] = {
        tuple[Play, ...]: Codec(write_plays, read_plays),
        Trick: Codec(write_trick, read_trick),
    }

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_trumps" in inspect.get_annotations(cls) and "_trumps" not in vars(cls):
            setattr(cls, "_trumps", None)  # noqa: B010 (the property below could not be set)

    @abstractmethod
    def _score_deal(self) -> Iterable[int]:
        """Settle the deal just played, and return each seat's points for it."""

    @property
    def _trumps(self) -> Suit | None:
        return self.trumps

    @property
    def _tricks_in_deal(self) -> int:
        return self.hand_size

    @property
    def _sitting_out(self) -> Collection[int]:
        """The seats that play no card in this deal."""
        return ()

    def _suit_of(self, card: Card) -> Suit:
        """The suit that the card follows."""
        return card.suit

    def _height(self, card: Card) -> int:
        """Its place in that suit."""
        return HEIGHT[card]

    def _strength(self, card: Card) -> int:
        heights = [*map(self._height, self._pack)] if self._suit_of(card) is self._trumps else ()
        return self._height(card) + (max(heights) - min(heights) + 1 if heights else 0)

    def _start_match(self) -> None:
        self._last_trick = None
        super()._start_match()

    def _start_deal(self) -> None:
        self._trick = self._tricks = ()
        self._turn_up(self._deal(self._tricks_in_deal))

    def _turn_up(self, rest: list[Card]) -> None:
        """Use the cards that were not dealt, of which the last is the top one."""

    def _options(self) -> Iterable[Move]:
        return self._playable().cards

    def _why_not(self, move: object) -> str:
        if not isinstance(move, Card):
            return "You must choose a card."
        limit = self._playable()
        is_barred = move in self._hands[self._turn] and move not in limit.cards
        return limit.reason if is_barred else super()._why_not(move)

    def _playable(self) -> Limit:
        """The first limit that the player can obey; with none, the whole hand."""
        hand = self._hands[self._turn]
        for limit in self._limits(hand):
            if limit.cards:
                return limit
        return Limit(hand, "")

    def _limits(self, hand: list[Card]) -> Iterable[Limit]:
        if self._trick:
            led = self._suit_of(self._trick[0].card)
            yield Limit([card for card in hand if self._suit_of(card) is led], _FOLLOW_SUIT[led])

    def _apply(self, card: Card) -> None:
        self._hands[self._turn].remove(card)
        self._trick += (Play(self._turn, card),)
        self._turn = self._left_of(self._turn)
        if self._turn == self._trick[0].seat:
            self._finish_trick()

    def _left_of(self, seat: int) -> int:
        """The next seat that plays."""
        seat = (seat + 1) % len(self._hands)
        return self._left_of(seat) if seat in self._sitting_out else seat

    def _finish_trick(self) -> None:
        self._turn = winning_by(self._trick, self._trumps, self._suit_of, self._height).seat
        self._last_trick = Trick(self._trick, self._turn)
        self._tricks += (self._last_trick,)
        self._trick = ()
        if not self._hands[self._turn]:
            self._end_deal(self._score_deal())

    @property
    def _tricks_won(self) -> Row:
        winners = [trick.winner for trick in self._tricks]
        return tuple(map(winners.count, range(self.players)))

    def _in_the_open(self) -> Iterable[Card]:
        return [card for plays in self._plays() for _, card in plays]

    def _cannot_hold(self, seat: int) -> Collection[Card]:
        suits = [[(n, self._suit_of(card)) for n, card in plays] for plays in self._plays()]
        void = {led for (_, led), *rest in suits for n, suit in rest if n == seat and suit != led}
        return [card for card in self._pack if self._suit_of(card) in void]

    def _plays(self) -> list[tuple[Play, ...]]:
        """Those of each trick that has been led."""
        return [trick.plays for trick in self._tricks] + ([self._trick] if self._trick else [])


class StrictTrickGame(TrickGame):
    """Each seat holds a card for every trick that is left, so more damage can be noticed."""

    def _check_position(self) -> None:
        self._check_cards(self._hands)
        super()._check_position()

    def _check_cards(self, held: list[list[Card]]) -> None:
        """Raises ValueError unless the tricks can be played out with each seat holding these."""
        playing = [seat for seat in range(self.players) if seat not in self._sitting_out]
        for plays, winner in (*self._tricks, *filter(None, [self._last_trick])):
            seats = [play.seat for play in plays]
            if winner not in seats or max(seats) >= self.players or len(seats) < 2:
                raise ValueError("A trick was not played at this table")
        in_turn = [play.seat for play in self._trick]
        if [*map(self._left_of, in_turn)] != [*in_turn, self._turn][1:] or self._turn in in_turn:
            raise ValueError("The trick was not played in turn")
        left = self._tricks_in_deal - len(self._tricks)
        if any(len(held[seat]) != left - (seat in in_turn) for seat in playing):
            raise ValueError("The hands are not the right sizes")
        if self.is_over != (left == 0):
            raise ValueError("A match is over when its last deal is")
