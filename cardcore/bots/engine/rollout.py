"""A deal of tricks, played in every world at once.

The worlds keep step, a card at a time. They differ in who is to play and in what is played.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import and_, or_, xor
from typing import ClassVar, NamedTuple, Self

from cardcore.bots.engine.cardsense import plays_so_far
from cardcore.bots.engine.worlds import (
    DECK,
    SUITS,
    Cards,
    Hands,
    Tally,
    Worlds,
    all_of,
    anywhere,
    certainly,
    either,
    unblocked,
    whole_suits,
    without,
)
from cardcore.games import TrickView
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL, Play

Outcome = tuple[int, ...]  # how a deal ended in one world


class Taken(NamedTuple):
    """A finished trick."""

    cards: Cards
    takers: list[Worlds]  # by seat


class Rollout(ABC):
    """The state of play. Anything kept by seat or by suit is a list of sets of worlds."""

    trumps: ClassVar[int | None]
    guarded_suit: ClassVar[int]

    def __init__(self, hands: Hands, size: int) -> None:
        """Lay out ``size`` worlds before the first lead, with seat 0 to play."""
        self.size = size
        self.everywhere = all_of(size)
        self._share_out(hands)
        self.unplayed = [self.everywhere] * len(DECK)
        self.void = [[0] * len(SUITS) for _ in range(SEATS)]  # as shown by not following suit
        self.broken: Worlds = 0
        self.tricks_played = 0
        self.taken: list[Taken] = []
        self.give_turn(0)
        self._clear_trick()

    def _share_out(self, hands: Hands) -> None:
        self.dealt = hands
        # The two binary digits of each card's seat, from which ``hand`` is quick to find.
        self._odd_seat = list(map(or_, hands[1], hands[3]))
        self._high_seat = list(map(or_, hands[2], hands[3]))

    def _clear_trick(self) -> None:
        self.position = 0  # how many cards the trick holds
        self.trick: Cards = [0] * len(DECK)
        self.led: list[Worlds] = [0] * len(SUITS)
        self.winning: list[Worlds] = [0] * SEATS
        self.winners: Cards = [self.everywhere] * len(DECK)  # the cards that would take over

    def give_turn(self, seat: int) -> None:
        self.turn = [self.everywhere if s == seat else 0 for s in range(SEATS)]

    def of_player(self, by_seat: Sequence[Worlds], seats_on: int = 0) -> Worlds:
        """Where something holds of the player, or of the one so many seats to their left."""
        return anywhere(map(and_, self.turn, [*by_seat[seats_on:], *by_seat[:seats_on]]))

    def hand(self) -> Cards:
        """The cards of whoever is to play."""
        s0, s1, s2, _ = self.turn
        even, low = s0 | s2, s0 | s1
        return [
            unplayed and unplayed & (odd ^ even) & (high ^ low)
            for unplayed, odd, high in zip(
                self.unplayed, self._odd_seat, self._high_seat, strict=True
            )
        ]

    def legal(self, hand: Cards, held: list[Worlds]) -> Cards:
        """The cards of that hand which may be played. ``held`` says where it has each suit."""
        if self.position:
            suits = self.led
        else:
            suits = [self.everywhere] * len(SUITS)
            suits[self.guarded_suit] = self.broken
        free = self.everywhere ^ anywhere(map(and_, suits, held))
        return list(map(and_, hand, whole_suits(suit | free for suit in suits)))

    def replay(self, plays: Iterable[Play]) -> None:
        """Play the same cards in every world."""
        for seat, card in plays:
            self.give_turn(seat)
            self.play(certainly([card], self.everywhere))

    def resume(self, view: TrickView, card: Cards) -> None:
        """Replay the view's deal so far, and then play a card for its seat in each world."""
        self.replay(plays_so_far(view))
        self.give_turn(view.seat)
        self.play(card)

    def play_out(self, choose: Callable[[Self], Cards]) -> None:
        """Finish the deal."""
        while self.tricks_played < TRICKS_IN_A_DEAL:
            is_forced = self.tricks_played == TRICKS_IN_A_DEAL - 1
            self.play(self.hand() if is_forced else choose(self))

    def play(self, card: Cards) -> None:
        """Play one card in each world."""
        suits = [anywhere(card[suit]) for suit in SUITS]
        if self.position:
            self._note_voids(suits)
        else:
            self.led = suits
        takes = anywhere(map(and_, card, self.winners))
        self.winning = [either(takes, *pair) for pair in zip(self.turn, self.winning, strict=True)]
        self.unplayed = list(map(xor, self.unplayed, card))
        self.trick = list(map(or_, self.trick, card))
        self.broken |= suits[self.guarded_suit]
        self.position += 1
        if self.position < SEATS:
            self.turn = self.turn[-1:] + self.turn[:-1]
            self._find_winners()
        else:
            self._take_trick()
            self.taken.append(Taken(self.trick, self.winning))
            self.turn = self.winning
            self.tricks_played += 1
            self._clear_trick()

    def _note_voids(self, suits: list[Worlds]) -> None:
        for suit, (led, played) in enumerate(zip(self.led, suits, strict=True)):
            if shown := without(led, played):
                for voids, turn in zip(self.void, self.turn, strict=True):
                    voids[suit] |= shown & turn

    def _find_winners(self) -> None:
        can_win = self.led
        if self.trumps is not None:
            trumped = anywhere(self.trick[SUITS[self.trumps]])
            can_win = [without(led, trumped) for led in self.led]
            can_win[self.trumps] = self.everywhere
        self.winners = []
        for suit, worlds in zip(SUITS, can_win, strict=True):
            self.winners += reversed(unblocked(worlds, reversed(self.trick[suit])))

    def outcomes(self) -> Iterator[Outcome]:
        """How the finished deal ended in each world."""
        return zip(*(tally.values(self.size) for tally in self._results()), strict=True)

    @abstractmethod
    def _take_trick(self) -> None:
        """Credit the full trick to whoever is winning it."""

    @abstractmethod
    def _results(self) -> list[Tally]:
        """The numbers that make an outcome."""
