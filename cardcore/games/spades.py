"""Spades: two partnerships bid for tricks, with spades as trumps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardcore.cards import Card, Suit
from cardcore.games.game import Row
from cardcore.games.ledger import LedgerGame
from cardcore.games.moves import Blind, Move
from cardcore.games.rules import Rules, check_number, check_switch
from cardcore.games.trickgame import TrickView
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL
from cardcore.orderings import ORDERINGS
from cardcore.snapshots import Snapshot, read, read_below, read_row

NIL = 0
NIL_BONUS = 100
BLIND_NIL_BONUS = 200
BAG_LIMIT = 10
BAG_PENALTY = 100
LOSING_SCORE = -200
TEAMS = ((0, 2), (1, 3))


@dataclass(frozen=True)
class SpadesRules(Rules):
    """The score that wins, and some common variations."""

    target: int = 500
    failed_nil_helps: bool = False  # its tricks count towards the partner's bid
    blind_nil: bool = False  # a nil bid before the cards are seen counts double
    no_bag_penalty: bool = False

    def __post_init__(self) -> None:
        check_number("The target", self.target, 1, 2000)
        check_switch("A failed nil helping the partner", self.failed_nil_helps)
        check_switch("Blind nil", self.blind_nil)
        check_switch("Playing with no bag penalty", self.no_bag_penalty)


class TeamAccount(NamedTuple):
    """What a deal did to a team. ``contract``, ``nils``, ``bags`` and ``penalty`` are points."""

    bid: int  # the partners' together
    tricks: int  # those that count towards it
    contract: int  # ten for each trick bid: won if it was made, and lost if not
    nils: tuple[int, ...]  # for each partner: won, lost, or 0 if it bid no nil
    bags: int  # taken in this deal, at a point each
    penalty: int  # 0, or 100 lost for every ten bags
    bags_carried: int  # into the next deal

    @property
    def points(self) -> int:
        """The team's score for the deal."""
        return self.contract + sum(self.nils) + self.bags + self.penalty


class SpadesAccount(NamedTuple):
    """What each seat bid and won in a finished deal, and what that did to each team."""

    bids: Row
    blind: tuple[bool, ...]  # whose bid was a blind nil
    tricks_won: Row
    teams: tuple[TeamAccount, ...]  # seats 0 and 2, then seats 1 and 3


def score_spades(
    rules: SpadesRules,
    bids: Sequence[int],
    tricks: Sequence[int],
    bags: int = 0,
    blind: Sequence[bool] = (False, False),
) -> TeamAccount:
    """A team's account from each partner's bid and tricks, and from its old bags."""
    nils, wasted = [], 0
    for bid, won, is_blind in zip(bids, tricks, blind, strict=True):
        stake = 0 if bid != NIL else BLIND_NIL_BONUS if is_blind else NIL_BONUS
        nils.append(-stake if won else stake)
        wasted += won if bid == NIL and not rules.failed_nil_helps else 0
    bid, counted = sum(bids), sum(tricks) - wasted
    contract = 10 * bid if counted >= bid else -10 * bid
    new_bags = wasted + max(counted - bid, 0)
    tens, carried = (0, 0) if rules.no_bag_penalty else divmod(bags + new_bags, BAG_LIMIT)
    return TeamAccount(bid, counted, contract, tuple(nils), new_bags, -BAG_PENALTY * tens, carried)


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
    accounts: tuple[SpadesAccount | None, ...] = ()  # by finished deal; None if it is not known
    blind: tuple[bool, ...] = (False,) * SEATS  # whose bid is a blind nil


def partner_of(seat: int) -> int:
    """The seat opposite."""
    return (seat + 2) % SEATS


class Spades(LedgerGame[SpadesAccount]):
    """A match of Spades. A move is a bid, from 0 for nil, and then a card.

    With blind nil, a ``Blind`` comes first, and a seat sees no cards until it has made that move.
    """

    name = "spades"
    Rules = SpadesRules
    rules: SpadesRules
    ordering = ORDERINGS["spades"]
    trumps = Suit.SPADES
    guarded_suit = Suit.SPADES

    def view(self, seat: int) -> SpadesView:
        seen = self._seen_by(seat)
        if self._is_face_down(seat):
            seen["hand"] = ()
        return SpadesView(
            **seen,
            is_bidding=self._is_bidding,
            bids=tuple(self._bids),
            bags=self._bags * 2,
            spades_broken=self._broken,
            last_deal=self._last_deal,
            blind=tuple(self._blind),
        )

    @property
    def _is_bidding(self) -> bool:
        return None in self._bids

    def _is_face_down(self, seat: int) -> bool:
        has_looked = seat == self._turn and self._has_looked
        return self.rules.blind_nil and self._bids[seat] is None and not has_looked

    def _start_match(self) -> None:
        self._bags: tuple[int, ...] = (0, 0)  # by team
        self._last_deal: SpadesDeal | None = None
        super()._start_match()

    def _start_deal(self) -> None:
        super()._start_deal()
        self._bids: list[int | None] = [None] * SEATS
        self._blind = [False] * SEATS
        self._has_looked = False  # the seat to bid has turned down a blind nil

    def _highest_bid(self) -> int:
        return TRICKS_IN_A_DEAL - (self._bids[partner_of(self._turn)] or 0)

    def _options(self) -> Iterable[Move]:
        if self._is_face_down(self._turn):
            return Blind
        return range(self._highest_bid() + 1) if self._is_bidding else super()._options()

    def _why_not(self, move: object) -> str:
        if not self._is_bidding:
            return super()._why_not(move)
        if self._is_face_down(self._turn):
            return "You must bid blind nil or look at your cards."
        if move is Blind.NIL and self.rules.blind_nil:
            return "You have seen your cards, so you cannot bid blind nil."
        if type(move) is int and 0 <= move <= TRICKS_IN_A_DEAL:
            return f"A team may bid 13 in all, so you can bid at most {self._highest_bid()}."
        return "You must bid a whole number from 0 (nil) to 13."

    def _apply(self, move: Card | int | Blind) -> None:
        if isinstance(move, Card):
            super()._apply(move)
        elif move is Blind.LOOK:
            self._has_looked = True
        else:
            self._bids[self._turn] = NIL if move is Blind.NIL else move
            self._blind[self._turn] = move is Blind.NIL
            self._has_looked = False
            self._turn = (self._turn + 1) % SEATS

    def _score_deal(self) -> Row:
        bids = tuple(bid for bid in self._bids if bid is not None)
        won = self._tricks_won()
        teams = self._enter(*bids, *won, *map(int, self._blind), *self._bags).teams
        self._bags = tuple(team.bags_carried for team in teams)
        self._last_deal = SpadesDeal(bids, won, tuple(team.penalty < 0 for team in teams) * 2)
        return tuple(team.points for team in teams) * 2

    @staticmethod
    def _read_account(numbers: Row, rules: SpadesRules) -> SpadesAccount:
        bids, won, flags, bags = (numbers[at : at + SEATS] for at in range(0, 4 * SEATS, SEATS))
        if len(bags) != len(TEAMS) or sum(won) != TRICKS_IN_A_DEAL or min(numbers) < 0:
            raise ValueError("A deal has four bids and thirteen tricks")
        blind = tuple(map(bool, flags))
        teams = (
            score_spades(rules, bids[team::2], won[team::2], carried, blind[team::2])
            for team, carried in enumerate(bags)
        )
        return SpadesAccount(bids, blind, won, tuple(teams))

    def _match_winners(self) -> tuple[int, ...]:
        return spades_winners(self.scores, self.rules.target)

    def _write_state(self) -> dict[str, Any]:
        last = self._last_deal
        return super()._write_state() | {
            "bids": list(self._bids),
            "blind": list(self._blind),
            "has_looked": self._has_looked,
            "bags": list(self._bags),
            "last_deal": last and {name: list(row) for name, row in last._asdict().items()},
        }

    def _read_state(self, snapshot: Snapshot) -> None:
        super()._read_state(snapshot)
        self._bids = [
            None if bid is None else read_below(TRICKS_IN_A_DEAL + 1, bid)
            for bid in read(list, snapshot["bids"])
        ]
        self._blind = list(read_row(bool, SEATS, snapshot.get("blind", [False] * SEATS)))
        self._has_looked = read(bool, snapshot.get("has_looked", False))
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
        if any(blind and bid != NIL for blind, bid in zip(self._blind, self._bids, strict=True)):
            raise ValueError("Only a nil can be blind")
        if self._is_bidding and (self._trick or self._tricks):
            raise ValueError("Cards were played before the bidding ended")
