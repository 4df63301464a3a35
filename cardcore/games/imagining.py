"""A game dealt again around what one seat knows, for a bot to try its moves on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from cardcore.cards import Card
from cardcore.games.moves import Move
from cardcore.games.sights import hidden_piles, own_piles
from cardcore.games.state import Row
from cardcore.games.views import View, game_of

if TYPE_CHECKING:
    from cardcore.games.game import Game

MOST_MOVES = 5000  # in a deal that is ever going to end


def known_to(view: View) -> Game:
    """A game with the state that the view has, and no card that it has not seen."""

    def by_seat(own: Iterable[Card]) -> list[list[Card]]:
        return [list(own) if seat == view.seat else [] for seat in range(len(view.hand_sizes))]

    kind = game_of(view)
    game = object.__new__(kind)
    game.seed, game.rules, game._is_imagined, game._moves = 0, view.rules, True, ""
    game._hands = by_seat(view.hand)
    for name, codec in game._codecs().items():
        if name in hidden_piles(kind):
            setattr(game, name, [])
        elif name in own_piles(kind):
            setattr(game, name, by_seat(getattr(view, name[1:])))
        elif hasattr(view, name[1:]) and not hasattr(game, f"{name}_for"):
            setattr(game, name, codec.copy(getattr(view, name[1:])))
    return game


class Imagination:
    """It is made from a view alone, so it cannot know a secret."""

    def __init__(self, view: View) -> None:
        self._view, self._known = view, (game := known_to(view))
        put_away = game._recall(view)
        for seat, hand in enumerate(game._hands):
            hand.extend((Counter(game._must_hold(seat)) - Counter(hand)).elements())
        own = (getattr(view, name[1:]) for name in own_piles(type(game)))
        seen = Counter(chain(*game._hands, game._in_the_open(), *own, put_away))
        self.unseen = list((Counter(game._pack) - seen).elements())
        gaps = [
            (seat, ruled_out)
            for seat, size in enumerate(view.hand_sizes)
            for ruled_out in game._ruled_out(seat, size - len(game._hands[seat]))
        ]
        gaps.sort(key=lambda gap: -len(gap[1]))
        self._seats, self._ruled_out = [seat for seat, _ in gaps], [cards for _, cards in gaps]

    def deal(self, rng: Random) -> Game:
        """A game that gives the same view. It is over when this deal is."""
        game, view = copy(self._known), self._view
        cards = rng.sample(self.unseen, len(self.unseen))
        for seat, card in zip(self._seats, _fit(cards, self._ruled_out), strict=True):
            game._hands[seat].append(card)
        game._hands = [*map(game._sorted, game._hands)]
        rng.shuffle(cards)  # those that fitted nowhere would lie together
        for name in hidden_piles(type(game)):
            size = getattr(view, f"{name[1:]}_size")
            setattr(game, name, [cards.pop() for _ in range(size)])
        for name in own_piles(type(game)):
            sizes = getattr(view, f"{name[1:]}_sizes")
            for pile, size in zip(getattr(game, name), sizes, strict=True):
                pile += [cards.pop() for _ in range(size - len(pile))]
        game.seed = rng.getrandbits(32)
        return game if game._make_up(view, cards, rng) else self.deal(rng)


def _fit(cards: list[Card], ruled_out: Sequence[Collection[Card]]) -> list[Card]:
    """Take a card for each gap that is not ruled out there. If no card will do, any does."""
    taken: dict[int, Card] = {}

    def fill(gap: int, tried: set[int]) -> bool:
        for card in cards:
            if card not in ruled_out[gap]:
                cards.remove(card)
                taken[gap] = card
                return True
        tried.add(gap)
        for other, card in [*taken.items()]:  # one that can make do with another card
            if other not in tried and card not in ruled_out[gap] and fill(other, tried):
                taken[gap] = card
                return True
        return False

    gaps = range(len(ruled_out))
    for gap in [gap for gap in gaps if not fill(gap, set())]:
        taken[gap] = cards.pop()
    return [taken[gap] for gap in gaps]


def play_out(game: Game, first: Move, rng: Random) -> tuple[Row, int]:
    """Each seat's points if a copy of an imagined game goes on from a move, and the moves made.

    A deal that does not end is worth nothing to anyone.
    """
    game = copy(game)
    game._apply(first)
    for moves in range(1, MOST_MOVES):
        if game._winners:
            return game._deal_scores[-1], moves
        game._apply(game._quick_move(rng))
    return (0,) * game.players, MOST_MOVES
