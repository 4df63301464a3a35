"""Imagining how the cards were dealt, in every way that fits what a seat has seen."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from cardcore.bots.cardsense import plays_so_far, shown_voids
from cardcore.bots.worlds import (
    DECK,
    PLACE,
    Hands,
    Tally,
    Worlds,
    all_of,
    anywhere,
    certainly,
    either,
    without,
)
from cardcore.cards import Card, Suit
from cardcore.games.trickgame import TrickView
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL

_MIXING_ROUNDS = 30
_FITTING_ROUNDS = 32


class Deals:
    """A deal in each world: every seat's thirteen cards, those already played included."""

    def __init__(
        self, known: Sequence[Sequence[Card]], voids: Sequence[list[Suit]], size: int, rng: Random
    ) -> None:
        """Give each seat its known cards, and share the rest at random but for the voids."""
        self._rng = rng
        self._size = size
        seen = {card for cards in known for card in cards}
        self._unseen = [PLACE[card] for card in DECK if card not in seen]
        self._barred = [[s for s in range(SEATS) if card.suit in voids[s]] for card in DECK]
        room = [TRICKS_IN_A_DEAL - len(cards) for cards in known]
        self._open_seats = [seat for seat in range(SEATS) if room[seat]]
        self.hands: Hands = [certainly(cards, all_of(size)) for cards in known]
        for seat, places in enumerate(self._one_deal(room)):
            for place in places:
                self.hands[seat][place] = all_of(size)
        # Voids can forbid every swap of two cards between deals that differ by three.
        for turn in range(_MIXING_ROUNDS):
            self._mix(self.hands, cards_at_a_time=2 + turn % 2, coins=1)

    @classmethod
    def seen_from(
        cls,
        view: TrickView,
        size: int,
        rng: Random,
        passed_to: Mapping[int, Sequence[Card]] | None = None,
    ) -> "Deals":
        """Deals that fit the view. ``passed_to`` says which seat has the viewer's passed cards."""
        known: list[list[Card]] = [[] for _ in range(SEATS)]
        known[view.seat] += view.hand
        for seat, cards in (passed_to or {}).items():
            known[seat] += cards
        for seat, card in plays_so_far(view):
            if card not in known[seat]:
                known[seat].append(card)
        return cls(known, shown_voids(view), size, rng)

    def fit(self, misfit: Callable[[Hands], Tally]) -> None:
        """Lean towards softer evidence: keep small changes that make ``misfit`` no greater."""
        current = misfit(self.hands)
        for _ in range(_FITTING_ROUNDS):
            changed = [list(hand) for hand in self.hands]
            self._mix(changed, cards_at_a_time=2, coins=2)
            new = misfit(changed)
            worse = new.above(current)
            current = current.where(worse) + new.where(all_of(self._size) ^ worse)
            for seat in self._open_seats:
                old, hand = self.hands[seat], changed[seat]
                for place in self._unseen:
                    old[place] = either(worse, old[place], hand[place])

    def _one_deal(self, room: list[int]) -> list[list[int]]:
        """Any one legal sharing of the unseen cards, by moving cards along to make room."""
        shares: list[list[int]] = [[] for _ in room]

        def place_card(place: int, tried: list[int]) -> bool:
            for seat in self._open_seats:
                if seat in tried or seat in self._barred[place]:
                    continue
                tried.append(seat)
                share = shares[seat]
                if len(share) == room[seat]:
                    moved = next((other for other in share if place_card(other, tried)), None)
                    if moved is None:
                        continue
                    share.remove(moved)
                share.append(place)
                return True
            return False

        if not all(place_card(place, []) for place in self._unseen):
            raise ValueError("No deal fits this view")
        return shares

    def _mix(self, hands: Hands, cards_at_a_time: int, coins: int) -> None:
        """Group the unseen cards, and pass each group round its holders where coins fall heads.

        Each change is as likely as its reverse, so mixing makes all legal deals equally likely.
        """
        self._rng.shuffle(self._unseen)
        for start in range(len(self._unseen) // cards_at_a_time):
            group = self._unseen[start * cards_at_a_time : (start + 1) * cards_at_a_time]
            trades = list(zip(group, group[1:] + group[:1], strict=True))
            forbidden = anywhere(hands[s][old] for old, new in trades for s in self._barred[new])
            where = without(chance(coins, self._size, self._rng), forbidden)
            for seat in self._open_seats:
                hand = hands[seat]
                held = [hand[old] for old in group]
                for (_, new), worlds in zip(trades, held, strict=True):
                    hand[new] ^= (hand[new] ^ worlds) & where


def chance(coins: int, size: int, rng: Random) -> Worlds:
    """The worlds in which this many tossed coins all fall heads."""
    worlds = all_of(size)
    for _ in range(coins):
        worlds &= rng.getrandbits(size)
    return worlds
