"""The rules of Cribbage."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from random import Random

from cardcore.cards import ALL_CARDS, Card
from cardcore.games.cribbage.calls import call
from cardcore.games.cribbage.scoring import (
    HAND_SIZE,
    LIMIT,
    PIPS,
    pips_of,
    play_parts,
    points_of,
    show_parts,
)
from cardcore.games.cribbage.views import (
    Counts,
    CribbageAccount,
    CribbageRules,
    CribbageView,
    Score,
    Shown,
    card_score,
    cut_score,
    go_score,
    show_score,
)
from cardcore.games.cribbage.words import CribbageWords
from cardcore.games.game import Game
from cardcore.games.state import BySeat, Row
from cardcore.games.tricks import SEATS, Play
from cardcore.orderings import ORDERINGS
from cardcore.wording import listed


class Cribbage(Game):
    """A match of Cribbage. A move is a card, to the crib or to the count."""

    name = "cribbage"
    Rules = CribbageRules
    rules: CribbageRules
    View = CribbageView
    words = CribbageWords()
    ordering = ORDERINGS["gofish"]  # by rank, with aces low
    partners_at = (SEATS,)

    _stock: list[Card]  # the last card is the top
    _laid_away: BySeat[list[list[Card]]]
    _starter: Card | None
    _counts: Counts
    _said_go: BySeat[list[bool]]
    _stuck_at: BySeat[list[int | None]]
    _pegs: Row
    _accounts: tuple[CribbageAccount, ...]

    @staticmethod
    def count(hand: Iterable[Card], starter: Card, crib: bool = False) -> int:
        """A hand's score, or a crib's. Raises ValueError unless there are five different cards."""
        hand = tuple(hand)
        if len(hand) != HAND_SIZE or len({*hand, starter} & PIPS.keys()) != HAND_SIZE + 1:
            raise ValueError("A hand is four different cards, and the starter is a fifth.")
        return points_of(show_parts(hand, starter, is_crib=crib))

    @staticmethod
    def peg(cards: Iterable[Card]) -> int:
        """What the last card scores, of all played since the count was 0, without a go.

        Raises ValueError unless they are different cards that count from 1 to 31.
        """
        cards = tuple(cards)
        if len(PIPS.keys() & cards) != len(cards) or not 0 < pips_of(cards) <= LIMIT:
            raise ValueError(f"The cards must all be different, and count from 1 to {LIMIT}.")
        return points_of(play_parts(cards))

    @property
    def movers(self) -> tuple[int, ...]:
        """All lay away at once."""
        if self._starter:
            return super().movers
        return tuple(n for n in self._round_from(self._turn) if len(self._hands[n]) > HAND_SIZE)

    @classmethod
    def _moves_due(cls, view: CribbageView) -> int:
        return max(len(view.hand) - HAND_SIZE, 1)

    @property
    def _count(self) -> int:
        return sum(PIPS[card] for _, card in self._counts[-1])

    def _round_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.players for step in range(self.players)]

    def _in_the_open(self) -> list[Card]:
        played = [card for _, card in chain(*self._counts)]
        return [self._starter, *played] if self._starter else played

    def _cannot_hold(self, seat: int) -> Collection[Card]:
        count = self._stuck_at[seat]
        return [] if count is None else [card for card in ALL_CARDS if count + PIPS[card] <= LIMIT]

    def _make_up(self, view: CribbageView, rest: list[Card], rng: Random) -> bool:
        """The seat to move can play, or "go" would have been said for it."""
        return self.is_over or bool(self._options())

    def _start_match(self) -> None:
        self._pegs, self._accounts = (0,) * self.players, ()
        super()._start_match()

    def _start_deal(self) -> None:
        self._stock = self._deal(self.rules.cards_dealt)
        self._laid_away, self._starter, self._counts = [[] for _ in self._hands], None, ((),)
        self._said_go, self._stuck_at = [False] * self.players, [None] * self.players

    def _options(self) -> list[Card]:
        return self._playable(self._turn)

    def _playable(self, seat: int) -> list[Card]:
        room = LIMIT - self._count
        return [card for card in self._hands[seat] if PIPS[card] <= room]

    def _why_not(self, move: object) -> str:
        if not isinstance(move, Card):
            return "You must choose a card."
        if move not in self._hands[self._turn]:
            return f"You do not hold the {move.name}."
        return f"The {move.name} would make {self._count + PIPS[move]}, which is past {LIMIT}."

    def _apply(self, card: Card) -> None:
        """Each step yields what it scores, so that none follows the point that wins."""
        self._hands[self._turn].remove(card)
        shown: list[Shown] = []
        for score in self._play(card, shown) if self._starter else self._lay_away(card):
            side, sides = score.seat % self.rules.sides, self.rules.sides
            gains = (score.points * (seat % sides == side) for seat in range(self.players))
            self._pegs = tuple(map(sum, zip(self._pegs, gains, strict=True)))
            if self._pegs[side] >= self.rules.target:
                break
        else:
            if not shown:
                return
        assert self._starter
        self._accounts += (CribbageAccount(self._dealer, self._starter, self._counts, (*shown,)),)
        self._end_deal(now - then for now, then in zip(self._pegs, self.scores, strict=True))

    def _lay_away(self, card: Card) -> Iterator[Score]:
        seat = self._turn
        self._laid_away[seat].append(card)
        if len(self._hands[seat]) > HAND_SIZE:
            return
        names = listed([f"the {each.name}" for each in self._sorted(self._laid_away[seat])])
        text = "{name} laid away two cards." if self.players == 2 else "{name} laid away a card."
        self._tell(seat, text, "You laid away {cards}.", cards=names)
        self._turn = (seat + 1) % self.players
        if seat == self._dealer:
            self._starter = starter = self._stock.pop(len(self._stock) // 2)
            score = cut_score(seat, starter)
            text = "{name} turned up the {card}: {call}."
            text = text if score.parts else "The starter is the {card}."
            self._tell(seat, text, card=starter.name, call=call(score.parts))
            yield score

    def _play(self, card: Card, shown: list[Shown]) -> Iterator[Score]:
        play = Play(self._turn, card)
        self._counts = (*self._counts[:-1], (*self._counts[-1], play))
        score = card_score(self._counts[-1])
        said = call(score.parts, score.made)
        self._tell(play.seat, "{name} played the {card}: {call}.", card=card.name, call=said)
        yield score
        if score.made < LIMIT and self._pass_turn(play.seat):
            return
        self._counts, self._said_go = (*self._counts, ()), [False] * self.players
        if score.made < LIMIT:
            score = go_score(play, is_last=not any(self._hands))
            self._tell(play.seat, "{name} pegged {call}.", call=call(score.parts))
            yield score
        if not self._pass_turn(play.seat):
            yield from self._show(shown)

    def _pass_turn(self, last: int) -> bool:
        """To the next seat that can play, if there is one. "Go" is said for those before it."""
        for seat in self._round_from(last + 1):
            if self._playable(seat):
                self._turn = seat
                return True
            if self._hands[seat] and not self._said_go[seat]:
                self._said_go[seat] = True
                self._stuck_at[seat] = min(self._count, self._stuck_at[seat] or LIMIT)
                if seat != last:
                    self._tell(seat, "{name} could not play, and said “go”.")
        return False

    def _show(self, shown: list[Shown]) -> Iterator[Score]:
        """With three players, the top of the stock is the crib's fourth card."""
        assert self._starter
        plays, dealer = [*chain(*self._counts)], self._dealer
        hands = [
            (n, [card for seat, card in plays if seat == n]) for n in self._round_from(dealer + 1)
        ]
        crib = [*chain(*self._laid_away), self._stock[-1]][:HAND_SIZE]
        for seat, cards in (*hands, (dealer, crib)):
            shown.append(Shown(seat, tuple(self._sorted(cards)), is_crib=cards is crib))
            score = show_score(shown[-1], self._starter)
            texts = (
                ("{name}’s crib: {call}.", "Your crib: {call}.")
                if cards is crib
                else ("{name}’s hand: {call}.", "Your hand: {call}.")
            )
            self._tell(seat, *texts, call=call(score.parts))
            yield score

    def _check_position(self) -> None:
        if not self._counts or any(pips_of([c for _, c in each]) > LIMIT for each in self._counts):
            raise ValueError(f"A count goes no further than {LIMIT}")
        super()._check_position()
        if len([*chain(*self._hands, *self._laid_away, self._stock, self._in_the_open())]) != len(
            ALL_CARDS
        ):
            raise ValueError("The cards do not make up the pack")
        played = Counter(seat for seat, _ in chain(*self._counts))
        for seat, (hand, laid) in enumerate(zip(self._hands, self._laid_away, strict=True)):
            kept = len(hand) + played[seat]
            if kept + len(laid) != self.rules.cards_dealt or (self._starter and kept != HAND_SIZE):
                raise ValueError("Each seat keeps four of the cards that it was dealt")
        if len(self._accounts) != len(self._deal_scores):
            raise ValueError("Each finished deal has an account")
