"""Spades: two partnerships bid for tricks, with spades as trumps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardcore.cards import Card, Suit
from cardcore.games.game import Row
from cardcore.games.moves import Move
from cardcore.games.rules import Rules, check_number, check_switch
from cardcore.games.trickgame import TrickGame, TrickView
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL
from cardcore.orderings import ORDERINGS
from cardcore.stored import Snapshot, read, read_below, read_row

NIL = 0
NIL_BONUS = 100
BAG_LIMIT = 10
BAG_PENALTY = 100
LOSING_SCORE = -200
TEAMS = ((0, 2), (1, 3))


@dataclass(frozen=True)
class SpadesRules(Rules):
    """The score that wins, and whether a failed nil's tricks count for the partner."""

    target: int = 500
    failed_nil_helps: bool = False

    def __post_init__(self) -> None:
        check_number("The target", self.target, 1, 2000)
        check_switch("A failed nil helping the partner", self.failed_nil_helps)


class TeamScore(NamedTuple):
    """What a deal of Spades did to a team."""

    points: int
    bags: int  # carried into the next deal
    paid_for_bags: bool


def score_spades(
    bids: Sequence[int], tricks: Sequence[int], bags: int = 0, *, failed_nil_helps: bool = False
) -> TeamScore:
    """A team's score from its two bids, the tricks that each partner won, and its old bags."""
    nils = [won for bid, won in zip(bids, tricks, strict=True) if bid == NIL]
    wasted = 0 if failed_nil_helps else sum(nils)
    contract = sum(bids)
    over = sum(tricks) - wasted - contract
    new_bags = wasted + max(over, 0)
    penalties, bags = divmod(bags + new_bags, BAG_LIMIT)
    points = 10 * contract if over >= 0 else -10 * contract
    points += sum(-NIL_BONUS if won else NIL_BONUS for won in nils)
    return TeamScore(points + new_bags - BAG_PENALTY * penalties, bags, penalties > 0)


def spades_winners(scores: Row, target: int) -> tuple[int, ...]:
    """The team ahead, once it has reached the target or the other has sunk to -200."""
    ahead, behind = max(scores), min(scores)
    if ahead == behind or (ahead < target and behind > LOSING_SCORE):
        return ()
    return TEAMS[scores.index(ahead)]


class SpadesDeal(NamedTuple):
    """How a finished deal went, seat by seat."""

    bids: Row
    tricks_won: Row
    paid_for_bags: tuple[bool, ...]  # the same for both partners


@dataclass(frozen=True)
class SpadesView(TrickView):
    """A seat's view of Spades."""

    rules: SpadesRules
    is_bidding: bool
    bids: tuple[int | None, ...]  # None until made; 0 is nil
    bags: Row  # carried from earlier deals; the same for both partners
    spades_broken: bool
    last_deal: SpadesDeal | None


def partner_of(seat: int) -> int:
    """The seat opposite."""
    return (seat + 2) % SEATS


class Spades(TrickGame):
    """A match of Spades. A move is a bid, from 0 for nil, and then a card."""

    name = "spades"
    Rules = SpadesRules
    rules: SpadesRules
    ordering = ORDERINGS["spades"]
    trumps = Suit.SPADES
    guarded_suit = Suit.SPADES

    def view(self, seat: int) -> SpadesView:
        return SpadesView(
            **self._seen_by(seat),
            is_bidding=self._is_bidding,
            bids=tuple(self._bids),
            bags=self._bags * 2,
            spades_broken=self._broken,
            last_deal=self._last_deal,
        )

    @property
    def _is_bidding(self) -> bool:
        return None in self._bids

    def _start_match(self) -> None:
        self._bags: tuple[int, ...] = (0, 0)  # by team
        self._last_deal: SpadesDeal | None = None
        super()._start_match()

    def _start_deal(self) -> None:
        super()._start_deal()
        self._bids: list[int | None] = [None] * SEATS

    def _highest_bid(self) -> int:
        return TRICKS_IN_A_DEAL - (self._bids[partner_of(self._turn)] or 0)

    def _options(self) -> Iterable[Move]:
        return range(self._highest_bid() + 1) if self._is_bidding else super()._options()

    def _why_not(self, move: object) -> str:
        if not self._is_bidding:
            return super()._why_not(move)
        if type(move) is int and 0 <= move <= TRICKS_IN_A_DEAL:
            return f"A team may bid 13 in all, so you can bid at most {self._highest_bid()}."
        return "You must bid a whole number from 0 (nil) to 13."

    def _apply(self, move: Card | int) -> None:
        if isinstance(move, Card):
            super()._apply(move)
        else:
            self._bids[self._turn] = move
            self._turn = (self._turn + 1) % SEATS

    def _score_deal(self) -> Row:
        bids = tuple(bid for bid in self._bids if bid is not None)
        won = self._tricks_won()
        helps = self.rules.failed_nil_helps
        teams = [
            score_spades(bids[team::2], won[team::2], bags, failed_nil_helps=helps)
            for team, bags in enumerate(self._bags)
        ]
        self._bags = tuple(team.bags for team in teams)
        self._last_deal = SpadesDeal(bids, won, tuple(team.paid_for_bags for team in teams) * 2)
        return tuple(team.points for team in teams) * 2

    def _match_winners(self) -> tuple[int, ...]:
        return spades_winners(self.scores, self.rules.target)

    def _write_state(self) -> dict[str, Any]:
        last = self._last_deal
        return super()._write_state() | {
            "bids": list(self._bids),
            "bags": list(self._bags),
            "last_deal": last and {name: list(row) for name, row in last._asdict().items()},
        }

    def _read_state(self, snapshot: Snapshot) -> None:
        super()._read_state(snapshot)
        self._bids = [
            None if bid is None else read_below(TRICKS_IN_A_DEAL + 1, bid)
            for bid in read(list, snapshot["bids"])
        ]
        bags = read_row(int, len(TEAMS), snapshot["bags"])
        self._bags = tuple([read_below(BAG_LIMIT, count) for count in bags])
        self._last_deal = None
        if (last := snapshot["last_deal"]) is not None:
            self._last_deal = SpadesDeal(
                read_row(int, SEATS, last["bids"]),
                read_row(int, SEATS, last["tricks_won"]),
                read_row(bool, SEATS, last["paid_for_bags"]),
            )

    def _check_position(self) -> None:
        super()._check_position()
        waiting = [bid is None for bid in self._bids[self._turn :] + self._bids[: self._turn]]
        if len(waiting) != SEATS or waiting != sorted(waiting, reverse=True):
            raise ValueError("The bids were not made in turn")
        if self._is_bidding and (self._trick or self._tricks):
            raise ValueError("Cards were played before the bidding ended")
