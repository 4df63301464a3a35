"""Crazy Eights: match the suit or the rank, and be the first with no cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, Card, Rank, Suit
from cardcore.games.game import Game
from cardcore.games.moves import Action, Move, card_of
from cardcore.games.rules import Rules, number, player_count, switch, target_score
from cardcore.games.state import BySeat, Row, Seat
from cardcore.games.views import View
from cardcore.games.words import Cell, Line, Pile, Words
from cardcore.wording import counted, listed

WILD, DRAW_TWO, SKIP, REVERSE = Rank.EIGHT, Rank.TWO, Rank.QUEEN, Rank.ACE
POINTS = {card: 50 if card.rank is WILD else min(card.value, 10) for card in ALL_CARDS}
MOST_TURNS = 300  # or players who draw back each card that is played could go on for ever
_TWO_PACKS_FROM = 6  # seats

DRAW = Action("draw", "Draw", "draw a card")
PASS = Action("pass", "Pass", "pass")
NAMINGS = {
    eight: [
        Action(
            f"{eight.code}-{suit.code}",
            suit.name.title(),
            f"play the {eight.name} and name {suit.name.lower()}",
            [eight],
            suit,
        )
        for suit in Suit
    ]
    for eight in ALL_CARDS
    if eight.rank is WILD
}


@dataclass(frozen=True)
class CrazyEightsRules(Rules):
    """How many play, the score that wins, and some common variations."""

    players: int = player_count(3, 2, 7)
    target: int = target_score(100, 2000)
    draws: int = number(3, 1, 52, "Most draws in a turn", "The number of draws")
    special_cards: bool = switch(
        "Twos draw two, queens skip, aces reverse", "Playing with special cards"
    )


class CrazyEightsAccount(NamedTuple):
    """The cards that each seat was left with at the end of a deal."""

    hands: BySeat[tuple[tuple[Card, ...], ...]]

    @property
    def counts(self) -> Row:
        """What each hand is worth."""
        return tuple(sum(POINTS[card] for card in hand) for hand in self.hands)

    @property
    def is_blocked(self) -> bool:
        return all(self.hands)

    @property
    def winners(self) -> list[int]:
        """Whoever went out, or else has the lowest count."""
        counts = self.counts
        return [seat for seat, count in enumerate(counts) if count == min(counts)]

    @property
    def points(self) -> Row:
        """The winners share what each other hand is worth above theirs."""
        counts, winners = self.counts, self.winners
        share = (sum(counts) - len(counts) * min(counts)) // len(winners)
        return tuple(share * (seat in winners) for seat in range(len(counts)))


@dataclass(frozen=True)
class CrazyEightsView(View):
    """A seat's view of Crazy Eights."""

    rules: CrazyEightsRules
    top: Card
    suit: Suit  # the one to follow
    stock_size: int
    discards: tuple[Card, ...]  # since the stock was last refilled; ``top`` is the last
    laid_by: int | None  # the seat that played ``top``; None if it was turned up
    drawn: tuple[Card, ...]  # by this seat in this turn
    draws_left: int  # to the seat to move
    drew_on: tuple[Suit | None, ...]  # the suit that each seat last drew on, and seems to lack
    is_reversed: bool  # the turn passes to the right
    passes: int  # in a row, with nothing to draw
    turns: int  # finished in this deal
    accounts: tuple[CrazyEightsAccount, ...]  # by finished deal


def pack_for(players: int) -> tuple[Card, ...]:
    return ALL_CARDS * (2 if players >= _TWO_PACKS_FROM else 1)


def _what_fits(top: Card, suit: Suit) -> str:
    """``a heart, a seven or an eight``."""
    ranks = dict.fromkeys([top.rank, WILD])
    nouns = [suit.name.lower().removesuffix("s"), *(rank.name.lower() for rank in ranks)]
    return listed([f"an {noun}" if noun[0] in "ae" else f"a {noun}" for noun in nouns], "or")


class CrazyEightsWords(Words[CrazyEightsView]):
    """What players read of Crazy Eights."""

    title = "Crazy Eights"
    tagline = "Match the suit or the rank, and get rid of your cards."
    ornament = ("8C", "8H", "8S")

    def how_to_play(self, rules: CrazyEightsRules) -> Iterable[str]:
        yield "Be the first with no cards. Play one of the same suit or rank as the top card."
        yield "An eight goes on anything, and you name the suit that must follow it."
        yield (
            f"If you cannot play, or would rather not, draw: up to {counted(rules.draws, 'card')} "
            "a turn. When you can draw no more, play or pass. The discards refill an empty stock."
        )
        if rules.special_cards:
            yield (
                "A two makes the next player draw two and miss a turn. A queen skips the next "
                "player, and an ace reverses the order of play. The card turned up first does none "
                "of these."
            )
        if rules.players >= _TWO_PACKS_FROM:
            yield "There are two packs, so you may hold the same card twice."
        yield (
            "Go out, and you score the others’ cards: 50 for an eight, 10 for a king, queen or "
            f"jack, 1 for an ace, and the rest their number. The first to {rules.target} wins."
        )
        yield (
            f"If all pass with nothing to draw, or after {MOST_TURNS} turns, the deal is blocked. "
            "The lowest hand then scores what each other is worth above it."
        )

    def prompt(self, view: CrazyEightsView) -> str:
        if view.legal_moves == (PASS,):
            return "No card fits, and you can draw no more. Pass."
        if view.legal_moves == (DRAW,):
            return "No card fits yet. Draw again." if view.drawn else "No card fits. Draw one."
        if PASS in view.legal_moves:
            return f"Play {_what_fits(view.top, view.suit)}, or pass."
        return f"Play {_what_fits(view.top, view.suit)}."

    def question(self, view: CrazyEightsView, card: Card) -> str:
        return "Eights are wild! Choose a suit."

    def piles(self, view: CrazyEightsView) -> Sequence[Pile]:
        stock = Pile("Stock", face_down=view.stock_size, move=DRAW)
        return stock, Pile("Top card", view.discards, suit=view.suit, laid_by=view.laid_by)

    def facts(self, view: CrazyEightsView, names: Sequence[str]) -> Sequence[str]:
        facts = [f"Follow {view.suit.name.lower()}"]
        if view.rules.special_cards and view.rules.players > 2:
            facts.append("Play goes anticlockwise" if view.is_reversed else "Play goes clockwise")
        return facts

    def outcome(self, view: CrazyEightsView, names: Sequence[str]) -> str:
        account = view.accounts[-1]
        who = listed([names[seat] for seat in account.winners])
        points = counted(max(account.points), "point")
        if account.is_blocked:
            return f"The deal was blocked. {who} had the lowest hand, and scored {points}."
        return f"{who} went out and scored {points}."

    def lines(self, rules: CrazyEightsRules, account: CrazyEightsAccount) -> Iterable[Line]:
        yield Line("In hand", tuple(Cell(str(count or "")) for count in account.counts))
        label = "Lowest" if account.is_blocked else "Went out"
        yield Line(label, tuple(Cell("", points or None) for points in account.points))


class CrazyEights(Game):
    """A match of Crazy Eights. A move is a card, an eight that names a suit, a draw or a pass."""

    name = "crazyeights"
    Rules = CrazyEightsRules
    rules: CrazyEightsRules
    View = CrazyEightsView
    words = CrazyEightsWords()
    actions = (*chain(*NAMINGS.values()), DRAW, PASS)

    _stock: list[Card]  # the last card is the top
    _discards: list[Card]
    _laid_by: Seat | None
    _suit: Suit
    _drawn: list[Card]
    _drew_on: BySeat[list[Suit | None]]
    _is_reversed: bool
    _passes: int
    _turns: int
    _accounts: tuple[CrazyEightsAccount, ...]

    @property
    def _pack(self) -> tuple[Card, ...]:
        return pack_for(self.players)

    @property
    def _top(self) -> Card:
        return self._discards[-1]

    @property
    def _draws_left(self) -> int:
        return self.rules.draws - len(self._drawn) if self._stock else 0

    def _drawn_for(self, seat: int | None) -> list[Card]:
        return self._drawn if seat == self._turn else []

    def _in_the_open(self) -> list[Card]:
        return self._discards

    def _make_up(self, view: CrazyEightsView, rest: list[Card], rng: Random) -> bool:
        """Which cards another seat has just drawn."""
        drawn = self.rules.draws - view.draws_left if self._stock else 0
        self._drawn = self._drawn or self._hands[self._turn][:drawn]
        return True

    def _recall(self, view: CrazyEightsView) -> Iterable[Card]:
        self._drawn = [*view.drawn]
        return ()

    def _sorted(self, cards: Iterable[Card]) -> list[Card]:
        """The eights are of no suit, so they come last."""
        return sorted(super()._sorted(cards), key=NAMINGS.__contains__)

    def _start_match(self) -> None:
        self._accounts = ()
        super()._start_match()

    def _start_deal(self) -> None:
        self._stock = stock = self._deal(7 if self.players == 2 else 5)
        while stock[-1].rank is WILD:
            stock.insert(len(stock) // 2, stock.pop())
        self._discards, self._laid_by = [stock.pop()], None
        self._suit, self._drawn, self._drew_on = self._top.suit, [], [None] * self.players
        self._is_reversed, self._passes, self._turns = False, 0, 0

    def _options(self) -> Iterable[Move]:
        hand, rank = self._hands[self._turn], self._top.rank
        for card in dict.fromkeys(hand):
            if card.rank is WILD:
                yield from NAMINGS[card] if len(hand) > 1 else [card]
            elif card.suit is self._suit or card.rank is rank:
                yield card
        yield DRAW if self._draws_left else PASS

    def _why_not(self, move: object) -> str:
        if move == PASS:
            return "You cannot pass while you can still draw."
        if move == DRAW and not self._stock:
            return "There are no cards left to draw. Play a card or pass."
        if move == DRAW:
            return f"You may draw only {counted(self.rules.draws, 'card')} a turn. Play or pass."
        card = card_of(move) if move in self.actions else move
        if not isinstance(card, Card):
            return "You must play a card, draw or pass."
        if card not in self._hands[self._turn]:
            return f"You do not hold the {card.name}."
        if card.rank is not WILD:
            return f"The {card.name} does not fit. You need {_what_fits(self._top, self._suit)}."
        if move is card:
            return "You must name a suit with an eight."
        return "An eight that is your last card names no suit."

    def _apply(self, move: Card | Action) -> None:
        if isinstance(move, Card):
            self._discard(move, move.suit, "{name} played the {card}.")
        elif move.suit:
            self._discard(move.cards[0], move.suit, "{name} played the {card} and named {suit}.")
        elif move == DRAW:
            self._drew_on[self._turn] = self._suit
            self._drawn.append(self._draw())
        else:
            self._tell(self._turn, "{name} passed.")
            self._passes = 0 if self._drawn else self._passes + 1
            self._end_turn()

    def _discard(self, card: Card, suit: Suit, text: str) -> None:
        hand = self._hands[self._turn]
        hand.remove(card)
        self._discards.append(card)
        self._suit, self._laid_by, self._passes = suit, self._turn, 0
        if card.suit is self._drew_on[self._turn] and not self._drawn:
            self._drew_on[self._turn] = None
        if len(hand) == 1:
            text += " One card left!"
        self._tell(self._turn, text, card=card.name, suit=suit.name.lower())
        if hand:
            self._refill()
            if self.rules.special_cards:
                self._obey(card)
        self._end_turn()

    def _obey(self, card: Card) -> None:
        """Do what a special card does. A seat that misses its turn is left holding it."""
        if card.rank is REVERSE and self.players > 2:
            self._is_reversed = not self._is_reversed
            self._tell(self._turn, "The {card} reversed the order of play.", card=card.name)
        elif card.rank is SKIP:
            self._turn = self._next_seat
            self._tell(self._turn, "{name} missed a turn for the {card}.", card=card.name)
        elif card.rank is DRAW_TWO:
            self._turn = self._next_seat
            self._drew_on[self._turn] = None
            drawn = [self._draw() for _ in range(2) if self._stock]
            text = "{name} drew {cards} and missed a turn for the {card}."
            self._tell(self._turn, text, cards=counted(len(drawn), "card"), card=card.name)

    def _draw(self) -> Card:
        seat, card = self._turn, self._stock.pop()
        self._hands[seat] = self._sorted([*self._hands[seat], card])
        self._tell(seat, "{name} drew a card.", "You drew the {card}.", card=card.name)
        self._refill()
        return card

    def _refill(self) -> None:
        if not self._stock and self._discards[1:]:
            self._stock = self._shuffled(self._discards[:-1], again=self._turns + 1)
            del self._discards[:-1]
            self._tell(self._turn, "The discards were shuffled to make a new stock.")

    @property
    def _next_seat(self) -> int:
        return (self._turn + (-1 if self._is_reversed else 1)) % len(self._hands)

    def _end_turn(self) -> None:
        self._drawn, self._turns, self._turn = [], self._turns + 1, self._next_seat
        if not all(self._hands) or self._passes >= len(self._hands) or self._turns >= MOST_TURNS:
            account = CrazyEightsAccount(tuple(map(tuple, self._hands)))
            self._accounts += (account,)
            self._end_deal(account.points)

    def _check_position(self) -> None:
        if Counter(chain(*self._hands, self._stock, self._discards)) != Counter(self._pack):
            raise ValueError("The cards do not make up the pack")
        if not self._discards or (self._top.rank is not WILD and self._top.suit is not self._suit):
            raise ValueError("Only an eight changes the suit")
        if len(self._drawn) > self.rules.draws or min(self._passes, self._turns) < 0:
            raise ValueError("The turn cannot have come to this")
        if not (self.is_over or all(self._hands)):
            raise ValueError("A deal is over when a hand is empty")
        if len(self._accounts) != len(self._deal_scores):
            raise ValueError("Each finished deal has an account")
