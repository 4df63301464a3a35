"""The rest of a deal, imagined around what one seat knows and played out quickly."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations
from random import Random
from typing import NamedTuple

from cardcore.bots.cribbage.averages import hand_points
from cardcore.bots.cribbage.board import chances
from cardcore.bots.cribbage.ranks import key_of, pegged, rank_points
from cardcore.cards import ALL_CARDS, Card, Rank
from cardcore.games.cribbage import CribbageView
from cardcore.games.cribbage.scoring import FIFTEEN, HAND_SIZE, LIMIT, PIPS

_TEN = 10
_TEN_SHORT = (FIFTEEN - _TEN, LIMIT - _TEN)  # counts on which any ten-card scores
Pegging = tuple[int, int]  # a seat, and points


class World(NamedTuple):
    """Where the unseen cards might be."""

    hands: list[list[Card]]  # by seat, as they are now
    crib: list[Card]  # without any that the viewer has yet to lay away
    starter: Card


def unseen_by(view: CribbageView) -> list[Card]:
    seen = {*view.hand, *view.laid_away, view.starter, *(card for _, card in chain(*view.counts))}
    return [card for card in ALL_CARDS if card not in seen]


@lru_cache(maxsize=1 << 15)
def appeal(values: tuple[int, ...], count: int, value: int) -> int:
    """A rule of thumb: take points, leave no 5 or 21, lead low, and otherwise play high."""
    made = count + min(value, _TEN)
    is_safe_lead = made < _TEN_SHORT[0]
    return 40 * pegged((*values, value)) - 30 * (made in _TEN_SHORT) + 14 * is_safe_lead + value


class Rollout:
    """It is made from a view alone, so it cannot know a secret."""

    def __init__(self, view: CribbageView) -> None:
        self._view, self._seats = view, view.rules.players
        self._unseen = unseen_by(view)
        plays = [*chain(*view.counts)]
        self._played = [[card for who, card in plays if who == n] for n in range(self._seats)]
        self._values = tuple(card.value for card in view.on_the_count)
        rooms = {
            n: LIMIT - (view.stuck_at[n] or LIMIT) for n in range(self._seats) if n != view.seat
        }
        self._may_hold = {  # the seat that has fewest to choose from comes first
            seat: [card for card in self._unseen if PIPS[card] > rooms[seat]]
            for seat in sorted(rooms, key=lambda seat: -rooms[seat])
        }

    def world(self, rng: Random) -> World:
        """Each other seat has kept the best of a few cards, and holds none that belies a go."""
        view, taken = self._view, set[Card]()
        hands, crib = [list(view.hand)] * self._seats, list(view.laid_away)
        for seat, possible in self._may_hold.items():
            size, played = HAND_SIZE - len(self._played[seat]), key_of(self._played[seat])
            cards = [card for card in possible if card not in taken] if taken else possible
            dealt = rng.sample(cards, min(size + view.rules.cards_dealt - HAND_SIZE, len(cards)))
            kept = max(combinations(dealt, size), key=lambda c: rank_points(played + key_of(c)))
            hands[seat] = list(kept)
            if view.stuck_at[seat] is None:
                crib += (card for card in dealt if card not in kept)
            taken.update(kept, crib)
        missing = HAND_SIZE - len(crib) - max(len(view.hand) - HAND_SIZE, 0)
        cut, *more = rng.sample([card for card in self._unseen if card not in taken], 1 + missing)
        return World(hands, crib + more, view.starter or cut)

    def lead(self, play: Iterable[Pegging]) -> float:
        """What the seat's side pegs in it, less the mean of its rivals'."""
        sides, lead = self._view.rules.sides, 0.0
        for seat, points in play:
            lead += -points / (sides - 1) if (seat - self._view.seat) % sides else points
        return lead

    def chance(self, world: World, cards: Sequence[Card], play: Iterable[Pegging]) -> float:
        """That the seat's side wins the match, after those cards and that ``play`` of them."""
        view, sides = self._view, self._view.rules.sides
        needs = [view.rules.target - pegs for pegs in view.pegs[:sides]]
        for seat, points in chain(play, self._show(world, cards)):
            needs[seat % sides] -= points
            if needs[seat % sides] <= 0:
                return float((seat - view.seat) % sides == 0)
        return chances(tuple(needs), (view.dealer + 1) % self._seats, self._seats)[
            view.seat % sides
        ]

    def play(self, world: World, cards: Sequence[Card]) -> Iterator[Pegging]:
        """All that is pegged before the show, once the seat has played or laid away those cards."""
        view, seats = self._view, self._seats
        hands = [[card.value for card in hand] for hand in world.hands]
        values, count, last = self._values, view.count, view.dealer
        for card in cards:
            hands[view.seat].remove(card.value)
        if view.starter:
            values, count, last = (*values, cards[0].value), count + PIPS[cards[0]], view.seat
            yield last, pegged(values)
        elif world.starter.rank is Rank.JACK:
            yield view.dealer, 2
        while count or any(hands):
            for step in range(1, seats + 1):
                hand = hands[seat := (last + step) % seats]
                fits = hand if count + _TEN <= LIMIT else [v for v in hand if count + v <= LIMIT]
                if fits:
                    value = max(fits, key=partial(appeal, values, count))
                    hand.remove(value)
                    values, count, last = (*values, value), count + min(value, _TEN), seat
                    yield seat, pegged(values)
                    break
            else:
                yield last, count < LIMIT
                values, count = (), 0

    def _show(self, world: World, cards: Sequence[Card]) -> Iterator[Pegging]:
        view = self._view
        laid = () if view.starter else cards
        for step in range(1, self._seats + 1):
            seat = (view.dealer + step) % self._seats
            hand = [card for card in world.hands[seat] if card not in laid] + self._played[seat]
            yield seat, hand_points(hand, world.starter)
        yield view.dealer, hand_points([*world.crib, *laid], world.starter, is_crib=True)
