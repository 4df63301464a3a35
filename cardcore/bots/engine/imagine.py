"""Imagining how the cards were dealt, in every way that fits what a seat has seen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from random import Random

from cardcore.bots.engine.cardsense import plays_so_far, shown_voids
from cardcore.bots.engine.worlds import (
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
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL
from cardcore.games.views import TrickView

_MIXING_ROUNDS = 14  # two halve what is left of the first deal; voids slow that, and add more
_FITTING_ROUNDS = 20  # at most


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
        for _ in range(_MIXING_ROUNDS + 3 * sum(map(bool, voids))):
            self._swap_pairs(self.hands, coins=1)
            if sum(map(bool, voids)) > 1:
                self._turn_triples()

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
        sums: list[int] = []
        for _ in range(_FITTING_ROUNDS):
            sums.append(current.sum())
            if len(sums) > 2 and 6 * (sums[-3] - sums[-1]) < self._size:  # it has all but settled
                return
            changed = [list(hand) for hand in self.hands]
            self._swap_pairs(changed, coins=2)
            new = misfit(changed)
            worse = new.above(current)
            current = Tally(
                either(worse, *pair)
                for pair in zip_longest(current.digits, new.digits, fillvalue=0)
            )
            for seat in self._open_seats:
                old, hand = self.hands[seat], changed[seat]
                for place in self._unseen:
                    old[place] = hand[place] ^ (old[place] ^ hand[place]) & worse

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

    def _groups(self, size: int) -> Iterator[tuple[int, ...]]:
        """The unseen cards, in random groups."""
        self._rng.shuffle(self._unseen)
        return zip(*[iter(self._unseen)] * size, strict=False)

    def _swap_pairs(self, hands: Hands, coins: int) -> None:
        """Each change is as likely as its reverse, so mixing favours no legal deal."""
        for first, second in self._groups(2):
            where = chance(coins, self._size, self._rng)
            for old, new in (first, second), (second, first):
                for seat in self._barred[new]:
                    where = without(where, hands[seat][old])
            for seat in self._open_seats:
                hand = hands[seat]
                moved = (hand[first] ^ hand[second]) & where
                hand[first] ^= moved
                hand[second] ^= moved

    def _turn_triples(self) -> None:
        """Voids can forbid every swap between two deals that differ by three cards."""
        for triple in self._groups(3):
            forwards = chance(1, self._size, self._rng)
            self._pass_round(self.hands, triple, forwards)
            self._pass_round(self.hands, triple[::-1], all_of(self._size) ^ forwards)

    def _pass_round(self, hands: Hands, group: tuple[int, ...], where: Worlds) -> None:
        """Each card's holder takes the next card instead, wherever no void forbids it."""
        trades = list(zip(group, group[1:] + group[:1], strict=True))
        forbidden = anywhere(hands[seat][old] for old, new in trades for seat in self._barred[new])
        where = without(where, forbidden)
        for seat in self._open_seats:
            hand = hands[seat]
            for new, held in [(new, hand[old]) for old, new in trades]:
                hand[new] ^= (hand[new] ^ held) & where


def chance(coins: int, size: int, rng: Random) -> Worlds:
    """The worlds in which this many tossed coins all fall heads."""
    worlds = all_of(size)
    for _ in range(coins):
        worlds &= rng.getrandbits(size)
    return worlds
