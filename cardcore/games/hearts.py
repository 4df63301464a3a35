"""Hearts: pass three cards, then avoid taking hearts and the queen of spades."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, BY_CODE, Card, Suit
from cardcore.games.ledger import LedgerGame
from cardcore.games.rules import Rules, switch, target_score
from cardcore.games.state import BySeat, Row, Seat
from cardcore.games.trickgame import Limit
from cardcore.games.tricks import SEATS, Trick
from cardcore.games.views import TrickView
from cardcore.games.words import Cell, Line, TrickWords
from cardcore.orderings import ORDERINGS
from cardcore.snapshots import read_below
from cardcore.wording import counted

TWO_OF_CLUBS = BY_CODE["2C"]
QUEEN_OF_SPADES = BY_CODE["QS"]
JACK_OF_DIAMONDS = BY_CODE["JD"]
PENALTY = {card: int(card.suit is Suit.HEARTS) for card in ALL_CARDS} | {QUEEN_OF_SPADES: 13}
MOON = 26
JACK_BONUS = -10
CARDS_IN_A_PASS = 3
_HEARTS_IN_A_DECK = 13
_PASS_OFFSETS = (1, 3, 2, 0)
_WITH_JACK = PENALTY | {JACK_OF_DIAMONDS: JACK_BONUS}


@dataclass(frozen=True)
class HeartsRules(Rules):
    """The score that ends the match, and some common variations."""

    target: int = target_score(100, 1000)
    queen_breaks_hearts: bool = switch(
        "The queen of spades breaks hearts", "The queen breaking hearts"
    )
    jack_of_diamonds: bool = switch("The jack of diamonds counts −10", "The jack of diamonds rule")
    moon_subtracts: bool = switch(
        "A moon takes 26 off the shooter", "A moon subtracting from the shooter"
    )


def points_taken(tricks: Iterable[Trick], *, jack_of_diamonds: bool = False) -> Row:
    """The Hearts points in each seat's tricks."""
    worth = _WITH_JACK if jack_of_diamonds else PENALTY
    points = [0] * SEATS
    for plays, winner in tricks:
        for _, card in plays:
            points[winner] += worth[card]
    return tuple(points)


class HeartsAccount(NamedTuple):
    """Who took what in a finished deal."""

    hearts: Row  # how many
    queen: int  # the seat that took her
    jack: int | None  # the seat that took the jack of diamonds, if it counts

    @property
    def shooter(self) -> int | None:
        """The seat that took every heart and the queen, if one did."""
        return self.queen if self.hearts[self.queen] == _HEARTS_IN_A_DECK else None


def score_hearts(account: HeartsAccount, *, moon_subtracts: bool = False) -> Row:
    """Each seat's score for the deal."""
    scores = list(account.hearts)
    scores[account.queen] += PENALTY[QUEEN_OF_SPADES]
    if account.shooter is not None:
        scores = [-taken if moon_subtracts else MOON - taken for taken in scores]
    if account.jack is not None:
        scores[account.jack] += JACK_BONUS
    return tuple(scores)


def hearts_winners(scores: Row, target: int) -> tuple[int, ...]:
    """The lowest seat once someone has reached the target. A tie for lowest plays on."""
    lowest = min(scores)
    if max(scores) < target or scores.count(lowest) > 1:
        return ()
    return (scores.index(lowest),)


class HeartsDeal(NamedTuple):
    """How a finished deal went."""

    points: Row  # as taken, before a moon turns them round
    shooter: Seat | None


@dataclass(frozen=True)
class HeartsView(TrickView):
    """A seat's view of Hearts."""

    rules: HeartsRules
    is_passing: bool
    pass_offset: int  # cards go this many seats on: 1 left, 3 right, 2 across, 0 hold
    passed: tuple[Card, ...]  # by this seat; a card leaves the hand when it is chosen
    received: tuple[Card, ...]  # empty until everyone has passed
    points: Row  # taken in this deal, with the jack of diamonds if it counts
    hearts_broken: bool
    last_deal: HeartsDeal | None
    accounts: tuple[HeartsAccount | None, ...] = ()  # by finished deal; None if it is not known


class HeartsWords(TrickWords[HeartsView]):
    """What players read of Hearts."""

    title = "Hearts"
    tagline = "Dodge the hearts and the queen of spades."
    ornament = ("KH", "QS", "AH")

    def how_to_play(self, rules: HeartsRules) -> Iterable[str]:
        yield "Take as few points as you can: each heart is 1, and the queen of spades is 13."
        if rules.jack_of_diamonds:
            yield "The jack of diamonds is −10."
        yield "First pass three cards: left, right, across, then not at all."
        yield (
            "The two of clubs leads. Follow suit if you can. The highest card of the suit led "
            "takes the trick; aces are high."
        )
        yield (
            "Play no points on the first trick, and lead no heart until one or the queen has "
            "been played, unless you hold nothing else."
            if rules.queen_breaks_hearts
            else "Play no points on the first trick, and lead no heart until one has been "
            "played, unless you hold nothing else."
        )
        yield (
            "Take all 26 and you shoot the moon: you score −26."
            if rules.moon_subtracts
            else "Take all 26 and you shoot the moon: the others get 26 each."
        )
        yield (
            f"When someone reaches {rules.target}, the lowest score wins. "
            "A tie for lowest plays on."
        )

    def tally(self, view: HeartsView, seat: int) -> str:
        return counted(view.points[seat], "point")

    def lines(self, rules: HeartsRules, account: HeartsAccount) -> Iterable[Line]:
        def line(label: str, taker: int | None, theirs: Cell, others: int | None = None) -> Line:
            return Line(label, tuple(theirs if n == taker else Cell("", others) for n in range(4)))

        if account.shooter is None:
            yield Line("Hearts", tuple(Cell("", hearts or None) for hearts in account.hearts))
            yield line("Queen", account.queen, Cell("", PENALTY[QUEEN_OF_SPADES]))
        elif rules.moon_subtracts:
            yield line("Moon", account.shooter, Cell("shot it", -MOON))
        else:
            yield line("Moon", account.shooter, Cell("shot it"), MOON)
        yield line("Jack", account.jack, Cell("", JACK_BONUS))


class Hearts(LedgerGame[HeartsAccount]):
    """A match of Hearts. A move is a card; a pass is three moves, by seats 0 to 3 in turn."""

    name = "hearts"
    Rules = HeartsRules
    rules: HeartsRules
    View = HeartsView
    words = HeartsWords()
    ordering = ORDERINGS["hearts"]
    wants_points = False
    guarded_suit = Suit.HEARTS

    _passed: BySeat[list[list[Card]]]
    _last_deal: HeartsDeal | None

    @property
    def _kinds_of_deal(self) -> int:
        return len(_PASS_OFFSETS)

    @property
    def movers(self) -> tuple[int, ...]:
        return tuple(range(self._turn, SEATS)) if self._is_passing else super().movers

    @classmethod
    def _moves_due(cls, view: HeartsView) -> int:
        return CARDS_IN_A_PASS - len(view.passed) if view.is_passing else 1

    def _passed_for(self, seat: int | None) -> list[Card]:
        return [] if seat is None else self._passed[seat]

    def _received_for(self, seat: int | None) -> list[Card]:
        if seat is None or self._is_passing:
            return []
        return self._sorted(self._passed[seat - self._pass_offset])

    @property
    def _hearts_broken(self) -> bool:
        return self._broken

    @property
    def _pass_offset(self) -> int:
        return _PASS_OFFSETS[(self._deal_number - 1) % len(_PASS_OFFSETS)]

    @property
    def _is_passing(self) -> bool:
        return len(self._passed[-1]) < CARDS_IN_A_PASS and self._pass_offset != 0

    def _start_match(self) -> None:
        self._last_deal = None
        super()._start_match()

    def _start_deal(self) -> None:
        super()._start_deal()
        self._passed = [[] for _ in range(SEATS)]
        self._turn = 0 if self._is_passing else self._first_leader()

    def _first_leader(self) -> int:
        return next(seat for seat, hand in enumerate(self._hands) if TWO_OF_CLUBS in hand)

    def _limits(self, hand: list[Card]) -> Iterable[Limit]:
        if self._is_passing:
            return
        if not self._tricks and not self._trick:
            yield Limit([TWO_OF_CLUBS], "You must lead the two of clubs.")
        yield from super()._limits(hand)
        if not self._tricks:
            yield Limit(
                [card for card in hand if not PENALTY[card]],
                "You cannot play a heart or the queen of spades on the first trick.",
            )

    def _apply(self, card: Card) -> None:
        if self._is_passing:
            self._pass(card)
        else:
            super()._apply(card)

    def _pass(self, card: Card) -> None:
        self._hands[self._turn].remove(card)
        self._passed[self._turn].append(card)
        if not self._is_passing:
            self._exchange()
        elif len(self._passed[self._turn]) == CARDS_IN_A_PASS:
            self._turn += 1

    def _exchange(self) -> None:
        for giver, cards in enumerate(self._passed):
            taker = (giver + self._pass_offset) % SEATS
            self._hands[taker] = self._sorted(self._hands[taker] + cards)
        self._turn = self._first_leader()

    def _breaks(self, card: Card) -> bool:
        return super()._breaks(card) or (card is QUEEN_OF_SPADES and self.rules.queen_breaks_hearts)

    @property
    def _points(self) -> Row:
        return points_taken(self._tricks, jack_of_diamonds=self.rules.jack_of_diamonds)

    def _score_deal(self) -> Row:
        taker = {card: trick.winner for trick in self._tricks for _, card in trick.plays}
        hearts = [seat for card, seat in taker.items() if card.suit is Suit.HEARTS]
        account = self._enter(
            *map(hearts.count, range(SEATS)), taker[QUEEN_OF_SPADES], taker[JACK_OF_DIAMONDS]
        )
        self._last_deal = HeartsDeal(self._points, account.shooter)
        return score_hearts(account, moon_subtracts=self.rules.moon_subtracts)

    @staticmethod
    def _read_account(numbers: Row, rules: HeartsRules) -> HeartsAccount:
        hearts = numbers[:SEATS]
        queen, jack = (read_below(SEATS, seat) for seat in numbers[SEATS:])
        if sum(hearts) != _HEARTS_IN_A_DECK or min(hearts) < 0:
            raise ValueError("A deal has thirteen hearts")
        return HeartsAccount(hearts, queen, jack if rules.jack_of_diamonds else None)

    def _match_winners(self) -> tuple[int, ...]:
        return hearts_winners(self.scores, self.rules.target)

    def _recall(self, view: HeartsView) -> Iterable[Card]:
        """The seat knows where its own pass went, and everyone knows who leads the two of clubs."""
        super()._recall(view)
        self._passed = [[] for _ in range(SEATS)]
        self._passed[view.seat] += view.passed
        if view.is_passing:
            return view.passed
        self._passed[view.seat - view.pass_offset] += view.received
        played = set(self._in_the_open())
        taker = self._hands[(view.seat + view.pass_offset) % SEATS]
        taker += [card for card in view.passed if card not in played]
        if not played and TWO_OF_CLUBS not in self._hands[view.turn]:
            self._hands[view.turn].append(TWO_OF_CLUBS)
        return ()

    def _make_up(self, view: HeartsView, rest: list[Card], rng: Random) -> bool:
        """The other seats' passes, and those that a seat which chooses early does not wait for."""
        for giver, (hand, passed) in enumerate(zip(self._hands, self._passed, strict=True)):
            if view.is_passing:
                passed.extend(rest.pop() for _ in range(self.hand_size - len(hand) - len(passed)))
                while giver < view.turn and len(passed) < CARDS_IN_A_PASS:
                    passed.append(hand.pop(rng.randrange(len(hand))))
            elif view.pass_offset and not passed:
                taker = (giver + view.pass_offset) % SEATS
                played = [card for plays in self._plays() for seat, card in plays if seat == taker]
                passed.extend(rng.sample(self._hands[taker] + played, CARDS_IN_A_PASS))
        return True

    def _check_position(self) -> None:
        if self._is_passing:
            self._check_pass()
        else:
            super()._check_position()
            if not (self._tricks or self._trick) and self._turn != self._first_leader():
                raise ValueError("The first lead belongs to the two of clubs")

    def _check_pass(self) -> None:
        self._check_cards([a + b for a, b in zip(self._hands, self._passed, strict=True)])
        sizes = list(map(len, self._passed))
        done, chosen, waiting = sizes[: self._turn], sizes[self._turn], sizes[self._turn + 1 :]
        if set(done) - {CARDS_IN_A_PASS} or chosen >= CARDS_IN_A_PASS or any(waiting):
            raise ValueError("The cards were not passed in turn")
