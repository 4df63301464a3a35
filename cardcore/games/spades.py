"""Spades: two partnerships bid for tricks, with spades as trumps."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from cardcore.cards import Card, Suit
from cardcore.games.ledger import LedgerGame
from cardcore.games.moves import Move
from cardcore.games.rules import Rules, switch, target_score
from cardcore.games.state import BySeat, Row
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL, partner_of
from cardcore.games.views import TrickView
from cardcore.games.words import Cell, Line, TrickWords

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

    target: int = target_score(500, 2000)
    failed_nil_helps: bool = switch(
        "A failed nil’s tricks help the partner", "A failed nil helping the partner"
    )
    blind_nil: bool = switch("Blind nil, for 200", "Blind nil")
    no_bag_penalty: bool = switch("No penalty for bags", "Playing with no bag penalty")


class Blind(Enum):
    """With blind nil, the choice that a seat makes before it sees its cards."""

    NIL = "blind-nil"
    LOOK = "look"

    @property
    def code(self) -> str:
        return self.value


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
    paid_for_bags: BySeat[tuple[bool, ...]]  # the same for both partners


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


def bid_in_words(bid: int | None, is_blind: bool) -> str:
    return "blind nil" if is_blind else str(bid or "nil")


class SpadesWords(TrickWords[SpadesView]):
    """What players read of Spades."""

    title = "Spades"
    tagline = "Bid your tricks with a partner, then take them."
    ornament = ("JS", "KS", "AS")

    def how_to_play(self, rules: SpadesRules) -> Iterable[str]:
        yield "Partners sit opposite. Each bids some tricks, and together they must take the sum."
        yield (
            "Follow suit if you can. Spades are trumps; aces are high. Lead no spade until one "
            "has been played, unless you hold nothing else."
        )
        scoring = (
            "Making the bid scores 10 a trick, and 1 for each extra trick, a bag. Failing costs "
            "10 a trick.",
            "Bags never cost anything." if rules.no_bag_penalty else "Ten bags cost 100.",
        )
        yield " ".join(scoring)
        nil = (
            "Nil is a bid to take none: +100 or −100.",
            *["Bid before you see your cards, it is a blind nil: +200 or −200."] * rules.blind_nil,
            "A failed nil’s tricks help the partner."
            if rules.failed_nil_helps
            else "A failed nil’s tricks are bags, and do not help the partner.",
        )
        yield " ".join(nil)
        yield (
            f"The first team to {rules.target} wins, and a team that is behind at −200 loses. "
            "Level scores play on."
        )

    def prompt(self, view: SpadesView) -> str:
        if Blind.NIL in view.legal_moves:
            return "Bid blind nil for 200, or look at your cards first?"
        if view.is_bidding:
            return "Your bid: how many tricks will you take?"
        return super().prompt(view)

    def carried(self, view: SpadesView) -> Mapping[str, Sequence[int]]:
        return {} if view.rules.no_bag_penalty else {"Bags held": view.bags}

    def lines(self, rules: SpadesRules, account: SpadesAccount) -> Iterable[Line]:
        seats, teams = range(SEATS), account.teams * 2
        bids = [*map(bid_in_words, account.bids, account.blind)]
        for label, row in (("Bids", bids), ("Tricks", account.tricks_won)):
            yield Line(label, tuple(Cell(f"{row[n]} + {row[partner_of(n)]}") for n in seats))
        yield Line("Team bid", tuple(map(_contract_cell, teams)))
        yield Line("Nil", tuple(map(_nil_cell, teams, seats)))
        yield Line("Bags", tuple(Cell("", team.bags or None) for team in teams))
        yield Line("Ten bags", tuple(Cell("", team.penalty or None) for team in teams))


def _contract_cell(team: TeamAccount) -> Cell:
    if not team.bid:
        return Cell()
    note = f"made {team.bid}" if team.tricks >= team.bid else f"failed {team.bid}"
    return Cell(note, team.contract)


def _nil_cell(team: TeamAccount, first: int) -> Cell:
    """If both partners bid nil, that of seat ``first`` is told first."""
    nils = [points for points in (team.nils if first < 2 else team.nils[::-1]) if points]
    words = ", ".join("made" if points > 0 else "failed" for points in nils)
    return Cell(words, sum(nils) if nils else None)


class Spades(LedgerGame[SpadesAccount]):
    """A match of Spades. A move is a bid, from 0 for nil, and then a card.

    With blind nil, a ``Blind`` comes first, and a seat sees no cards until it has made that move.
    """

    name = "spades"
    Rules = SpadesRules
    rules: SpadesRules
    View = SpadesView
    words = SpadesWords()
    actions = (*range(TRICKS_IN_A_DEAL + 1), *Blind)
    partners_at = (SEATS,)
    trumps = Suit.SPADES
    guarded_suit = Suit.SPADES

    _bids: BySeat[list[int | None]]
    _blind: BySeat[tuple[bool, ...]] = (False,) * SEATS
    _has_looked: bool = False  # the seat to bid has turned down a blind nil
    _bags: tuple[int, ...]  # by team
    _last_deal: SpadesDeal | None

    def _hand_for(self, seat: int | None) -> list[Card]:
        return [] if seat is None or self._is_face_down(seat) else self._hands[seat]

    def _bags_for(self, seat: int | None) -> Row:
        return self._bags * 2

    @property
    def _spades_broken(self) -> bool:
        return self._broken

    @property
    def _is_bidding(self) -> bool:
        return None in self._bids

    def _is_face_down(self, seat: int) -> bool:
        has_looked = seat == self._turn and self._has_looked
        return self.rules.blind_nil and self._bids[seat] is None and not has_looked

    def _start_match(self) -> None:
        self._bags, self._last_deal = (0, 0), None
        super()._start_match()

    def _start_deal(self) -> None:
        super()._start_deal()
        self._bids, self._blind = [None] * SEATS, (False,) * SEATS

    def _recall(self, view: SpadesView) -> Iterable[Card]:
        self._bags = view.bags[: len(TEAMS)]
        is_to_bid = view.is_bidding and view.seat == view.turn
        self._has_looked = view.rules.blind_nil and is_to_bid and bool(view.hand)
        return super()._recall(view)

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
            if move is Blind.NIL:
                self._blind = tuple(was or n == self._turn for n, was in enumerate(self._blind))
            self._has_looked = False
            self._turn = (self._turn + 1) % SEATS

    def _score_deal(self) -> Row:
        bids = tuple(bid for bid in self._bids if bid is not None)
        won = self._tricks_won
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

    def _check_position(self) -> None:
        if len(self._bags) != len(TEAMS) or not set(self._bags) <= set(range(BAG_LIMIT)):
            raise ValueError("A team carries fewer than ten bags")
        if not set(self._bids) <= {None, *range(TRICKS_IN_A_DEAL + 1)}:
            raise ValueError("A bid is from 0 to 13")
        super()._check_position()
        waiting = [bid is None for bid in self._bids[self._turn :] + self._bids[: self._turn]]
        if waiting != sorted(waiting, reverse=True):
            raise ValueError("The bids were not made in turn")
        if any(blind and bid != NIL for blind, bid in zip(self._blind, self._bids, strict=True)):
            raise ValueError("Only a nil can be blind")
        if self._is_bidding and (self._trick or self._tricks):
            raise ValueError("Cards were played before the bidding ended")
