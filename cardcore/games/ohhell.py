"""Oh Hell: everyone bids for themselves, and must take exactly that many tricks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, Card, Suit
from cardcore.games.moves import Move
from cardcore.games.rules import Rules, number, player_count, switch
from cardcore.games.state import BySeat, Row, Seat
from cardcore.games.trickgame import StrictTrickGame
from cardcore.games.views import TrickView
from cardcore.games.words import Cell, Line, TrickWords
from cardcore.wording import counted, listed

BONUS = 10  # for an exact bid
_FEWEST_PLAYERS = 3


def most_cards(players: int) -> int:
    """The largest hand that leaves a card to turn up."""
    return (len(ALL_CARDS) - 1) // players


@dataclass(frozen=True)
class OhHellRules(Rules):
    """The size of the table and of the hands, and whether the dealer's bid is limited."""

    players: int = player_count(4, _FEWEST_PLAYERS, 7)
    cards: int = number(
        7, 1, most_cards(_FEWEST_PLAYERS), "Deals, and cards in the first", "The number of cards"
    )
    and_back: bool = switch("Down to one card, and back up", "Going back up")
    hook: bool = switch("The bids must not add up to the tricks", "The hook", default=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.cards > most_cards(self.players):
            raise ValueError(
                f"{self.players} players can have at most {most_cards(self.players)} cards each, "
                "because the pack has 52 and one is turned up for trumps."
            )

    @property
    def deals(self) -> int:
        """In the whole match."""
        return 2 * self.cards - 1 if self.and_back else self.cards

    def cards_in(self, deal: int) -> int:
        """The size of each hand in that deal, from 1."""
        return abs(self.cards - deal) + 1


class OhHellAccount(NamedTuple):
    """What each seat bid and won in a finished deal."""

    bids: Row
    tricks_won: Row

    @property
    def bonuses(self) -> Row:
        return tuple(BONUS * (bid == won) for bid, won in zip(*self, strict=True))

    @property
    def points(self) -> Row:
        return tuple(map(sum, zip(self.tricks_won, self.bonuses, strict=True)))


@dataclass(frozen=True)
class OhHellView(TrickView):
    """A seat's view of Oh Hell."""

    rules: OhHellRules
    dealer: int
    upcard: Card  # nobody holds it
    trumps: Suit
    tricks_in_deal: int
    is_bidding: bool
    bids: tuple[int | None, ...]  # None until made
    barred_bid: int | None  # the one that the dealer may not make, while the dealer is to bid
    accounts: tuple[OhHellAccount, ...]  # by finished deal


def _why_barred(bid: int, tricks: int) -> str:
    return f"As dealer you may not bid {bid}: the bids must not add up to {tricks}."


def _balance(view: OhHellView) -> str:
    """How the bids stand to the tricks."""
    bid, tricks = sum(filter(None, view.bids)), view.tricks_in_deal
    if set(view.bids) == {None}:
        return f"{counted(tricks, 'trick')} to bid for"
    if bid > tricks:
        return f"Overbid by {counted(bid - tricks, 'trick')}"
    if view.is_bidding:
        return f"{bid} of {counted(tricks, 'trick')} bid so far"
    if bid < tricks:
        return f"Underbid by {counted(tricks - bid, 'trick')}"
    return "Bids equal tricks"


class OhHellWords(TrickWords[OhHellView]):
    """What players read of Oh Hell."""

    title = "Oh Hell"
    tagline = "Say how many tricks you will take, then take exactly that."
    ornament = ("2C", "AH", "KS")

    def how_to_play(self, rules: OhHellRules) -> Iterable[str]:
        yield (
            "After the deal, a card is turned up. Its suit is trumps, and beats all others. From "
            "the dealer’s left, each player bids how many tricks they will take. You may bid 0."
        )
        if rules.hook:
            yield (
                "The dealer bids last, and may not make the bids add up to the number of tricks. "
                "So someone must miss."
            )
        yield (
            "A trick is one card from each player. The first on the dealer’s left leads, and you "
            "must follow with that suit if you can. The highest trump wins, or else the highest "
            "card of the suit led, and leads next. Aces are high."
        )
        yield f"Each trick scores 1. Taking exactly your bid scores {BONUS} more."
        yield (
            "When the table is overbid, more tricks are bid than there are, and you must fight for "
            "yours. When it is underbid, someone will get tricks that they do not want."
        )
        if rules.cards == 1:
            yield "There is one deal, of one card each."
        elif rules.and_back:
            yield f"The hands shrink from {rules.cards} cards to one, and grow back again."
        else:
            yield f"The hands shrink from {rules.cards} cards to one."
        yield "After the last deal the highest total wins, and a tie shares the win."

    def prompt(self, view: OhHellView) -> str:
        if view.barred_bid is not None:
            return _why_barred(view.barred_bid, view.tricks_in_deal)
        if view.is_bidding:
            return "Your bid: exactly how many tricks will you take?"
        return super().prompt(view)

    def offered(self, view: OhHellView) -> Sequence[Move]:
        return range(view.tricks_in_deal + 1) if view.is_bidding else view.legal_moves

    def facts(self, view: OhHellView, names: Sequence[str]) -> Sequence[str]:
        return [f"{view.trumps.name.title()} are trumps", _balance(view)]

    def tally(self, view: OhHellView, seat: int) -> str:
        if (bid := view.bids[seat]) is None:
            return "dealer" if seat == view.dealer else "to bid"
        return f"bid {bid}" if view.is_bidding else f"bid {bid}, won {view.tricks_won[seat]}"

    def result_tally(self, view: OhHellView, seat: int) -> str:
        bids, won = view.accounts[-1]
        return f"bid {bids[seat]}, won {won[seat]}"

    def outcome(self, view: OhHellView, names: Sequence[str]) -> str:
        bonuses = view.accounts[-1].bonuses
        seats = [(view.seat + step) % len(names) for step in range(len(names))]
        exact = [names[seat] for seat in seats if bonuses[seat]]
        missed = [names[seat] for seat in seats if not bonuses[seat]]
        if not (exact and missed):
            return "Everyone bid exactly." if exact else "Nobody bid exactly."
        if len(exact) > len(missed) + 2:
            return f"{listed(missed)} missed, and the rest bid exactly."
        return f"{listed(exact)} bid exactly."

    def lines(self, rules: OhHellRules, account: OhHellAccount) -> Iterable[Line]:
        yield Line("Bid", tuple(Cell(str(bid)) for bid in account.bids))
        yield Line(
            "Tricks", tuple(Cell("", won) if won else Cell("0") for won in account.tricks_won)
        )
        yield Line("Exact", tuple(Cell("", bonus or None) for bonus in account.bonuses))


class OhHell(StrictTrickGame):
    """A match of Oh Hell. A move is a bid, and then a card."""

    name = "ohhell"
    Rules = OhHellRules
    rules: OhHellRules
    View = OhHellView
    words = OhHellWords()
    actions = range(most_cards(_FEWEST_PLAYERS) + 1)

    _upcard: Card
    _bids: BySeat[list[int | None]]
    _accounts: tuple[OhHellAccount, ...]

    @property
    def _trumps(self) -> Suit:
        return self._upcard.suit

    @property
    def _kinds_of_deal(self) -> int:
        return self.rules.deals

    @property
    def _tricks_in_deal(self) -> int:
        return self.rules.cards_in(self._deal_number)

    @property
    def _is_bidding(self) -> bool:
        return None in self._bids

    @property
    def _barred_bid(self) -> int | None:
        if not (self.rules.hook and self._bids.count(None) == 1):
            return None
        left = self._tricks_in_deal - sum(filter(None, self._bids))
        return left if left >= 0 else None

    def _start_match(self) -> None:
        self._accounts = ()
        super()._start_match()

    def _start_deal(self) -> None:
        super()._start_deal()
        self._bids = [None] * self.players

    def _turn_up(self, rest: list[Card]) -> None:
        self._upcard = rest[-1]

    def _options(self) -> Iterable[Move]:
        if not self._is_bidding:
            return super()._options()
        barred = self._barred_bid
        return [bid for bid in range(self._tricks_in_deal + 1) if bid != barred]

    def _why_not(self, move: object) -> str:
        if not self._is_bidding:
            return super()._why_not(move)
        tricks = self._tricks_in_deal
        if isinstance(move, Card):
            return "You must bid first: choose how many tricks you will take."
        if type(move) is int and move == self._barred_bid:
            return _why_barred(move, tricks)
        return f"You must bid from 0 to {tricks}, as this deal has {counted(tricks, 'trick')}."

    def _apply(self, move: Card | int) -> None:
        if isinstance(move, Card):
            super()._apply(move)
        else:
            self._tell(self._turn, "{name} bid {bid}.", bid=move)
            self._bids[self._turn] = move
            self._turn = self._left_of(self._turn)

    def _score_deal(self) -> Row:
        account = OhHellAccount(tuple(bid or 0 for bid in self._bids), self._tricks_won)
        self._accounts += (account,)
        return account.points

    def _match_winners(self) -> tuple[Seat, ...]:
        if len(self._deal_scores) < self.rules.deals:
            return ()
        scores = self.scores
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def _in_the_open(self) -> Iterable[Card]:
        return [self._upcard, *super()._in_the_open()]

    def _check_position(self) -> None:
        if tuple(account.points for account in self._accounts) != self._deal_scores:
            raise ValueError("The scores are not those of the bids and tricks")
        if self._deal_number > self.rules.deals or self._winners != self._match_winners():
            raise ValueError("The match ends with its last deal")
        if not set(self._bids) <= {None, *range(self._tricks_in_deal + 1)}:
            raise ValueError("A bid is from 0 to the number of tricks")
        super()._check_position()
        if self._is_bidding:
            order = [(self._dealer + 1 + n) % self.players for n in range(self.players)]
            waiting = [seat for seat in order if self._bids[seat] is None]
            if self._plays() or waiting != order[order.index(self._turn) :]:
                raise ValueError("The bids were not made in turn, before the play")
