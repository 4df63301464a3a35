"""What every patience shares: one seat, and cards that move between places."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from cardcore.cards import Card
from cardcore.games.game import Game
from cardcore.games.moves import Action, Move, write_move
from cardcore.games.places import Cell, Column, Foundation, Piles, Place, Seen, Stock, Waste
from cardcore.games.rules import Rules
from cardcore.games.views import View, game_of
from cardcore.games.words import Words
from cardcore.wording import quoted

TURN = Action("turn", "Turn", "turn the stock")
_SHIFT = re.compile(r"([a-z][0-9]*)-([a-z][0-9]*)(?:-([2-9]|[1-9][0-9]))?")


class Shift(NamedTuple):
    """The top cards of one place go to another. Places are named by their codes, such as ``c3``."""

    source: str
    target: str
    cards: int = 1

    @property
    def code(self) -> str:
        return f"{self.source}-{self.target}" + (f"-{self.cards}" if self.cards != 1 else "")


@dataclass(frozen=True)
class PatienceView(View):
    """The player's view of a patience. Each pile is from its bottom to its top."""

    columns: tuple[tuple[Card | None, ...], ...]  # with None for a face-down card
    foundations: tuple[tuple[Card, ...], ...]
    stock_size: int
    waste: tuple[Card, ...]
    cells: tuple[Card | None, ...]  # with None for an empty one
    stock_seen: tuple[Card, ...]  # the whole stock, once the player has been through it
    moves: tuple[Move, ...]  # so far


class PatienceWords(Words[PatienceView]):
    """The words of a patience."""

    unit = "card"

    def advice(self, view: PatienceView, move: Move) -> str:
        if not isinstance(move, Shift):
            return "turn the stock" if view.stock_size else "turn the waste over"
        place, piles = patience_of(view).places()[move.target], piles_of(view)
        lowest, onto = piles[move.source][-move.cards], piles[move.target][-1:]
        assert lowest
        if isinstance(place, Column) and onto and onto[0]:
            return f"move the {lowest.name} onto the {onto[0].name} in {place.name}"
        return f"move the {lowest.name} to {place.name}"


class Patience(Game):
    """A game for one, which is won when every card is on a foundation. It can be stuck instead.

    A subclass names its places in ``layout``, and deals to them in ``_lay_out``.
    """

    View: ClassVar[type[PatienceView]] = PatienceView
    layout: ClassVar[tuple[Place, ...]]  # in the order in which they are read
    seats = 1
    is_one_deal = True

    _piles: list[list[Card]]  # by place
    _face_down: list[int]  # how many of each pile, from its bottom
    _is_stock_seen: bool

    @classmethod
    def places(cls) -> dict[str, Place]:
        """By their codes."""
        return _places_of(cls)

    def read_move(self, text: str) -> Move:  # type: ignore[override]
        """As for any game, but ``c3-f`` means the foundation that fits that card now."""
        (source, _, target), places = text.partition("-"), _played_of(type(self))
        if target != Foundation.letter:
            return _read(type(self), text)
        codes = [code for code, place in places.items() if isinstance(place, Foundation)]
        if not (source in places and codes):
            return _read(type(self), text)  # which refuses it
        moves, legal = [_read(type(self), f"{source}-{code}") for code in codes], self.legal_moves()
        return next((move for move in moves if move in legal), None) or self._own_suit(moves)

    def rewound(self, moves: int) -> Self:
        """The game as it was after that many of its moves, from 0."""
        twin = type(self)(self.seed, **vars(self.rules))
        words = self._moves.split()[:moves]
        twin._is_imagined = True  # so that it tells nothing on the way
        for word in words:
            twin._apply(_read(type(self), word))
        twin._is_imagined, twin._moves = False, " ".join(words)
        return twin

    def obvious_finish(self) -> list[Move]:
        """The moves that win, if every card has been seen and nothing is left to decide."""
        stock = self._pile(Stock)
        if any(self._face_down) or (stock and not self._is_stock_seen):
            return []
        twin, moves, idle = copy(self), [], 0
        twin._is_imagined = True
        while not twin._winners:
            move = twin._obvious_move() or TURN
            idle = idle + 1 if move is TURN else 0
            if move is TURN and (twin._why_not_turn() or idle > 2 * len(self._pack)):
                return []
            twin._apply(move)
            moves.append(move)
        return moves

    def why_stays(self, source: str, cards: int) -> str:
        """Why cards that can be lifted from a place have no legal move."""
        piles = self._seen()
        lowest = piles[source][-cards]
        assert lowest
        for target, place in _played_of(type(self)).items():
            fits = target != source and not place.why_refuse(piles[target], lowest, cards)
            if fits and (why := self._why_too_many(piles, Shift(source, target, cards))):
                return why
        return f"The {lowest.name} has nowhere to go."

    def open_piles(self) -> dict[str, list[Card]]:
        """By place, with the face-down cards too. Never show them while the game is played."""
        return dict(zip(self.places(), map(list, self._piles), strict=True))

    # What a patience defines

    @abstractmethod
    def _lay_out(self, cards: list[Card]) -> None:
        """Deal from the end of the shuffled pack with ``_put``. The rest is the stock."""

    # What a patience may redefine

    def _why_not_turn(self) -> str:
        if Stock not in map(type, self.layout):
            return f"{self.words.title} has no stock."
        return (
            "" if self._pile(Stock) or self._pile(Waste) else "The stock and the waste are empty."
        )

    def _turn_stock(self) -> None:
        """The rules' ``draw`` cards go to the waste, which goes round without limit."""
        stock, waste = self._pile(Stock), self._pile(Waste)
        if not stock:
            stock[:], waste[:] = waste[::-1], []
            self._tell(0, "The waste is turned over.")
            return
        waste += [stock.pop() for _ in range(min(getattr(self.rules, "draw", 1), len(stock)))]
        self._is_stock_seen = self._is_stock_seen or not stock
        self._tell(0, "You turn the {card}.", card=waste[-1].name)

    @classmethod
    def _why_too_many(cls, piles: Piles, shift: Shift) -> str:
        """Why a run that could be lifted, and would fit, is too long to go there."""
        return ""

    def _settle(self) -> None:
        """Do whatever follows a move by itself: uncovered cards turn up."""
        for n, pile in enumerate(self._piles):
            if pile and self._face_down[n] == len(pile):
                self._face_down[n] -= 1
                self._tell(0, "The {card} turns up.", card=pile[-1].name)

    def _obvious_move(self) -> Move | None:
        """One that brings the end nearer: the lowest card that can go to a foundation."""
        piles, homes = self._seen(), [p for p in self.layout if isinstance(p, Foundation)]
        moves = [
            (card.value, Shift(source.code, home.code))
            for source in self.layout
            if source not in homes and (pile := piles[source.code]) and (card := pile[-1])
            for home in homes
            if not home.why_refuse(piles[home.code], card, 1)
        ]
        return min(moves)[1] if moves else None

    # What a patience may use

    def _put(self, code: str, card: Card, *, is_face_up: bool = True) -> None:
        """Deal a card to a place. Its face-down cards must come first."""
        self._piles[n := _numbers_of(type(self))[code]].append(card)
        self._face_down[n] += not is_face_up

    def _piles_in(self, kind: type[Place]) -> list[list[Card]]:
        pairs = zip(self.layout, self._piles, strict=True)
        return [pile for place, pile in pairs if isinstance(place, kind)]

    def _pile(self, kind: type[Stock | Waste]) -> list[Card]:
        return next(iter(self._piles_in(kind)), [])

    def _seen(self) -> Piles:
        seen: dict[str, Seen] = {
            code: (*[None] * down, *pile[down:])
            for code, pile, down in zip(self.places(), self._piles, self._face_down, strict=True)
        }
        if Stock.letter in seen:
            seen[Stock.letter] = (None,) * len(seen[Stock.letter])
        return seen

    # The rest

    def _start_deal(self) -> None:
        self._turn, self._hands, self._is_stock_seen = 0, [[]], False
        self._piles, self._face_down = [[] for _ in self.layout], [0] * len(self.layout)
        self._lay_out(cards := self._shuffled(self._pack))
        self._pile(Stock).extend(cards)

    def _options(self) -> Iterator[Move]:
        if not self._why_not_turn():
            yield TURN
        piles = self._seen()
        played = [(code, place, piles[code]) for code, place in _played_of(type(self)).items()]
        for source, place, pile in played:
            for count in range(1, place.gives(pile) + 1):
                lowest = pile[-count]
                assert lowest
                for target, other, onto in played:
                    if other.why_refuse(onto, lowest, count) or _is_idle(place, other):
                        continue
                    if not self._why_too_many(piles, shift := Shift(source, target, count)):
                        yield shift

    def _why_not(self, move: object) -> str:
        if move == TURN:
            return self._why_not_turn()
        places, piles = _played_of(type(self)), self._seen()
        if not (isinstance(move, Shift) and {move.source, move.target} <= places.keys()):
            return f'That is no move of {self.words.title}. Make one with read_move("c1-c2").'
        source, target, pile = places[move.source], places[move.target], piles[move.source]
        if not (type(move.cards) is int and 0 < move.cards <= len(pile)):
            return f"There are not so many cards in {source.name}." if pile else _empty(source)
        if move.cards > source.gives(pile) or not (lowest := pile[-move.cards]):
            return source.why_keep()
        if _is_idle(source, target):
            return f"The {lowest.name} is there already."
        onto = piles[move.target]
        why = target.why_refuse(onto, lowest, move.cards) or self._why_too_many(piles, move)
        if onto and (top := onto[-1]) and isinstance(target, Column | Foundation):
            return f"The {lowest.name} cannot go on the {top.name}. {why}"
        return why

    def _apply(self, move: Move) -> None:
        if isinstance(move, Shift):
            numbers = _numbers_of(type(self))
            source, target = self._piles[numbers[move.source]], self._piles[numbers[move.target]]
            target += source[-move.cards :]
            del source[-move.cards :]
            card, place = target[-move.cards], self.layout[numbers[move.target]]
            self._tell(0, "The {card} goes to {place}.", card=card.name, place=place.name)
        else:
            self._turn_stock()
        self._settle()
        if self._is_all_home():
            self._deal_scores, self._winners = ((len(self._pack),),), (0,)

    def _is_all_home(self) -> bool:
        return sum(map(len, self._piles_in(Foundation))) == len(self._pack)

    def _own_suit(self, moves: list[Move]) -> Move:
        """Of a card's moves to each foundation, none legal, the one whose refusal says most."""
        piles = self._seen()

        def fit(move: Move) -> int:
            assert isinstance(move, Shift)
            tops = [card for code in move[:2] for card in piles[code][-1:] if card]
            return 2 if len(tops) == 2 and tops[0].suit is tops[1].suit else not piles[move.target]

        return max(moves, key=fit)

    def _in_the_open(self) -> Iterable[Card]:
        return [card for pile in self._seen().values() for card in pile if card]

    def _check_position(self) -> None:
        if not len(self._piles) == len(self._face_down) == len(self.layout):
            raise ValueError("The piles are not this game's")
        if Counter(chain(*self._piles)) != Counter(self._pack):
            raise ValueError("The cards are not the pack's")
        for place, pile, down in zip(self.layout, self._piles, self._face_down, strict=True):
            if down and not (isinstance(place, Column) and 0 < down < len(pile)):
                raise ValueError("Those cards cannot be face down")
            if isinstance(place, Cell) and len(pile) > 1:
                raise ValueError("A cell holds only one card")
        if self.is_over != self._is_all_home():
            raise ValueError("The result does not fit the cards")
        self._moves_for(0)

    @classmethod
    def _imagine(cls, view: PatienceView, rng: Random) -> Game:
        game = laid_out_as(view, rng)
        game._moves = " ".join(map(write_move, view.moves))
        game._deal_scores, game._winners = view.deal_scores, view.winners
        return game

    @classmethod
    def _strength_in(cls, view: object, card: Card) -> int:
        return card.value

    def _columns_for(self, _: int | None) -> tuple[Seen, ...]:
        piles = self._seen()
        return tuple(piles[place.code] for place in self.layout if isinstance(place, Column))

    def _foundations_for(self, _: int | None) -> list[list[Card]]:
        return self._piles_in(Foundation)

    def _stock_size_for(self, _: int | None) -> int:
        return len(self._pile(Stock))

    def _waste_for(self, _: int | None) -> list[Card]:
        return self._pile(Waste)

    def _cells_for(self, _: int | None) -> list[Card | None]:
        return [pile[0] if pile else None for pile in self._piles_in(Cell)]

    def _stock_seen_for(self, _: int | None) -> list[Card]:
        return self._pile(Stock) if self._is_stock_seen else []

    def _moves_for(self, _: int | None) -> list[Move]:
        return [_read(type(self), word) for word in self._moves.split()]


def patience_of(view: PatienceView) -> type[Patience]:
    game = game_of(view)
    assert issubclass(game, Patience)
    return game


def piles_of(view: PatienceView) -> Piles:
    """Each of the view's piles, by the code of its place."""
    cells = [(card,) if card else () for card in view.cells]
    rows: dict[str, Any] = {
        Stock.letter: [(None,) * view.stock_size],
        Waste.letter: [view.waste],
        Cell.letter: cells,
        Foundation.letter: view.foundations,
        Column.letter: view.columns,
    }
    layout = patience_of(view).layout
    return {place.code: rows[place.letter][max(place.number - 1, 0)] for place in layout}


def laid_out_as(view: PatienceView, rng: Random | None = None) -> Patience:
    """With the rest of the pack where the view has seen no card: in order, or else at random."""
    game, seen = _any_deal(patience_of(view), view.rules).copy(), dict(piles_of(view))
    if view.stock_seen:
        seen[Stock.letter] = view.stock_seen
    unseen = [*(Counter(game._pack) - Counter(filter(None, chain(*seen.values())))).elements()]
    rest = iter(rng.sample(unseen, len(unseen)) if rng else unseen)
    game._piles = [[card or next(rest) for card in pile] for pile in seen.values()]
    game._face_down = [0 if code == Stock.letter else seen[code].count(None) for code in seen]
    game._is_stock_seen = bool(view.stock_seen) or not view.stock_size
    return game


@cache
def _any_deal(game: type[Patience], rules: Rules) -> Patience:
    return game(0, **vars(rules))


def _is_idle(source: Place, target: Place) -> bool:
    return source is target or (isinstance(source, Foundation) and isinstance(target, Foundation))


def _empty(place: Place) -> str:
    return f"There is no card in {place.name}."


@lru_cache(maxsize=8192)
def _read(game: type[Patience], text: str) -> Move:
    places = _played_of(game)
    if text == TURN.code and Stock.letter in places:
        return TURN
    if (found := _SHIFT.fullmatch(text)) and {found[1], found[2]} <= places.keys():
        return Shift(found[1], found[2], int(found[3] or 1))
    raise ValueError(f"{game.words.title} has no move {quoted(text)}.")


@cache
def _places_of(game: type[Patience]) -> dict[str, Place]:
    return {place.code: place for place in game.layout}


@cache
def _played_of(game: type[Patience]) -> dict[str, Place]:
    return {place.code: place for place in game.layout if place.is_played}


@cache
def _numbers_of(game: type[Patience]) -> dict[str, int]:
    return {place.code: n for n, place in enumerate(game.layout)}
