"""Hearts in every world at once."""

from collections import deque
from collections.abc import Callable
from operator import and_, or_, xor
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
from cardcore.games import HeartsAccount
from cardcore.games.hearts import (
    CARDS_IN_A_PASS,
    JACK_OF_DIAMONDS,
    PENALTY,
    QUEEN_OF_SPADES,
    TWO_OF_CLUBS,
)
from cardcore.games.tricks import SEATS

COIN_TOSSES = 61  # a prime, so that they come round again in new groups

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
    """An outcome is each seat's hearts, the queen's taker, and 1 + that of a jack that counts."""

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
        self._queen_taker = Tally()
        self._jack_taker = Tally()
        self._find_leader()

    def _find_leader(self) -> None:
        self.turn = [hand[PLACE[TWO_OF_CLUBS]] for hand in self.dealt]

    def usual_pass(self, seat: int, choose: Callable[[Self], Cards]) -> Cards:
        """Three cards from this seat, chosen one at a time."""
        self.give_turn(seat)
        self.is_passing = True
        everything = self.unplayed
        for _ in range(CARDS_IN_A_PASS):
            self.unplayed = list(map(xor, self.unplayed, choose(self)))
        passed, self.unplayed = list(map(xor, everything, self.unplayed)), everything
        self.is_passing = False
        return passed

    def exchange(self, passes: Hands, offset: int) -> None:
        """Move each seat's three cards ``offset`` seats on."""
        hands = [
            list(map(or_, map(xor, hand, passes[seat]), passes[(seat - offset) % SEATS]))
            for seat, hand in enumerate(self.dealt)
        ]
        self._share_out(hands)
        self._find_leader()

    def legal(self, hand: Cards, held: list[Worlds]) -> Cards:
        if self.is_passing:
            return hand
        cards = super().legal(hand, held)
        if self.tricks_played:
            return cards
        allowed = certainly(_HARMLESS if self.position else [TWO_OF_CLUBS], self.everywhere)
        free = self.everywhere ^ anywhere(map(and_, cards, allowed))
        return [card & (rule or free) for card, rule in zip(cards, allowed, strict=True)]

    def play(self, card: Cards) -> None:
        if not self.position:
            bold = anywhere(worlds for suit in SUITS for worlds in card[suit][_HONOURS])
            for leads, turn in zip(self._bold_leads, self.turn, strict=True):
                leads.add(bold & turn)
        super().play(card)

    def _take_trick(self) -> None:
        queen = self.trick[_QUEEN]
        hearts = Tally.count(self.trick[SUITS[HEARTS]])
        has_points = queen | hearts.over(0)
        self.broken |= queen & self._queen_breaks
        for seat, won in enumerate(self.winning):
            self._hearts[seat] += hearts.where(won)
            self._queen_taker.add(queen & won, seat)
            self._jack_taker.add(self.trick[_JACK] & self.jack_counts & won, 1 + seat)
            clear = without(self.clear_for_moon[seat], without(has_points, won))
            self.clear_for_moon[seat] = clear
            self.near_moon[seat] = clear & (
                self._hearts[seat].over(_HEARTS_THAT_THREATEN - 1)
                | self._bold_leads[seat].over(_BOLD_LEADS_THAT_THREATEN - 1)
            )

    def _results(self) -> list[Tally]:
        return [*self._hearts, self._queen_taker, self._jack_taker]


def account_of(outcome: Outcome) -> HeartsAccount:
    queen, jack = outcome[SEATS:]
    return HeartsAccount(outcome[:SEATS], queen, jack - 1 if jack else None)
