"""A game of sets and of secrets, written with the public names alone."""

from dataclasses import dataclass

from cardcore import Card, Ordering, Rank, Suit
from cardcore.games import (
    Action,
    Game,
    Pile,
    Rules,
    View,
    Words,
    player_count,
    switch,
    target_score,
)

PASS = Action("pass", "Pass", "pass")
COUNTS = {2: "Two", 3: "Three", 4: "Four"}


def height(card):
    return {1: 14, 2: 15}.get(card.value, card.value)


def plural(rank):
    return "sixes" if rank == Rank.SIX else rank.name.lower() + "s"


SETS = {}
for rank in Rank:
    for n, word in COUNTS.items():
        label, cards = f"{word} {plural(rank)}", [Card(rank, suit) for suit in Suit]
        SETS[n, rank] = Action(f"{n}x{rank.code}", label, f"play {label.lower()}", cards)
MEANING = {action: key for key, action in SETS.items()}


class TwosHigh(Ordering):
    def key(self, card):
        return (height(card), card.suit.name)


@dataclass(frozen=True)
class PresidentRules(Rules):
    players: int = player_count(4, least=3, most=7)
    target: int = target_score(10, most=50)
    equal_beats: bool = switch("Equal cards may be played")


@dataclass(frozen=True)
class PresidentView(View):
    to_beat: tuple[Card, ...]
    played: tuple[Card, ...]
    last: int | None
    passed: tuple[int, ...]
    out: tuple[int, ...]
    places: tuple[int, ...]
    giving: bool


class PresidentWords(Words):
    title = "President"
    tagline = "Be the first to get rid of your cards."
    ornament = ("2S", "2H", "3C")

    def how_to_play(self, rules):
        yield "Threes are low and twos are high. Lead a single, a pair, three or four of a kind."
        yield "Beat the last play with as many higher cards, or pass."
        yield f"Score a point for each player you go out before. {rules.target} wins."

    def piles(self, view):
        return [Pile("To beat", view.to_beat, is_fanned=True)]

    def prompt(self, view):
        if view.giving:
            return "You are President: choose a card to give back."
        return "Beat the last play, or pass." if view.to_beat else "Lead a card or a set."

    def facts(self, view, names):
        return [f"President: {names[view.places[0]]}"] if view.places else []

    def outcome(self, view, names):
        return f"{names[view.places[0]]} went out first."


class President(Game):
    name = "president"
    Rules = PresidentRules
    View = PresidentView
    words = PresidentWords()
    actions = (PASS, *SETS.values())
    ordering = TwosHigh()

    _to_beat: list[Card]
    _played: list[Card]
    _last: int | None
    _passed: list[int]
    _out: list[int]
    _places: list[int]
    _giving: bool

    def _start_match(self):
        self._places = []
        super()._start_match()

    def _start_deal(self):
        self._deal()
        self._to_beat, self._played, self._passed, self._out = [], [], [], []
        self._last = None
        self._giving = bool(self._places)
        if self._giving:
            president, scum = self._places[0], self._places[-1]
            best = max(self._hands[scum], key=height)
            self._give(scum, president, best)
            self._turn = president

    def _give(self, giver, taker, card):
        self._hands[giver].remove(card)
        self._hands[taker] = self._sorted([*self._hands[taker], card])
        self._tell(giver, "{name} handed over a card.", "You handed over the {card}.", card=card)
        self._tell(taker, "", "You received the {card}.", card=card)

    def _height(self, card):
        return height(card)

    def _options(self):
        hand = self._hands[self._turn]
        if self._giving:
            return list(hand)
        need = len(self._to_beat)
        if need:
            least = height(self._to_beat[0]) + (0 if self.rules.equal_beats else 1)
            hand = [card for card in hand if height(card) >= least]
        moves = list(hand) if need <= 1 else []
        for (n, rank), action in SETS.items():
            if need in (0, n) and sum(card.rank == rank for card in hand) >= n:
                moves.append(action)
        return [*moves, PASS] if need else moves

    def _apply(self, move):
        seat = self._turn
        if self._giving:
            self._give(seat, self._places[-1], move)
            self._giving = False
            self._turn = self._places[-1]
            return
        if move == PASS:
            self._passed.append(seat)
            self._tell(seat, "{name} passed.")
        else:
            if isinstance(move, Card):
                cards = [move]
                self._tell(seat, "{name} played the {card}.", card=move)
            else:
                n, rank = MEANING[move]
                cards = [card for card in self._hands[seat] if card.rank == rank][:n]
                self._tell(seat, "{name} played {what}.", what=move.label.lower())
            for card in cards:
                self._hands[seat].remove(card)
            self._played += cards
            self._to_beat, self._last, self._passed = cards, seat, []
            if not self._hands[seat]:
                self._out.append(seat)
                self._tell(seat, "{name} went out.")
        still_in = [s for s in range(self.players) if self._hands[s]]
        if len(still_in) == 1:
            self._places = self._out + still_in
            self._end_deal([self.players - 1 - self._places.index(s) for s in range(self.players)])
            return
        if all(s in self._passed or s == self._last for s in still_in):
            self._to_beat, self._passed = [], []
            self._turn = self._last if self._hands[self._last] else self._next(self._last)
        else:
            self._turn = self._next(seat)

    def _next(self, seat):
        seat = (seat + 1) % self.players
        while not self._hands[seat]:
            seat = (seat + 1) % self.players
        return seat

    def _in_the_open(self):
        return self._played
