"""Go Fish: ask for ranks that you hold, and collect all four of each."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple

from cardcore.cards import ALL_CARDS, Card, Rank
from cardcore.games.fishing import (
    CARDS_IN_A_BOOK,
    RANK_BY_CODE,
    Draw,
    Drew,
    Happening,
    cards_dealt,
    public_hands,
    read_events,
    write_event,
)
from cardcore.games.game import Game
from cardcore.games.moves import Move
from cardcore.games.rules import Rules, player_count
from cardcore.games.state import BySeat, Codec, Row
from cardcore.games.views import View
from cardcore.games.words import Pile, Words
from cardcore.orderings import ORDERINGS
from cardcore.ranks import plural
from cardcore.snapshots import check_whole_deck, read
from cardcore.wording import counted

_MOST_PLAYERS = 5
_BOOK = {rank: [card for card in ALL_CARDS if card.rank is rank] for rank in Rank}
_CODE_OF_RANK = {rank: code for code, rank in RANK_BY_CODE.items()}


class Ask(NamedTuple):
    """Asking ``seat`` for all their cards of ``rank``."""

    seat: int
    rank: Rank

    @property
    def code(self) -> str:
        """``2?K`` asks seat 2 for kings."""
        return f"{self.seat}?{self.rank.code}"


@dataclass(frozen=True)
class GoFishRules(Rules):
    """How many play."""

    players: int = player_count(3, 2, _MOST_PLAYERS)


@dataclass(frozen=True)
class GoFishView(View):
    """A seat's view of Go Fish."""

    rules: GoFishRules
    pond_size: int
    books: tuple[tuple[Rank, ...], ...]  # each seat's, in the order laid
    events: tuple[Happening, ...]  # oldest first


class GoFishWords(Words[GoFishView]):
    """What players read of Go Fish."""

    title = "Go Fish"
    tagline = "Ask, remember, and collect four of a kind."
    unit = "book"
    average = "Books a match"
    ornament = ("JC", "JH", "JD")

    def how_to_play(self, rules: GoFishRules) -> Iterable[str]:
        return (
            "Collect books: all four cards of a rank. They go down by themselves.",
            "Ask a player for a rank that you hold. If they have any, you get them all and go "
            "again.",
            "If not, go fish: draw from the pond. Draw the rank you asked for and you go again; "
            "otherwise the turn passes left.",
            "With no cards you draw one, or miss your turn if the pond is empty.",
            "When all 13 books are down, the most books win.",
        )

    def piles(self, view: GoFishView) -> Sequence[Pile]:
        return [Pile(f"Pond: {view.pond_size or 'empty'}", face_down=view.pond_size)]

    def tally(self, view: GoFishView, seat: int) -> str:
        return counted(view.scores[seat], self.unit)


class GoFish(Game):
    """A game of Go Fish, which is one deal. A move is an ``Ask``; draws happen by themselves."""

    name = "gofish"
    Rules = GoFishRules
    rules: GoFishRules
    View = GoFishView
    words = GoFishWords()
    actions = tuple(Ask(seat, rank) for seat in range(_MOST_PLAYERS) for rank in Rank)
    ordering = ORDERINGS["gofish"]
    is_one_deal = True

    _pond: list[Card]  # the last card is the top
    _books: BySeat[list[list[Rank]]]
    _history: str
    _own_codecs: ClassVar[Mapping[object, Codec]] = {
        list[Rank]: Codec(
            lambda ranks: " ".join([_CODE_OF_RANK[rank] for rank in ranks]),
            lambda text: [RANK_BY_CODE[code] for code in read(str, text).split()],
            list,
        )
    }

    _recalled = tuple[Happening, ...]()  # an imagined game's events from before its history

    @property
    def scores(self) -> Row:
        """Each seat's books so far."""
        return tuple(map(len, self._books))

    def _events_for(self, seat: int | None) -> tuple[Happening, ...]:
        return tuple(
            replace(event, card=None)
            if isinstance(event, Drew) and event.seat != seat and event.why is not Draw.CAUGHT
            else event
            for event in self._recalled
        ) + read_events(self._history, self.players, seat)

    def _start_deal(self) -> None:
        self._pond = self._deal(cards_dealt(self.players))
        self._books = [[] for _ in self._hands]
        self._history = ""
        for seat in range(self.players):
            for rank in self._ranks_held(seat):
                self._lay_book(seat, rank)
        self._find_asker()

    def _ranks_held(self, seat: int) -> list[Rank]:
        return list({card.value: card.rank for card in self._hands[seat]}.values())

    def _seats_to_ask(self) -> list[int]:
        return [seat for seat, hand in enumerate(self._hands) if hand and seat != self._turn]

    def _options(self) -> Iterable[Move]:
        ranks = self._ranks_held(self._turn)
        return [Ask(seat, rank) for seat in self._seats_to_ask() for rank in ranks]

    def _why_not(self, move: object) -> str:
        if not (isinstance(move, Ask) and [*map(type, move)] == [int, Rank]):
            return "You must ask a player for a rank."
        if move.seat == self._turn:
            return "You cannot ask yourself."
        if not 0 <= move.seat < self.players:
            return "There is no such player."
        if not self._hands[move.seat]:
            return "That player has no cards."
        return f"You can only ask for a rank that you hold: you have no {plural(move.rank)}."

    def _apply(self, ask: Ask) -> None:
        hand = self._hands[ask.seat]
        given = [card for card in hand if card.rank is ask.rank]
        self._record(self._turn, "asked", ask.seat, ask.rank.code, len(given))
        if given:
            self._hands[ask.seat] = [card for card in hand if card.rank is not ask.rank]
            self._take(given)
        elif not self._pond:
            self._record(self._turn, "pond-empty")
            self._pass_turn()
        elif self._pond[-1].rank is ask.rank:
            self._draw(Draw.CAUGHT)
        else:
            self._draw(Draw.MISSED)
            self._pass_turn()
        self._find_asker()

    def _find_asker(self) -> None:
        """Make the forced draws and skips, until someone can ask or the last book is down."""
        while self._pond or any(self._hands):
            if self._hands[self._turn]:
                if self._seats_to_ask():
                    return
                self._draw(Draw.NOBODY_TO_ASK)
                self._pass_turn()
            elif self._pond:
                self._draw(Draw.EMPTY_HAND)
            else:
                self._record(self._turn, "skipped")
                self._pass_turn()
        self._end_deal(self.scores)

    def _match_winners(self) -> tuple[int, ...]:
        return self._leaders(self.scores)

    def _draw(self, why: Draw) -> None:
        card = self._pond.pop()
        self._record(self._turn, "drew", why.value, card.code)
        self._take([card])

    def _take(self, cards: list[Card]) -> None:
        """Add cards of one rank to the hand of the seat to move."""
        self._hands[self._turn] = self._sorted(self._hands[self._turn] + cards)
        self._lay_book(self._turn, cards[0].rank)

    def _lay_book(self, seat: int, rank: Rank) -> None:
        """Lay the rank down if the seat holds all four."""
        rest = [card for card in self._hands[seat] if card.rank is not rank]
        if len(self._hands[seat]) - len(rest) == CARDS_IN_A_BOOK:
            self._hands[seat] = rest
            self._books[seat].append(rank)
            self._record(seat, "booked", rank.code)

    def _pass_turn(self) -> None:
        self._turn = (self._turn + 1) % self.players

    def _record(self, seat: int, *details: str | int) -> None:
        self._history = f"{self._history} {write_event(seat, *details)}".lstrip()

    def _in_the_open(self) -> list[Card]:
        return [card for ranks in self._books for rank in ranks for card in _BOOK[rank]]

    def _recall(self, view: GoFishView) -> Iterable[Card]:
        self._recalled, self._history = view.events, ""
        return ()

    def _ruled_out(self, seat: int, unknown: int) -> Iterable[Collection[Card]]:
        """Asking shows a rank, and being asked rules one out for the cards that were held then."""
        if unknown:
            hand = public_hands(self._recalled, self.players)[seat]
            for rank in Counter(hand.shown).elements():
                yield {card for card in ALL_CARDS if card.value != rank}
            for ranks in hand.hidden:
                yield {card for card in ALL_CARDS if card.value in ranks}

    def _make_up(self, view: GoFishView, rest: list[Card], rng: Random) -> bool:
        """Nobody holds a book, which would have been laid down."""
        counts = (Counter(card.value for card in hand) for hand in self._hands)
        return not any(CARDS_IN_A_BOOK in count.values() for count in counts)

    def _check_position(self) -> None:
        read_events(self._history, self.players, self._turn)
        in_play = sum(self._hands, self._pond)
        check_whole_deck(in_play + self._in_the_open())
        if self.is_over == bool(in_play):
            raise ValueError("A game is over when its last book is down")
        if in_play and not (self._hands[self._turn] and self._seats_to_ask()):
            raise ValueError("The seat to move cannot ask")
