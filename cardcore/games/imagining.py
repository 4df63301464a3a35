"""A game dealt again around what one seat knows, for an opponent to try its moves on."""

from collections import Counter
from copy import copy
from itertools import chain
from random import Random

from cardcore.games.game import Game, game_of
from cardcore.games.moves import Move
from cardcore.games.sights import hidden_piles, own_piles
from cardcore.games.state import Row
from cardcore.games.views import View

_TRIES = 8


class Imagination:
    """It is made from a view alone, so it cannot know a secret."""

    def __init__(self, view: View) -> None:
        """Raises TypeError if the game has state that is neither in a view nor a hidden pile."""
        kind = game_of(view)
        self._view, self._known = view, object.__new__(kind)
        game = self._known
        game.seed, game.rules, game._is_imagined, game._moves = 0, view.rules, True, ""
        game._hands = [[] for _ in view.hand_sizes]
        game._hands[view.seat] = list(view.hand)
        for name, codec in game._codecs().items():
            if name in hidden_piles(kind):
                setattr(game, name, [])
            elif name in own_piles(kind):
                setattr(game, name, [[] for _ in view.hand_sizes])
                getattr(game, name)[view.seat] += getattr(view, name[1:])
            elif hasattr(game, f"{name}_for") and hasattr(game, name):
                continue  # a secret that has a default; any other is taken as this seat sees it
            elif hasattr(view, name[1:]):
                setattr(game, name, codec.copy(getattr(view, name[1:])))
            elif not hasattr(game, name):
                raise TypeError(f"{kind.__name__}.{name} is in no view, and has no default")
        others = [seat for seat in range(game.players) if seat != view.seat]
        for seat in others:
            game._hands[seat] = list(game._must_hold(seat))
        seen = Counter(chain(*game._hands, game._in_the_open()))
        seen.update(card for name in own_piles(kind) for card in getattr(view, name[1:]))
        self.unseen = list((Counter(game._pack) - seen).elements())
        ruled_out = {seat: frozenset(game._cannot_hold(seat)) for seat in others}
        self._ruled_out = sorted(ruled_out.items(), key=lambda pair: -len(pair[1]))

    def deal(self, rng: Random) -> Game:
        """A game that gives the same view. It stops when this deal ends."""
        game, view = copy(self._known), self._view
        for tries_left in reversed(range(_TRIES)):
            cards = rng.sample(self.unseen, len(self.unseen))
            for seat, ruled_out in self._ruled_out:
                cards.sort(key=ruled_out.__contains__)  # those that it may hold come first
                known = self._known._hands[seat]
                room = view.hand_sizes[seat] - len(known)
                hand, cards = cards[:room], cards[room:]
                if tries_left and not ruled_out.isdisjoint(hand):
                    break
                game._hands[seat] = game._sorted([*known, *hand])
                if ruled_out:
                    rng.shuffle(cards)
            else:
                break
        for name in hidden_piles(type(game)):
            size = getattr(view, f"{name[1:]}_size")
            setattr(game, name, [cards.pop() for _ in range(size)])
        for name in own_piles(type(game)):
            sizes = getattr(view, f"{name[1:]}_sizes")
            for pile, size in zip(getattr(game, name), sizes, strict=True):
                pile += [cards.pop() for _ in range(size - len(pile))]
        game.seed = rng.getrandbits(32)
        return game


def play_out(game: Game, first: Move, rng: Random) -> tuple[Row, int]:
    """Each seat's points if a copy of an imagined game goes on from a move, and the moves made."""
    game, deals, moves = copy(game), len(game._deal_scores), 1
    game._apply(first)
    while len(game._deal_scores) == deals:
        game._apply(game._quick_move(rng))
        moves += 1
    return game._deal_scores[-1], moves
