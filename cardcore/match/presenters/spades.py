"""Spades on a page."""

from collections.abc import Iterable, Mapping, Sequence

from cardcore.games import Blind, Move, Spades, SpadesRules, SpadesView, TeamAccount
from cardcore.games.spades import LOSING_SCORE, NIL, partner_of
from cardcore.match.presenters.base import Facts, by_seat, clockwise, side_of
from cardcore.match.presenters.parts import (
    Cell,
    Choice,
    HouseRule,
    Line,
    Moment,
    Opening,
    Sheet,
    Side,
)
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form, RefusedError

_BLIND = {choice.value: choice for choice in Blind}
_BLIND_LABELS = {Blind.NIL: "Bid blind nil", Blind.LOOK: "Look at my cards"}


class SpadesPresenter(TrickPresenter[SpadesView]):
    """Partners sit opposite, and score together."""

    game = Spades
    title = "Spades"
    tagline = "Bid your tricks with a partner, then take them."
    ornament = ("JS", "KS", "AS")
    ops: Mapping[str, str] = {"play": "card", "bid": "bid"}
    event_kinds = ("played", "bid", "looked")
    house_rules = (
        HouseRule("target", "Play to"),
        HouseRule("failed_nil_helps", "A failed nil’s tricks help the partner"),
        HouseRule("blind_nil", "Blind nil, for 200"),
        HouseRule("no_bag_penalty", "No penalty for bags"),
    )
    has_reviews = True

    def read_moves(self, op: str, argument: str, form: Form, view: SpadesView) -> Sequence[Move]:
        if op == "bid" and view.rules.blind_nil and argument in _BLIND:
            return [_BLIND[argument]]
        if op == "play" and view.is_bidding and view.hand:
            raise RefusedError("You must bid first: choose how many tricks you will take.")
        return super().read_moves(op, argument, form, view)

    def advice(self, view: SpadesView, moves: Sequence[Move], viewer: Viewer) -> str:
        [move] = moves
        if isinstance(move, Blind):
            return "bid blind nil" if move is Blind.NIL else "look before bidding"
        return f"bid {move or 'nil'}" if view.is_bidding else super().advice(view, moves, viewer)

    def events(
        self, before: SpadesView, moves: Sequence[Move], after: SpadesView
    ) -> Iterable[Facts]:
        [move] = moves
        if isinstance(move, Blind):
            return [("bid", "blind nil") if move is Blind.NIL else ("looked",)]
        return [("bid", move)] if isinstance(move, int) else super().events(before, moves, after)

    def tell(self, event: Event, view: SpadesView, viewer: Viewer) -> str:
        if event.kind == "looked":
            whose = "your" if event.seat == viewer.seat else "their"
            return f"{viewer.names[event.seat]} looked at {whose} cards."
        if event.kind == "bid":
            return f"{viewer.names[event.seat]} bid {event.details[0] or 'nil'}."
        return super().tell(event, view, viewer)

    def how_to_play(self, rules: SpadesRules) -> Sequence[str]:
        nil = "help" if rules.failed_nil_helps else "are bags, and do not help"
        bags = "Bags never cost anything." if rules.no_bag_penalty else "Ten bags cost 100."
        blind = " Bid before you see your cards, it is a blind nil: +200 or −200." * rules.blind_nil
        return (
            "Partners sit opposite. Each bids some tricks, and together they must take the sum.",
            "Follow suit if you can. Spades are trumps; aces are high. Lead no spade until one "
            "has been played, unless you hold nothing else.",
            "Making the bid scores 10 a trick, and 1 for each extra trick, a bag. Failing costs "
            f"10 a trick. {bags}",
            f"Nil is a bid to take none: +100 or −100.{blind} "
            f"A failed nil’s tricks {nil} the partner.",
            f"The first team to {rules.target} wins, and a team that is behind at −200 loses. "
            "Level scores play on.",
        )

    def prompt(self, view: SpadesView, viewer: Viewer) -> str:
        if Blind.NIL in view.legal_moves:
            return "Bid blind nil for 200, or look at your cards first?"
        if view.is_bidding:
            return "Your bid: how many tricks will you take?"
        return super().prompt(view, viewer)

    def tallies(self, moment: Moment[SpadesView]) -> Sequence[str]:
        view = moment.view
        if moment.shows_result and view.last_deal:
            account = view.accounts[-1]
            blind = account.blind if account else (False,) * len(view.bids)
            return [*map(_tally, view.last_deal.bids, blind, view.last_deal.tricks_won)]
        if view.is_bidding:
            bids = zip(view.bids, view.blind, strict=True)
            return ["to bid" if bid is None else f"bid {_bid(bid, blind)}" for bid, blind in bids]
        return [*map(_tally, view.bids, view.blind, view.tricks_won)]

    def say_table(self, moment: Moment[SpadesView]) -> str:
        if moment.view.is_bidding and not moment.shows_result:
            return by_seat(moment.viewer, self.tallies(moment))
        return super().say_table(moment)

    def facts(self, moment: Moment[SpadesView]) -> Sequence[str]:
        view, viewer = moment.view, moment.viewer
        if view.is_bidding:
            return ["Bidding"]
        sides = self.sides(viewer)
        labels = ["Us", "Them"]
        if viewer.seat is None:
            labels = [f"{viewer.whose(side.seat)} team" for side in sides]
        teams = [
            f"{name}: {_contract(view, s.seat)}" for name, s in zip(labels, sides, strict=True)
        ]
        return ["Spades broken" if view.spades_broken else "Spades unbroken", *teams]

    def choices(self, moment: Moment[SpadesView]) -> Sequence[Choice]:
        legal, marked = moment.view.legal_moves, moment.notice.marked
        if Blind.NIL in legal:
            return [
                Choice(f"bid:{choice.value}", label, label, choice.value in marked)
                for choice, label in _BLIND_LABELS.items()
            ]
        bids = [move for move in legal if isinstance(move, int)]
        return [
            Choice(f"bid:{bid}", f"{bid or 'Nil'}", f"Bid {bid or 'nil'}", str(bid) in marked)
            for bid in bids
        ]

    def partner_of(self, seat: int) -> int:
        return partner_of(seat)

    def sides(self, viewer: Viewer) -> Sequence[Side]:
        return [side_of(viewer, n, partner_of(n)) for n in clockwise(viewer)[:2]]

    def carried(self, view: SpadesView) -> Mapping[str, Sequence[int]]:
        return {} if view.rules.no_bag_penalty else {"Bags held": view.bags}

    def headline(self, view: SpadesView, viewer: Viewer) -> str:
        sides = self.sides(viewer)
        if view.is_over:
            [winner] = [side for side in sides if side.seat in view.winners]
            return f"{winner.name} win{'!' if viewer.seat in view.winners else '.'}"
        points, whom = view.deal_scores[-1], viewer.whom
        ours, theirs = (
            f"{points[n]:+} to {whom(n)} and {whom(partner_of(n))}" for _, n, _ in sides
        )
        return f"Deal over: {ours}, {theirs}."

    def why(self, view: SpadesView, viewer: Viewer) -> str:
        target = view.rules.target
        if view.is_over and max(view.scores) < target:
            [loser] = [side for side in self.sides(viewer) if side.seat not in view.winners]
            return f"{loser.name} fell to −{-LOSING_SCORE} or below, which ends the match."
        if view.is_over:
            return f"The higher score at {target} or more wins."
        is_level_at_an_end = max(view.scores) >= target or min(view.scores) <= LOSING_SCORE
        return "The scores are level, so play goes on." if is_level_at_an_end else ""

    def opening(self, view: SpadesView, viewer: Viewer) -> Opening:
        totals = [
            f"{name} bid {sum(bid or 0 for bid in view.bids[seat % 2 :: 2])}."
            for name, seat, _ in self.sides(viewer)
        ]
        bids = [f"bid {bid}" for bid in map(_bid, view.bids, view.blind)]
        return Opening("The bids", "Bid", " ".join(totals), bids)

    def lines(self, sheet: Sheet, deal: int, seats: Sequence[int]) -> Iterable[Line]:
        if not (account := sheet.accounts[deal - 1]):
            return
        bids, teams = (
            [*map(_bid, account.bids, account.blind)],
            [account.teams[n % 2] for n in seats],
        )
        for label, row in (("Bids", bids), ("Tricks", account.tricks_won)):
            yield Line(label, tuple(Cell(f"{row[n]} + {row[partner_of(n)]}") for n in seats))
        yield Line("Team bid", tuple(map(_contract_cell, teams)))
        yield Line("Nil", tuple(_nil_cell(account.teams[n % 2], n) for n in seats))
        yield Line("Bags", tuple(Cell("", team.bags or None) for team in teams))
        yield Line("Ten bags", tuple(Cell("", team.penalty or None) for team in teams))


def _bid(bid: int | None, is_blind: bool) -> str:
    return "blind nil" if is_blind else str(bid or "nil")


def _tally(bid: int | None, is_blind: bool, won: int) -> str:
    return f"{_bid(bid, is_blind)}, won {won}" if bid == NIL else f"won {won} of {bid}"


def _contract_cell(team: TeamAccount) -> Cell:
    if not team.bid:
        return Cell()
    return Cell(f"{'made' if team.tricks >= team.bid else 'failed'} {team.bid}", team.contract)


def _nil_cell(team: TeamAccount, first: int) -> Cell:
    """If both partners bid nil, that of seat ``first`` is told first."""
    nils = [points for points in (team.nils if first < 2 else team.nils[::-1]) if points]
    words = ", ".join("made" if points > 0 else "failed" for points in nils)
    return Cell(words, sum(nils) if nils else None)


def _contract(view: SpadesView, seat: int) -> str:
    """The tricks that count towards the team's bid, and that bid."""
    team = (seat, partner_of(seat))
    won = sum(view.tricks_won[n] for n in team if view.bids[n] or view.rules.failed_nil_helps)
    return f"{won} of {sum(view.bids[n] or 0 for n in team)}"
