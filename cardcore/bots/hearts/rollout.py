"""Hearts in every world at once."""

from collections import deque
from collections.abc import Callable
from operator import or_, xor
from typing import Self

from cardcore.bots.engine.rollout import Outcome, Rollout
from cardcore.bots.engine.worlds import (
    DECK,
    HEARTS,
    PLACE,
    SUITS,
    Cards,
    Hands,
    Tally,
    Worlds,
    anywhere,
    certainly,
    without,
)
from cardcore.games.game import Row
from cardcore.games.hearts import (
    CARDS_IN_A_PASS,
    JACK_OF_DIAMONDS,
    PENALTY,
    QUEEN_OF_SPADES,
    TWO_OF_CLUBS,
    score_hearts,
)
from cardcore.games.tricks import SEATS

COIN_TOSSES = 61  # more than the cards, and prime, so that they fall to the cards in new ways

_QUEEN, _JACK = PLACE[QUEEN_OF_SPADES], PLACE[JACK_OF_DIAMONDS]
_HARMLESS = [card for card in DECK if not PENALTY[card]]
_HEARTS_THAT_THREATEN = 4
_BOLD_LEADS_THAT_THREATEN = 2
_MOON_STRENGTH = 17
_COURT = slice(-4, None)  # the jack to the ace of a suit
_HONOURS = slice(-3, None)


def strength(hand: Cards) -> Tally:
    """4 for each ace, 3 for a king, 2 for a queen and 1 for a jack. An average hand has 10."""
    return Tally.total(item for suit in SUITS for item in enumerate(hand[suit][_COURT], 1))


class HeartsRollout(Rollout):
    """An outcome is each seat's penalties, then 1 + the seat that took a jack that counts."""

    trumps = None
    guarded_suit = HEARTS

    def __init__(self, hands: Hands, size: int, *, queen_breaks: Worlds, jack: Worlds) -> None:
        """The keywords are the worlds in which each house rule is on."""
        super().__init__(hands, size)
        self._queen_breaks = queen_breaks
        self.jack_counts = jack
        self.is_passing = False
        self.careless: list[Worlds] = [0] * SEATS  # such a seat plays at random
        self.luck: deque[Worlds] = deque()  # its coin tosses
        self.means_to_shoot = [strength(hand).over(_MOON_STRENGTH - 1) for hand in hands]
        self.clear_for_moon = [self.everywhere] * SEATS  # nobody else has a point
        self.near_moon: list[Worlds] = [0] * SEATS  # and it has several hearts or has led boldly
        self._bold_leads = [Tally() for _ in range(SEATS)]
        self._hearts = [Tally() for _ in range(SEATS)]
        self._has_queen: list[Worlds] = [0] * SEATS
        self._jack_taker = Tally()
        self._find_leader()

    def _find_leader(self) -> None:
        self.turn = [hand[PLACE[TWO_OF_CLUBS]] for hand in self.dealt]

    def whole_pass(self, seat: int, choose: Callable[[Self], Cards]) -> Cards:
        return self.finish_pass(seat, [0] * len(DECK), CARDS_IN_A_PASS, choose)

    def finish_pass(
        self, seat: int, passed: Cards, still_to_pass: int, choose: Callable[[Self], Cards]
    ) -> Cards:
        """The cards already passed from this seat, with more chosen one at a time."""
        self.give_turn(seat)
        self.is_passing = True
        hand = self.dealt[seat]
        for _ in range(still_to_pass):
            self.dealt[seat] = list(map(xor, hand, passed))
            passed = list(map(or_, passed, choose(self)))
        self.dealt[seat] = hand
        self.is_passing = False
        return passed

    def exchange(self, passes: Hands, offset: int) -> None:
        """Move each seat's three cards ``offset`` seats on."""
        self.dealt = [
            list(map(or_, map(xor, hand, passes[seat]), passes[(seat - offset) % SEATS]))
            for seat, hand in enumerate(self.dealt)
        ]
        self._find_leader()

    def legal(self, hand: Cards) -> Cards:
        if self.is_passing:
            return hand
        if self.tricks_played:
            return super().legal(hand)
        wanted = _HARMLESS if self.position else [TWO_OF_CLUBS]
        return self.if_possible(super().legal(hand), certainly(wanted, self.everywhere))

    def play(self, card: Cards) -> None:
        if not self.position:
            bold = anywhere(worlds for suit in SUITS for worlds in card[suit][_HONOURS])
            for leads, turn in zip(self._bold_leads, self.turn, strict=True):
                leads.add(bold & turn)
        super().play(card)

    def _take_trick(self) -> None:
        queen = self.trick[_QUEEN]
        hearts = Tally.total((1, worlds) for worlds in self.trick[SUITS[HEARTS]] if worlds)
        has_points = queen | hearts.over(0)
        self.broken |= queen & self._queen_breaks
        for seat, won in enumerate(self.winning):
            self._hearts[seat] += hearts.where(won)
            self._has_queen[seat] |= queen & won
            self._jack_taker.add(self.trick[_JACK] & self.jack_counts & won, 1 + seat)
            clear = without(self.clear_for_moon[seat], without(has_points, won))
            self.clear_for_moon[seat] = clear
            self.near_moon[seat] = clear & (
                self._hearts[seat].over(_HEARTS_THAT_THREATEN - 1)
                | self._bold_leads[seat].over(_BOLD_LEADS_THAT_THREATEN - 1)
            )

    def _results(self) -> list[Tally]:
        queens = [Tally.of(PENALTY[QUEEN_OF_SPADES], worlds) for worlds in self._has_queen]
        return [*(a + b for a, b in zip(self._hearts, queens, strict=True)), self._jack_taker]


def scores_of(outcome: Outcome) -> Row:
    """Each seat's score for a deal that ended so."""
    jack_taker = outcome[SEATS]
    return score_hearts(outcome[:SEATS], jack_taker - 1 if jack_taker else None)
