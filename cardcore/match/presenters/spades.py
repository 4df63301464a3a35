"""Spades on a page."""

from collections.abc import Iterable, Mapping, Sequence

from cardcore.games import Move, Spades, SpadesRules, SpadesView
from cardcore.games.spades import LOSING_SCORE, partner_of
from cardcore.games.tricks import TRICKS_IN_A_DEAL
from cardcore.match.presenters.base import Facts, clockwise
from cardcore.match.presenters.parts import Choice, HouseRule, Moment, Side
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.tables.events import Event, Voice
from cardcore.tables.forms import Form, RefusedError, whole_number


class SpadesPresenter(TrickPresenter[SpadesView]):
    """Partners sit opposite, and score together."""

    game = Spades
    title = "Spades"
    tagline = "Bid your tricks with a partner, then take them."
    ornament = ("JS", "KS", "AS")
    ops: Mapping[str, str] = {"play": "card", "bid": "bid"}
    event_kinds = ("played", "bid")
    house_rules = (
        HouseRule("target", "Play to"),
        HouseRule("failed_nil_helps", "A failed nil’s tricks help the partner"),
    )

    def read_moves(self, op: str, argument: str, form: Form, view: SpadesView) -> Sequence[Move]:
        if op == "bid":
            return [whole_number(argument, 0, TRICKS_IN_A_DEAL, "A bid")]
        if op == "play" and view.is_bidding:
            raise RefusedError("You must bid first: choose how many tricks you will take.")
        return super().read_moves(op, argument, form, view)

    def advice(self, view: SpadesView, moves: Sequence[Move], voice: Voice) -> str:
        return f"bid {moves[0] or 'nil'}" if view.is_bidding else super().advice(view, moves, voice)

    def events(
        self, before: SpadesView, moves: Sequence[Move], after: SpadesView
    ) -> Iterable[Facts]:
        [move] = moves
        return [("bid", move)] if isinstance(move, int) else super().events(before, moves, after)

    def tell(self, event: Event, view: SpadesView, voice: Voice) -> str:
        if event.kind == "bid":
            return f"{voice.names[event.seat]} bid {event.details[0] or 'nil'}."
        return super().tell(event, view, voice)

    def how_to_play(self, rules: SpadesRules) -> Sequence[str]:
        nil = "help" if rules.failed_nil_helps else "are bags, and do not help"
        return (
            "Partners sit opposite. Each bids some tricks, and together they must take the sum.",
            "Follow suit if you can. Spades are trumps; aces are high. Lead no spade until one "
            "has been played, unless you hold nothing else.",
            "Making the bid scores 10 a trick, and 1 for each extra trick, a bag. Failing costs "
            "10 a trick. Ten bags cost 100.",
            f"Nil is a bid to take none: +100 or −100. A failed nil’s tricks {nil} the partner.",
            f"The first team to {rules.target} wins, and a team that is behind at −200 loses. "
            "Level scores play on.",
        )

    def prompt(self, view: SpadesView, voice: Voice) -> str:
        if view.is_bidding:
            return "Your bid: how many tricks will you take?"
        return super().prompt(view, voice)

    def tallies(self, moment: Moment[SpadesView]) -> Sequence[str]:
        view = moment.view
        if view.is_bidding and not moment.shows_result:
            return ["to bid" if bid is None else f"bid {bid or 'nil'}" for bid in view.bids]
        deal = view.last_deal if moment.shows_result and view.last_deal else view
        return [
            f"won {won} of {bid}" if bid else f"nil, won {won}"
            for bid, won in zip(deal.bids, deal.tricks_won, strict=True)
        ]

    def facts(self, moment: Moment[SpadesView]) -> Sequence[str]:
        view, voice = moment.view, moment.voice
        if view.is_bidding:
            return ["Bidding"]
        sides = self.sides(voice)
        labels = [side.name for side in sides] if voice.seat is None else ("Your team", "Theirs")
        teams = [
            f"{name}: {_contract(view, s.seat)}" for name, s in zip(labels, sides, strict=True)
        ]
        return ["Spades broken" if view.spades_broken else "Spades unbroken", *teams]

    def choices(self, moment: Moment[SpadesView]) -> Sequence[Choice]:
        bids = [move for move in moment.view.legal_moves if isinstance(move, int)]
        marked = moment.notice.marked
        return [
            Choice(f"bid:{bid}", f"{bid or 'Nil'}", f"Bid {bid or 'nil'}", str(bid) in marked)
            for bid in bids
        ]

    def partner_of(self, seat: int) -> int:
        return partner_of(seat)

    def sides(self, voice: Voice) -> Sequence[Side]:
        names = voice.names
        return [Side(f"{names[n]} and {names[partner_of(n)]}", n) for n in clockwise(voice)[:2]]

    def carried(self, view: SpadesView) -> Mapping[str, Sequence[int]]:
        return {"Bags": view.bags}

    def headline(self, view: SpadesView, voice: Voice) -> str:
        sides = self.sides(voice)
        if view.is_over:
            [winner] = [side for side in sides if side.seat in view.winners]
            return f"{winner.name} win{'!' if voice.seat in view.winners else '.'}"
        points, whom = view.deal_scores[-1], voice.whom
        ours, theirs = (f"{points[n]:+} to {whom(n)} and {whom(partner_of(n))}" for _, n in sides)
        return f"Deal over: {ours}, {theirs}."

    def why(self, view: SpadesView, voice: Voice) -> str:
        target = view.rules.target
        if view.is_over and max(view.scores) < target:
            [loser] = [side for side in self.sides(voice) if side.seat not in view.winners]
            return f"{loser.name} fell to −{-LOSING_SCORE} or below, which ends the match."
        if view.is_over:
            return f"The higher score at {target} or more wins."
        is_level_at_an_end = max(view.scores) >= target or min(view.scores) <= LOSING_SCORE
        return "The scores are level, so play goes on." if is_level_at_an_end else ""

    def outcome(self, view: SpadesView, side: Side) -> str:
        deal, seats = view.last_deal, (side.seat, partner_of(side.seat))
        assert deal
        bids = " + ".join(str(deal.bids[seat] or "nil") for seat in seats)
        won = " + ".join(str(deal.tricks_won[seat]) for seat in seats)
        return f"bid {bids}, won {won}{'; ten bags cost 100' * deal.paid_for_bags[side.seat]}"


def _contract(view: SpadesView, seat: int) -> str:
    """The tricks that count towards the team's bid, and that bid."""
    team = (seat, partner_of(seat))
    won = sum(view.tricks_won[n] for n in team if view.bids[n] or view.rules.failed_nil_helps)
    return f"{won} of {sum(view.bids[n] or 0 for n in team)}"
