"""Euchre: one of two partnerships chooses trumps, and must then take three tricks of five."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.cards import Card, Suit
from cardcore.games.bowers import LEFT_BOWER, PACK, RIGHT_BOWER, height, suit_of
from cardcore.games.moves import Action, Move
from cardcore.games.rules import Rules, switch, target_score
from cardcore.games.state import Row, Seat
from cardcore.games.trickgame import Limit, StrictTrickGame
from cardcore.games.tricks import SEATS, partner_of
from cardcore.games.views import TrickView
from cardcore.games.words import Cell, Line, Pile, TrickWords
from cardcore.wording import counted

TRICKS = 5
NEEDED = 3  # by the makers
LAST_CALL = 2 * SEATS - 1  # so many passes come before the dealer's second turn


def suit_name(suit: Suit) -> str:
    return suit.name.lower()


def _call(suit: Suit, *, alone: bool) -> Action:
    code, advice = f"call-{suit.code}", f"call {suit_name(suit)}"
    if alone:
        return Action(f"{code}-alone", f"{suit.name.title()} alone", f"{advice} alone", suit=suit)
    return Action(code, suit.name.title(), advice, suit=suit)


PASS = Action("pass", "Pass", "pass")
ORDER = Action("order", "Order it up", "order it up")
ORDER_ALONE = Action("order-alone", "Go alone", "order it up and go alone")
CALLS = tuple(_call(suit, alone=alone) for alone in (False, True) for suit in Suit)


def is_alone(bid: Action) -> bool:
    return bid.code.endswith("-alone")


@dataclass(frozen=True)
class EuchreRules(Rules):
    """The score that wins, and whether a deal can be passed out."""

    target: int = target_score(10, most=100)
    stick_the_dealer: bool = switch(
        "Stick the dealer, who may not pass twice", "Sticking the dealer", default=True
    )


def makers_points(tricks: int, alone: bool) -> int:
    """For taking so many. Below zero they are euchred, and the points are the defenders'."""
    if tricks < NEEDED:
        return -2
    return 1 if tricks < TRICKS else 4 if alone else 2


class EuchreAccount(NamedTuple):
    """How a finished deal went. One that was passed out has no maker and no trumps."""

    upcard: Card
    maker: Seat | None
    trumps: Suit | None
    alone: bool
    tricks_won: Row

    @property
    def makers_tricks(self) -> int:
        return 0 if self.maker is None else sum(self.tricks_won[self.maker % 2 :: 2])

    @property
    def points(self) -> Row:
        """By seat."""
        if self.maker is None:
            return (0,) * SEATS
        won = makers_points(self.makers_tricks, self.alone)
        return tuple(max(-won if (seat - self.maker) % 2 else won, 0) for seat in range(SEATS))


@dataclass(frozen=True)
class EuchreView(TrickView):
    """A seat's view of Euchre."""

    rules: EuchreRules
    dealer: int
    upcard: Card  # even once it has been taken or turned down
    passes: int  # so far, from the dealer's left; the fourth turns the upcard down
    trumps: Suit | None  # None until made
    maker: int | None
    alone: bool
    discard: Card | None  # only the dealer sees it
    accounts: tuple[EuchreAccount, ...]  # by finished deal

    @property
    def is_turned_down(self) -> bool:
        return self.passes >= SEATS

    @property
    def is_discarding(self) -> bool:
        return self.hand_sizes[self.dealer] > TRICKS

    @property
    def sitting_out(self) -> int | None:
        return sitting_out(self.maker, self.alone)


def sitting_out(maker: int | None, alone: bool) -> int | None:
    """The partner of a maker who goes alone."""
    return partner_of(maker) if alone and maker is not None else None


class EuchreWords(TrickWords[EuchreView]):
    """What players read of Euchre."""

    title = "Euchre"
    tagline = "Choose trumps, and take three tricks of five with your partner."
    ornament = ("AH", "JD", "JH")

    def how_to_play(self, rules: EuchreRules) -> Iterable[str]:
        yield (
            "Partners sit opposite. Each has five cards, from a pack of nines to aces. One team, "
            "the makers, chooses trumps: a suit that beats all others. It must take three tricks."
        )
        yield (
            "The jack of trumps, the right bower, is the highest card. Next is the other jack of "
            "its colour, the left bower, which is a trump in every way. Then come ace, king, "
            "queen, ten and nine."
        )
        yield (
            "One card is turned up. In turn, pass or order it up: its suit is then trumps, and "
            "the dealer takes it and discards another card, face down."
        )
        yield (
            "If all pass, it is turned down, and each may call any other suit. The dealer, who "
            "is last, is stuck and must call one."
            if rules.stick_the_dealer
            else "If all pass, it is turned down, and each may call any other suit. If all pass "
            "again, nobody scores and the next player deals."
        )
        yield "Whoever chooses trumps may go alone. Their partner then sits out."
        yield (
            "A trick is one card from each player. The first on the dealer’s left leads, and you "
            "must follow with that suit if you can. The highest trump takes the trick, or else "
            "the highest card of the suit led. Its winner leads next."
        )
        yield (
            "Makers score 1 for three or four tricks, 2 for all five, and 4 for all five alone. "
            "With fewer than three they are euchred, and the others score 2. The first team to "
            f"{rules.target} wins."
        )

    def prompt(self, view: EuchreView) -> str:
        if view.is_discarding and view.sitting_out == view.dealer:
            return "You will sit out, so discard any card."
        if view.is_discarding:
            return "Discard a card."
        if view.trumps:
            return super().prompt(view)
        if not view.is_turned_down:
            return f"Make {suit_name(view.upcard.suit)} trumps, or pass?"
        return "Call trumps, or pass?" if PASS in view.legal_moves else "You must call trumps."

    def offered(self, view: EuchreView) -> Sequence[Move]:
        return view.legal_moves if view.trumps else [*dict.fromkeys([*view.legal_moves, PASS])]

    def advice(self, view: EuchreView, move: Move) -> str:
        if isinstance(move, Card) and view.is_discarding:
            return f"discard the {self.card_name(view, move)}"
        if move == ORDER and view.turn == view.dealer:
            return "pick it up"
        if move == ORDER_ALONE and view.turn == view.dealer:
            return "pick it up and go alone"
        return super().advice(view, move)

    def card_name(self, view: EuchreView, card: Card) -> str:
        if card is LEFT_BOWER.get(view.trumps):
            return f"{card.name} (the left bower, a trump)"
        if card is RIGHT_BOWER.get(view.trumps):
            return f"{card.name} (the right bower)"
        return card.name

    def piles(self, view: EuchreView) -> Sequence[Pile]:
        label = "Turned down" if view.is_turned_down else "Picked up" if view.trumps else "Upcard"
        return [Pile(label, [view.upcard])]

    def facts(self, view: EuchreView, names: Sequence[str]) -> Sequence[str]:
        dealt = f"{names[view.dealer]} dealt"
        if view.maker is None or view.trumps is None:
            return [dealt]
        made = f"{names[view.maker]} made {suit_name(view.trumps)} trumps"
        if view.sitting_out is None:
            return [made, dealt]
        return [made, f"{names[view.sitting_out]} sat out", dealt]

    def tally(self, view: EuchreView, seat: int) -> str:
        if view.trumps:
            return _tally(view, seat)
        has_passed = (seat - view.dealer - 1) % SEATS < view.passes % SEATS
        return "passed" if has_passed else "dealer" if seat == view.dealer else "to bid"

    def result_tally(self, view: EuchreView, seat: int) -> str:
        account = view.accounts[-1]
        return _tally(account, seat) if account.trumps else "passed"

    def outcome(self, view: EuchreView, names: Sequence[str]) -> str:
        account = view.accounts[-1]
        if account.maker is None or account.trumps is None:
            return "Everyone passed twice, so nobody scores."
        name, suit, tricks = names[account.maker], suit_name(account.trumps), account.makers_tricks
        if tricks < NEEDED:
            return f"{name} made {suit} trumps, and got euchred."
        if account.alone:
            return f"{name} went alone in {suit}, and took {tricks} tricks."
        return f"{name} made {suit} trumps, and the team took {tricks} tricks."

    def lines(self, rules: EuchreRules, account: EuchreAccount) -> Iterable[Line]:
        if account.maker is None or account.trumps is None:
            yield Line("Trumps", (Cell("passed"),) * SEATS)
            return
        seats, team, suit = range(SEATS), account.maker % 2, suit_name(account.trumps)
        made = Cell(f"{suit}, alone" if account.alone else suit)
        yield Line("Trumps", tuple(made if n % 2 == team else Cell() for n in seats))
        yield Line("Tricks", tuple(Cell(str(sum(account.tricks_won[n % 2 :: 2]))) for n in seats))
        label = _SCORED_FOR[makers_points(account.makers_tricks, account.alone)]
        yield Line(label, tuple(Cell("", points or None) for points in account.points))


_SCORED_FOR = {-2: "Euchre", 1: "Made it", 2: "All five", 4: "Five alone"}


def _tally(deal: EuchreView | EuchreAccount, seat: int) -> str:
    tricks = counted(deal.tricks_won[seat], "trick").replace(" ", "\N{NO-BREAK SPACE}")
    if seat == deal.maker:
        return f"alone, {tricks}" if deal.alone else f"maker, {tricks}"
    return "sitting out" if seat == sitting_out(deal.maker, deal.alone) else tricks


class Euchre(StrictTrickGame):
    """A match of Euchre. A move is a bid, which is an ``Action``, or a card to discard or play."""

    name = "euchre"
    Rules = EuchreRules
    rules: EuchreRules
    View = EuchreView
    words = EuchreWords()
    actions = (PASS, ORDER, ORDER_ALONE, *CALLS)
    partners_at = (SEATS,)
    hand_size = TRICKS

    _upcard: Card
    _passes: int
    _trumps: Suit | None = None
    _alone: bool
    _discard: Card | None = None
    _accounts: tuple[EuchreAccount, ...]

    def _discard_for(self, seat: int | None) -> Card | None:
        return self._discard if seat == self._dealer else None

    @property
    def _pack(self) -> tuple[Card, ...]:
        return PACK

    @property
    def _bidder(self) -> int:
        """The first seat that has not passed."""
        return (self._dealer + 1 + self._passes) % SEATS

    @property
    def _maker(self) -> int | None:
        return self._bidder if self._trumps else None

    @property
    def _sitting_out(self) -> Collection[int]:
        return (partner_of(self._bidder),) if self._alone else ()

    @property
    def _is_picked_up(self) -> bool:
        return self._trumps is self._upcard.suit

    @property
    def _is_discarding(self) -> bool:
        return len(self._hands[self._dealer]) > TRICKS

    def _suit_of(self, card: Card) -> Suit:
        return suit_of(card, self._trumps)

    def _height(self, card: Card) -> int:
        return height(card, self._trumps)

    def _sorted(self, cards: Iterable[Card]) -> list[Card]:
        """Trumps come last, and the bowers last of those."""
        trumps, by_suit = self._trumps, super()._sorted(cards)
        return sorted(by_suit, key=lambda c: suit_of(c, trumps) is trumps and height(c, trumps))

    def _start_match(self) -> None:
        self._accounts = ()
        super()._start_match()

    def _start_deal(self) -> None:
        self._passes, self._trumps, self._alone, self._discard = 0, None, False, None
        super()._start_deal()

    def _turn_up(self, rest: list[Card]) -> None:
        self._upcard = rest[-1]

    def _options(self) -> Iterable[Move]:
        if self._trumps:
            return super()._options()
        if self._passes < SEATS:
            return PASS, ORDER, ORDER_ALONE
        calls = [call for call in CALLS if call.suit is not self._upcard.suit]
        is_stuck = self.rules.stick_the_dealer and self._passes == LAST_CALL
        return calls if is_stuck else [PASS, *calls]

    def _limits(self, hand: list[Card]) -> Iterable[Limit]:
        if self._is_discarding:
            others = [card for card in hand if card is not self._upcard]
            yield Limit(others, "You must keep the upcard, and discard another card.")
        for cards, reason in super()._limits(hand):
            left = LEFT_BOWER[self._trumps]
            if cards == [left]:
                yield Limit(cards, f"You must follow suit: your {left.name} is a trump.")
            elif left in hand and cards and cards[0].suit is left.suit and left not in cards:
                yield Limit(cards, f"{reason} The {left.name} is a trump, so it does not count.")
            else:
                yield Limit(cards, reason)

    def _why_not(self, move: object) -> str:
        suit = suit_name(self._upcard.suit)
        if self._trumps:
            return super()._why_not(move)
        if self._passes < SEATS:
            return f"You must pass, or order up the {self._upcard.name} to make {suit} trumps."
        if move == PASS:
            return "You must call a suit: everyone else has passed, and the dealer is stuck."
        if move in self.actions:
            return f"You cannot make {suit} trumps: that suit was turned down."
        return "You must call a suit or pass." if PASS in self._options() else self._why_not(PASS)

    def _apply(self, move: Card | Action) -> None:
        if move == PASS:
            self._pass()
        elif isinstance(move, Action):
            self._make_trumps(move)
        elif self._is_discarding:
            self._hands[self._turn].remove(move)
            self._discard = move
            self._tell(self._turn, "{name} discarded.", "You discarded the {card}.", card=move.name)
            self._turn = self._left_of(self._dealer)
        else:
            super()._apply(move)

    def _pass(self) -> None:
        self._passes += 1
        if self._passes == SEATS:
            self._tell(self._turn, "{name} turned down the {card}.", card=self._upcard.name)
        else:
            self._tell(self._turn, "{name} passed.")
        self._turn = self._bidder
        if self._passes > LAST_CALL:
            self._last_trick = None
            self._end_deal(self._score_deal())

    def _make_trumps(self, bid: Action) -> None:
        self._trumps, self._alone = bid.suit or self._upcard.suit, is_alone(bid)
        how = "call" if bid.suit else "pick" if self._turn == self._dealer else "order"
        blanks = {"card": self._upcard.name, "suit": suit_name(self._trumps)}
        self._tell(self._turn, _MADE[how, self._alone], **blanks)
        if self._is_picked_up:
            self._hands[self._dealer].append(self._upcard)
        self._hands = [*map(self._sorted, self._hands)]
        self._turn = self._dealer if self._is_picked_up else self._left_of(self._dealer)

    def _score_deal(self) -> Row:
        deal = EuchreAccount(self._upcard, self._maker, self._trumps, self._alone, self._tricks_won)
        self._accounts += (deal,)
        return deal.points

    def _in_the_open(self) -> Iterable[Card]:
        return [*super()._in_the_open(), *([] if self._is_picked_up else [self._upcard])]

    def _must_hold(self, seat: int) -> Collection[Card]:
        is_held = seat == self._dealer and self._upcard not in self._in_the_open()
        return [self._upcard] if is_held else []

    def _recall(self, view: EuchreView) -> Iterable[Card]:
        self._discard = view.discard
        return [view.discard] if view.discard else []

    def _check_cards(self, held: list[list[Card]]) -> None:
        if tuple(account.points for account in self._accounts) != self._deal_scores:
            raise ValueError("The accounts do not lead to the scores")
        if not 0 <= self._passes <= LAST_CALL:
            raise ValueError("Each seat bids at most twice")
        if self._trumps and self._is_picked_up != (self._passes < SEATS):
            raise ValueError("Those trumps could not have been made in that round")
        if not self._trumps and (self._alone or self._plays() or self._turn != self._bidder):
            raise ValueError("The bidding has not ended")
        if self._is_discarding:
            if not self._is_picked_up or self._plays() or self._turn != self._dealer:
                raise ValueError("The dealer discards straight after picking up")
            held = [hand[1:] if seat == self._dealer else hand for seat, hand in enumerate(held)]
        elif self._turn in self._sitting_out:
            raise ValueError("The seat to move is sitting out")
        super()._check_cards(held)


_MADE = {
    ("order", False): "{name} ordered up the {card}.",
    ("order", True): "{name} ordered up the {card}, and went alone.",
    ("pick", False): "{name} picked up the {card}.",
    ("pick", True): "{name} picked up the {card}, and went alone.",
    ("call", False): "{name} called {suit}.",
    ("call", True): "{name} called {suit}, and went alone.",
}
