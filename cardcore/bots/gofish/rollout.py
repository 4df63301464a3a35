"""Imagined games of Go Fish, played out quickly by seats that forget nothing.

A hand is a whole number, with three bits to count each rank. A card is the lowest of its rank's
three, and a set of ranks is the sum of one card of each.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardcore.bots.gofish.memory import Memory
from cardcore.games import Ask, GoFishView
from cardcore.games.fishing import CARDS_IN_A_BOOK, RANKS

_CARDS = [1 << 3 * place for place in range(len(RANKS))]
_EVERY_RANK = sum(_CARDS)
_TRIES = 20  # to share the unseen cards as the play has shown that they must lie


class Deal(NamedTuple):
    """Where the cards might be."""

    cards: dict[int, int]  # by rank: they vary, so that no rank is always asked for first
    hands: list[int]
    pond: list[int]
    shown: list[int]  # the ranks that each seat is known to hold
    lacked: list[int]  # and those that it is known not to


class Rollout:
    """It is made from a view alone, so it cannot know a secret."""

    def __init__(self, view: GoFishView) -> None:
        memory, seats = Memory(view), view.rules.players
        self._view, public = view, memory.hands
        self._shown = [+Counter(hand.shown) for hand in public]
        self._lacked = [[rank for rank in RANKS if hand.lacks(rank)] for hand in public]
        self._known = [*self._shown]
        self._known[view.seat] = +Counter(memory.held)
        self._unseen = list(Counter(memory.unplaced).elements())
        hidden = [(n, out) for n in range(seats) if n != view.seat for out in public[n].hidden]
        self._hidden = sorted(hidden, key=lambda pair: -len(pair[1]))  # the choosiest first
        self._rivals = [[(n + step) % seats for step in range(1, seats)] for n in range(seats)]

    def deal(self, rng: Random) -> Deal:
        """The cards that the seat cannot see, where they might be."""
        cards = dict(zip(RANKS, rng.sample(_CARDS, len(_CARDS)), strict=True))
        known = [sum(cards[rank] * count for rank, count in each.items()) for each in self._known]
        for tries_left in reversed(range(_TRIES)):
            hands, unseen = list(known), sorted(self._unseen, key=lambda _: rng.random())
            for seat, ruled_out in self._hidden:
                triples = hands[seat] & hands[seat] >> 1  # a fourth would have gone down
                fit = (r for r in unseen if r not in ruled_out and not triples & cards[r])
                if not (rank := next(fit, 0 if tries_left else unseen[0])):
                    break
                unseen.remove(rank)
                hands[seat] += cards[rank]
            else:
                break
        pond = [cards[rank] for rank in sorted(unseen, key=lambda _: rng.random())]
        shown, lacked = (
            [sum(map(cards.__getitem__, ranks)) for ranks in by_seat]
            for by_seat in (self._shown, self._lacked)
        )
        return Deal(cards, hands, pond, shown, lacked)

    def books(self, deal: Deal, ask: Ask) -> int:
        """How many more the seat lays down, if the game goes on from that ask."""
        hands, pond, shown, lacked = map(list, deal[1:])
        me = seat = self._view.seat
        target, card, books = ask.seat, deal.cards[ask.rank.value], 0
        while card or pond or hands[me]:
            goes_again = not hands[seat]
            if card:
                shown[seat] |= card
                shown[target] &= ~card
                lacked[target] |= card
                given = hands[target] & 3 * card
                hands[target] -= given
                hands[seat] += given
                goes_again = given > 0
            if pond and not (card and given):
                hands[seat] += (drawn := pond.pop())
                lacked[seat] = 0
                goes_again = goes_again or drawn == card
            if book := hands[seat] & CARDS_IN_A_BOOK * _EVERY_RANK:
                hands[seat] -= book
                books += book.bit_count() * (seat == me)
            if not (goes_again and (pond or hands[seat])):
                seat = self._rivals[seat][0]
            target, card = _choose(hands, seat, self._rivals[seat], shown, lacked)
        return books


def _choose(
    hands: list[int], seat: int, rivals: Sequence[int], shown: list[int], lacked: list[int]
) -> tuple[int, int]:
    """Whom the seat asks, and for what: a sure card, or else towards a book. 0 if it cannot ask."""
    pairs = hands[seat] >> 1 & _EVERY_RANK
    ranks = hands[seat] & _EVERY_RANK | pairs
    for rival in rivals:
        if sure := ranks & shown[rival]:
            return rival, sure & -sure
    for wanted in (pairs, ranks):
        for rival in rivals:
            if hands[rival] and (hopes := wanted & ~lacked[rival]):
                return rival, hopes & -hopes
    for rival in rivals:
        if hands[rival]:
            return rival, ranks & -ranks
    return seat, 0
