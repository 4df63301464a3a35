"""Hearts: pass three cards, then avoid taking hearts and the queen of spades."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cardcore.cards import ALL_CARDS, BY_CODE, Card, Suit
from cardcore.games.game import Row, View
from cardcore.games.ledger import LedgerGame
from cardcore.games.rules import Rules, check_number, check_switch
from cardcore.games.trickgame import Limit, TrickView
from cardcore.games.tricks import SEATS, Trick
from cardcore.orderings import ORDERINGS
from cardcore.snapshots import Snapshot, read_below, read_cards, read_row, write_cards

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

    target: int = 100
    queen_breaks_hearts: bool = False
    jack_of_diamonds: bool = False  # it counts -10 for its taker
    moon_subtracts: bool = False  # 26 off the shooter, and not 26 on everyone else

    def __post_init__(self) -> None:
        check_number("The target", self.target, 1, 1000)
        check_switch("The queen breaking hearts", self.queen_breaks_hearts)
        check_switch("The jack of diamonds rule", self.jack_of_diamonds)
        check_switch("A moon subtracting from the shooter", self.moon_subtracts)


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
    shooter: int | None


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


class Hearts(LedgerGame[HeartsAccount]):
    """A match of Hearts. A move is a card; a pass is three moves, by seats 0 to 3 in turn."""

    name = "hearts"
    Rules = HeartsRules
    rules: HeartsRules
    ordering = ORDERINGS["hearts"]
    trumps = None
    guarded_suit = Suit.HEARTS

    def view(self, seat: int) -> HeartsView:
        seen = self._seen_by(seat)
        giver = (seat - self._pass_offset) % SEATS
        return HeartsView(
            **seen,
            is_passing=self._is_passing,
            pass_offset=self._pass_offset,
            passed=tuple(self._passed[seat]),
            received=() if self._is_passing else tuple(self._sorted(self._passed[giver])),
            points=self._points(),
            hearts_broken=self._broken,
            last_deal=self._last_deal,
        )

    @property
    def movers(self) -> tuple[int, ...]:
        return tuple(range(self._turn, SEATS)) if self._is_passing else super().movers

    def view_to_move(self, seat: int) -> View:
        view = super().view_to_move(seat)
        return replace(view, turn=seat, legal_moves=view.hand) if self._is_passing else view

    def public_view(self) -> HeartsView:
        return replace(self.view(0), hand=(), legal_moves=(), passed=(), received=())

    @property
    def _pass_offset(self) -> int:
        return _PASS_OFFSETS[(self._deal_number - 1) % len(_PASS_OFFSETS)]

    @property
    def _is_passing(self) -> bool:
        return len(self._passed[-1]) < CARDS_IN_A_PASS and self._pass_offset != 0

    def _start_match(self) -> None:
        self._last_deal: HeartsDeal | None = None
        super()._start_match()

    def _start_deal(self) -> None:
        super()._start_deal()
        self._passed: list[list[Card]] = [[] for _ in range(SEATS)]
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

    def _points(self) -> Row:
        return points_taken(self._tricks, jack_of_diamonds=self.rules.jack_of_diamonds)

    def _score_deal(self) -> Row:
        taker = {card: trick.winner for trick in self._tricks for _, card in trick.plays}
        hearts = [seat for card, seat in taker.items() if card.suit is Suit.HEARTS]
        account = self._enter(
            *map(hearts.count, range(SEATS)), taker[QUEEN_OF_SPADES], taker[JACK_OF_DIAMONDS]
        )
        self._last_deal = HeartsDeal(self._points(), account.shooter)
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

    def _write_state(self) -> dict[str, Any]:
        last = self._last_deal
        return super()._write_state() | {
            "passed": [write_cards(cards) for cards in self._passed],
            "last_deal": last and {"points": list(last.points), "shooter": last.shooter},
        }

    def _read_state(self, snapshot: Snapshot) -> None:
        super()._read_state(snapshot)
        self._passed = [read_cards(cards) for cards in read_row(str, SEATS, snapshot["passed"])]
        self._last_deal = None
        if (last := snapshot["last_deal"]) is not None:
            shooter = None if last["shooter"] is None else read_below(SEATS, last["shooter"])
            self._last_deal = HeartsDeal(read_row(int, SEATS, last["points"]), shooter)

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
