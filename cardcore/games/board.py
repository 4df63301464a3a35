"""A patience to think on: a copy whose moves are not checked, told or logged."""

from __future__ import annotations

from copy import copy

from cardcore.cards import Card
from cardcore.games.moves import Move
from cardcore.games.patience import Patience, PatienceView, laid_out_as
from cardcore.games.places import Seen, Stock

_SHARED = {*Patience.__annotations__, *Patience.__base__.__annotations__}


class Board:
    """The cards of a game as they really lie, or as a player might imagine them."""

    def __init__(self, game: Patience, *, is_imagined: bool = False) -> None:
        self._game = game = copy(game)
        game._is_imagined = True
        self.is_imagined = is_imagined  # so its hidden cards are made up
        self.places = game.places()
        self.piles = dict(zip(self.places, game._piles, strict=True))

    @classmethod
    def imagine(cls, view: PatienceView) -> Board:
        """It has the cards that the view has seen, and the rest of the pack where it has not."""
        return cls(laid_out_as(view), is_imagined=True)

    def __copy__(self) -> Board:
        return Board(self._game, is_imagined=self.is_imagined)

    @property
    def face_down(self) -> dict[str, int]:
        """How many cards of each pile are, from its bottom. The stock's are not counted."""
        return dict(zip(self.places, self._game._face_down, strict=True))

    @property
    def is_stock_known(self) -> bool:
        return not self.is_imagined or self._game._is_stock_seen or not self.piles.get(Stock.letter)

    @property
    def own_state(self) -> list[object]:
        """What this patience keeps track of besides its cards. A view does not show it."""
        return [getattr(self._game, name) for name in self._game._codecs() if name not in _SHARED]

    def known(self, code: str) -> Seen:
        """A pile, with None for each card that is made up."""
        pile = self.piles[code]
        if code == Stock.letter:
            return pile if self.is_stock_known else [None] * len(pile)
        down = self.face_down[code] if self.is_imagined else 0
        return [None] * down + pile[down:]

    def codes(self, kind: type) -> list[str]:
        """Of the places of that kind."""
        return [code for code, place in self.places.items() if isinstance(place, kind)]

    def cards_in(self, kind: type) -> list[Card]:
        return [card for code in self.codes(kind) for card in self.piles[code]]

    def legal_moves(self) -> list[Move]:
        return self._game.legal_moves()

    def make(self, move: Move) -> None:
        """The move must be legal."""
        self._game._apply(move)
