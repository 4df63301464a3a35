"""What every game shares: turns, the one check on a move, scores, views and snapshots."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from random import Random
from typing import Any, ClassVar, Protocol, Self, TypeVar

from cardcore.cards import ALL_CARDS, Card
from cardcore.games import rules as house
from cardcore.games import views
from cardcore.games.imagining import Imagination, known_to
from cardcore.games.moves import IllegalMoveError, Move, likely, why_no_move, write_move
from cardcore.games.sights import hidden_piles, own_piles, seen_by
from cardcore.games.state import BySeat, Codec, Row, Seat, codecs_of
from cardcore.games.views import game_of
from cardcore.games.words import Told, Words
from cardcore.notation import NotationError
from cardcore.orderings import ORDERINGS, Ordering
from cardcore.shuffle import Seed, normalise, nth_seed, random_seed, shuffle
from cardcore.snapshots import Snapshot, read
from cardcore.wording import quoted

V_co = TypeVar("V_co", bound=views.View, covariant=True)

_SNAPSHOT_VERSION = 1
_NO_MOVE = object()
_known_to = lru_cache(maxsize=8)(known_to)  # a bot ranks each of its cards on the same view


class _Seen(Protocol[V_co]):
    """Lets a type checker see that a game's views are of its own class."""

    @property
    def View(self) -> Callable[..., V_co]: ...  # noqa: N802

    def _seen_by(self, seat: int | None) -> dict[str, Any]: ...


class Game(ABC):
    """A whole match. Its rules, seed and moves decide everything about it.

    A subclass defines a game, through the names with an underscore that docs/write-a-game.md
    lists. Those are not for a game's callers, since they skip the checks and tell the secrets.

    Its state is the attributes of that kind that it annotates (see ``state.py``). Of those, a
    seat sees what the game's ``View`` has a field for (``sights.py``).
    """

    name: ClassVar[str]  # its key in GAMES
    Rules: ClassVar[type[house.Rules]] = house.Rules
    View: ClassVar[type[views.View]] = views.View
    words: ClassVar[Words[Any]]
    actions: ClassVar[Collection[Move]] = ()  # every move that is not just a card
    ordering: ClassVar[Ordering] = ORDERINGS["spades"]  # of a hand: by suit, with aces high
    seats: ClassVar[int] = 4  # unless its rules have ``players``
    partners_at: ClassVar[Collection[int]] = ()  # with so many seats, those opposite are a team
    wants_points: ClassVar[bool] = True
    is_one_deal: ClassVar[bool] = False

    _moves: str  # text, so that a snapshot copies it whole and does not write out each move
    _turn: Seat
    _hands: BySeat[list[list[Card]]]
    _deal_scores: tuple[Row, ...]
    _winners: tuple[Seat, ...]
    _own_codecs: ClassVar[Mapping[object, Codec]] = {}

    _news = tuple[Told, ...]()  # what the last move brought about; it is not stored
    _is_imagined = False  # so it stops at the end of its deal

    def __init_subclass__(cls) -> None:
        """A view is traced to its game by the class of its rules, so no two games share one."""
        super().__init_subclass__()
        if not ({"name", "Rules"} & vars(cls).keys() and isinstance(cls.Rules, type)):
            return
        if cls.Rules is house.Rules or cls.Rules in views.GAME_BY_RULES:
            found_at = {"__module__": cls.__module__, "__qualname__": f"{cls.__qualname__}.Rules"}
            cls.Rules = type(cls.Rules.__name__, (cls.Rules,), found_at)
        views.GAME_BY_RULES[cls.Rules] = cls

    def __init__(self, seed: Seed | None = None, **rules: object) -> None:
        """Deal the first hands, from a random seed if none is given.

        Raises ValueError for an unknown rule or a bad value, and TypeError unless the seed
        is text, a whole number or None.
        """
        self._agree(random_seed() if seed is None else seed, rules)
        self._moves, self._deal_scores, self._winners = "", (), ()
        self._start_match()

    @property
    def players(self) -> int:
        """The number of seats."""
        return getattr(self.rules, "players", self.seats)

    @property
    def turn(self) -> int:
        """The seat to move, from 0."""
        return self._turn

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats that may decide now: the one to move, and any that need not wait for it.

        Their moves are still played in turn.
        """
        return () if self._winners else (self._turn,)

    @property
    def moves(self) -> list[Move]:
        """Every move so far. Playing them in a new game of this seed and rules rebuilds it."""
        return [*map(self.read_move, self._moves.split())]

    @property
    def deal_scores(self) -> tuple[Row, ...]:
        """A row for each finished deal, with that deal's points alone."""
        return self._deal_scores

    @property
    def scores(self) -> Row:
        """Each seat's total. Partners both show their team's."""
        return tuple(map(sum, zip(*self._deal_scores, strict=True))) or (0,) * self.players

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; none until the match is over."""
        return self._winners

    @property
    def is_over(self) -> bool:
        return bool(self._winners)

    @classmethod
    def read_move(cls, text: str) -> Move:
        """The move that ``write_move`` spells so. Raises ValueError if this game has none."""
        if (move := _moves_of(cls).get(text)) is None:
            text = str(text)
            raise ValueError(f"{cls.words.title} has no move {quoted(text)}.{_meant(text)}")
        return move

    def legal_moves(self) -> list[Move]:
        """What the seat to move may do. There is always something until the match is over."""
        return [] if self._winners else list(self._options())

    def play(self, move: Move) -> None:
        """Make a move for the seat whose turn it is, and do all that follows by itself.

        Raises IllegalMoveError, and changes nothing, unless it is one of ``legal_moves()``.
        """
        legal = self.legal_moves()
        same = legal[legal.index(move)] if move in legal else _NO_MOVE
        if same is not move and repr(same) != repr(move):  # True and 1.0 equal 1, but are no bids
            if self._winners:
                raise IllegalMoveError("The match is over.")
            raise IllegalMoveError(why_no_move(move) or self._why_not(move))
        self._news = ()
        self._apply(same)  # the game's own, since another game may have an action of that spelling
        self._moves += f" {write_move(move)}" if self._moves else write_move(move)

    def view(self: _Seen[V_co], seat: int) -> V_co:
        """What ``seat`` may know. Raises ValueError if there is no such seat."""
        return self.View(**self._seen_by(-1 if seat is None else seat))

    def public_view(self: _Seen[V_co]) -> V_co:
        """What a watcher may know: the view from seat 0, without that seat's secrets."""
        return self.View(**self._seen_by(None))

    def view_to_move(self, seat: int) -> views.View:
        """The view of one of ``movers`` as if it were its turn. Raises ValueError for any other."""
        view = self.view(seat)
        if seat not in self.movers:
            raise ValueError("The match is over." if self._winners else "It is not your turn.")
        return view if seat == self._turn else replace(view, turn=seat, legal_moves=view.hand)

    def snapshot(self) -> dict[str, Any]:
        """The whole match as JSON-ready data. It holds every secret: never show it to a player."""
        state = self._codecs().items()
        return {
            "game": self.name,
            "version": _SNAPSHOT_VERSION,
            "rules": dict(vars(self.rules)),
            "seed": self.seed,
            **{name[1:]: codec.write(getattr(self, name)) for name, codec in state},
        }

    @classmethod
    def restore(cls, snapshot: Snapshot) -> Self:
        """The match that ``snapshot()`` described, without replaying it.

        Raises ValueError, KeyError or TypeError if the data is damaged or another game's.
        The log is not checked, and is read only to work out accounts that the data lacks.
        """
        if (snapshot["game"], snapshot["version"]) != (cls.name, _SNAPSHOT_VERSION):
            raise ValueError(f"This is not a version {_SNAPSHOT_VERSION} snapshot of {cls.name}")
        game = cls.__new__(cls)
        game._agree(snapshot["seed"], read(dict, snapshot["rules"]))
        for name, codec in game._codecs().items():
            if name[1:] in snapshot or not hasattr(cls, name):
                setattr(game, name, codec.read(snapshot[name[1:]]))
        game._hands = [*map(game._sorted, game._hands)]
        game._check_position()
        return game

    def copy(self) -> Self:
        """A match that goes on from here by itself. It holds every secret, as this one does."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        for name, codec in self._codecs().items():
            setattr(twin, name, codec.copy(getattr(self, name)))
        return twin

    __copy__ = copy

    # What a game defines

    @abstractmethod
    def _start_deal(self) -> None:
        """Deal, and set the turn and all else that each deal starts afresh."""

    @abstractmethod
    def _options(self) -> Iterable[Move]:
        """The legal moves of a match that is not over."""

    @abstractmethod
    def _apply(self, move: Any) -> None:
        """Make a move that is among the options. The last of a deal calls ``_end_deal``.

        So does one that wins the match in the middle of a deal.
        """

    @abstractmethod
    def _in_the_open(self) -> Iterable[Card]:
        """The cards of this deal that everyone has seen, and that are in no hand or hidden pile."""

    # What a game may redefine

    @property
    def _pack(self) -> tuple[Card, ...]:
        return ALL_CARDS

    @property
    def _kinds_of_deal(self) -> int:
        return 1

    def _start_match(self) -> None:
        self._start_deal()

    def _why_not(self, move: object) -> str:
        """Explain a move that is not among the options."""
        if not isinstance(move, Card):
            return "You must choose another move."
        if move not in self._hands[self._turn]:
            return f"You do not hold the {move.name}."
        return f"You cannot play the {move.name} now."

    def _height(self, card: Card) -> int:
        """How high the card ranks."""
        return card.value

    def _sorted(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self.ordering.key)

    def _match_winners(self) -> tuple[int, ...]:
        """The best score, once any has reached the rules' ``target``. A tie plays on."""
        leaders = self._leaders(self.scores)
        is_clear = len(leaders) == 1 + (self.players in self.partners_at)
        return leaders if is_clear and max(self.scores) >= vars(self.rules)["target"] else ()

    def _cannot_hold(self, seat: int) -> Collection[Card]:
        """The cards that everyone can tell from the play that the seat does not hold."""
        return ()

    def _must_hold(self, seat: int) -> Collection[Card]:
        """The cards that everyone has seen go into the seat's hand, and that are still there."""
        return ()

    def _quick_move(self, rng: Random) -> Move:
        """How the default opponents expect a seat to play. It may read only that seat's hand."""
        return rng.choice(likely(list(self._options())))

    @classmethod
    def _moves_due(cls, view: Any) -> int:
        """How many moves the view's seat decides on at once, as in a pass of three cards."""
        return 1

    def _check_position(self) -> None:
        """Raises ValueError unless play can go on from a position that has been restored."""
        piles = [getattr(self, name) for name in hidden_piles(type(self))]
        piles += [pile for name in own_piles(type(self)) for pile in getattr(self, name)]
        cards = Counter(chain(*self._hands, *piles, self._in_the_open()))
        if not cards <= _counted(self._pack):
            raise ValueError("The cards do not come from one pack")
        if not (self._winners or self.legal_moves()):
            raise ValueError("The seat to move has no move")

    # How a game is imagined, where its views do not hold its state name for name

    def _recall(self, view: Any) -> Iterable[Card]:
        """Add what else the view knows, to a game that has only what ``known_to`` gave it.

        Returns any cards that the seat has put away, and that ``sights.py`` does not know of.
        """
        return ()

    def _ruled_out(self, seat: int, unknown: int) -> Iterable[Collection[Card]]:
        """For each of so many unknown cards in the seat's hand, those that it cannot be."""
        return [frozenset(self._cannot_hold(seat))] * unknown if unknown else ()

    def _make_up(self, view: Any, rest: list[Card], rng: Random) -> bool:
        """Invent any other secrets, once the hands are dealt. False asks for another deal."""
        return True

    @classmethod
    def _imagine(cls, view: Any, rng: Random) -> Game:
        return Imagination(view).deal(rng)

    # What a game may use

    @property
    def _deal_number(self) -> int:
        return len(self._deal_scores) + (not self._winners)

    @property
    def _dealer(self) -> int:
        """The deal passes to the left, from the last seat."""
        return (self._deal_number - 2) % self.players

    def _deal(self, cards_each: int | None = None) -> list[Card]:
        """Deal the match's next hands, a card at a time from seat 0, and return the rest.

        The last card of those is the top one. With no number, the whole pack is dealt. The turn
        goes to the dealer's left. Raises ValueError if the pack is too small.
        """
        cards, seats = self._shuffled(self._pack), self.players
        if (needed := len(cards) if cards_each is None else cards_each * seats) > len(cards):
            raise ValueError(f"The pack has too few cards to deal {cards_each} to {seats} seats.")
        dealt = [cards.pop() for _ in range(needed)]
        self._hands = [self._sorted(dealt[seat::seats]) for seat in range(seats)]
        self._turn = (self._dealer + 1) % seats
        return cards

    def _shuffled(self, cards: Iterable[Card], again: int = 0) -> list[Card]:
        """In an order that follows from the seed. ``again`` counts reshuffles within the deal."""
        seed, shuffled = nth_seed(self.seed, len(self._deal_scores) + 1), list(cards)
        shuffle(shuffled, f"{seed}/again {again}" if again else seed)
        return shuffled

    def _end_deal(self, points: Iterable[int]) -> None:
        """Score each seat's points, and go on to the next deal unless that ends the match."""
        self._deal_scores += (tuple(points),)
        if self._is_imagined:
            self._winners = self._leaders(self._deal_scores[-1])
        else:
            self._winners = tuple(self._match_winners())
            if not self._winners:
                closing = self._news
                self._start_deal()
                opening = (told._replace(opens_deal=True) for told in self._news[len(closing) :])
                self._news = (*closing, *opening)

    def _tell(self, seat: int, text: str, own_text: str = "", **blanks: object) -> None:
        """Add a sentence to the news.

        A secret belongs only in ``own_text``. A card gives its name.
        """
        if not self._is_imagined:
            names = {blank: it.name for blank, it in blanks.items() if isinstance(it, Card)}
            self._news += (Told(seat, text, own_text, blanks | names),)

    # The rest

    def _agree(self, seed: Seed, rules: dict[str, object]) -> None:
        self.rules = house.agreed(self.Rules, rules)
        normalise(seed)
        self.seed = seed

    def _leaders(self, points: Row) -> tuple[int, ...]:
        best = max(points) if self.wants_points else min(points)
        return tuple(seat for seat, each in enumerate(points) if each == best)

    def _strength(self, card: Card) -> int:
        return self._height(card)

    @classmethod
    def _strength_in(cls, view: views.View, card: Card) -> int:
        return _known_to(view)._strength(card)

    def _codecs(self) -> dict[str, Codec]:
        return _codecs_of(type(self), self.players)

    def _seen_by(self, seat: int | None) -> dict[str, Any]:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise ValueError(f"There is no such seat: they run from 0 to {self.players - 1}.")
        return seen_by(self, seat)

    def _seat_for(self, seat: int | None) -> int:
        return seat or 0

    def _hand_for(self, seat: int | None) -> list[Card]:
        return [] if seat is None else self._hands[seat]

    def _legal_moves_for(self, seat: int | None) -> list[Move]:
        return self.legal_moves() if seat == self._turn else []

    @property
    def _hand_sizes(self) -> Row:
        return tuple(map(len, self._hands))


def moves_due(view: views.View) -> int:
    """How many moves make up the decision of the view's seat."""
    return game_of(view)._moves_due(view)


def why_not(game: Game, seat: int, move: object) -> str:
    """Why one of the ``movers`` may not make a move that its view does not offer."""
    twin = game.copy()
    twin._turn = seat
    return twin._why_not(move)


def view_after(game: Game, seat: int, moves: Iterable[Move]) -> views.View:
    """The view of one of the ``movers`` who has made those moves of a decision, but not all."""
    twin = game.copy()
    twin._turn = seat
    for move in moves:
        twin.play(move)
    return twin.view(seat)


def kinds_of_deal(game: Game) -> int:
    """How many deals in a row differ in more than their dealer. A tournament plays each."""
    return game._kinds_of_deal


def news_of(game: Game) -> tuple[Told, ...]:
    """What its last move, or its first deal, brought about. A restored game has none."""
    return game._news


@cache
def _codecs_of(game: type[Game], seats: int) -> dict[str, Codec]:
    return codecs_of(game, seats, game._own_codecs)


@cache
def _moves_of(game: type[Game]) -> dict[str, Move]:
    return {write_move(move): move for move in (*ALL_CARDS, *game.actions)}


def _meant(text: str) -> str:
    """A sentence that gives the spelling of a card that was written some other way, or none."""
    with suppress(NotationError):
        return f" That card is spelled {Card.parse(text).code}."
    return ""


@cache
def _counted(pack: tuple[Card, ...]) -> Counter[Card]:
    return Counter(pack)
