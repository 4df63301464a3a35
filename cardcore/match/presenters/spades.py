"""Spades on a page."""

from collections.abc import Iterable, Sequence

from cardcore.games import Blind, Move, SpadesView
from cardcore.games.spades import LOSING_SCORE, NIL, bid_in_words
from cardcore.games.tricks import TRICKS_IN_A_DEAL, partner_of
from cardcore.match.presenters.base import Facts, by_seat
from cardcore.match.presenters.parts import Choice, Moment, Opening
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form, RefusedError, whole_number

_BLIND = {choice.value: choice for choice in Blind}
_BLIND_LABELS = {Blind.NIL: "Bid blind nil", Blind.LOOK: "Look at my cards"}


class SpadesPresenter(TrickPresenter[SpadesView]):
    """Partners sit opposite, and score together."""

    def read_moves(self, op: str, argument: str, form: Form, view: SpadesView) -> Sequence[Move]:
        if op == "bid" and view.rules.blind_nil and argument in _BLIND:
            return [_BLIND[argument]]
        if op == "bid":
            return [whole_number(argument, 0, TRICKS_IN_A_DEAL, "A bid")]
        moves = super().read_moves(op, argument, form, view)
        if view.is_bidding and moves[0] in view.hand:
            raise RefusedError("You must bid first: choose how many tricks you will take.")
        return moves

    def noun(self, moves: Sequence[Move]) -> str:
        return "bid" if isinstance(moves[0], Blind) else super().noun(moves)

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
        if event.kind == "looked" and event.seat == viewer.seat:
            return "You looked at your cards."
        if event.kind == "looked":
            return f"{viewer.names[event.seat]} looked at their cards."
        if event.kind == "bid":
            return f"{viewer.names[event.seat]} bid {event.details[0] or 'nil'}."
        return super().tell(event, view, viewer)

    def tallies(self, moment: Moment[SpadesView]) -> Sequence[str]:
        view = moment.view
        if moment.shows_result and view.last_deal:
            account = view.accounts[-1]
            blind = account.blind if account else (False,) * len(view.bids)
            return [*map(_tally, view.last_deal.bids, blind, view.last_deal.tricks_won)]
        if view.is_bidding:
            bids = zip(view.bids, view.blind, strict=True)
            return [
                "to bid" if bid is None else f"bid {bid_in_words(bid, blind)}"
                for bid, blind in bids
            ]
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

    def headline(self, view: SpadesView, viewer: Viewer) -> str:
        if view.is_over:
            return super().headline(view, viewer)
        sides = self.sides(viewer)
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

    def opening(self, view: SpadesView, viewer: Viewer, news: str) -> Opening:
        totals = [
            f"{name} bid {sum(bid or 0 for bid in view.bids[seat % 2 :: 2])}."
            for name, seat, _ in self.sides(viewer)
        ]
        bids = [f"bid {bid}" for bid in map(bid_in_words, view.bids, view.blind)]
        return Opening("The bids", "Bid", " ".join(totals), bids)


PRESENTER = SpadesPresenter


def _tally(bid: int | None, is_blind: bool, won: int) -> str:
    return f"{bid_in_words(bid, is_blind)}, won {won}" if bid == NIL else f"won {won} of {bid}"


def _contract(view: SpadesView, seat: int) -> str:
    """The tricks that count towards the team's bid, and that bid."""
    team = (seat, partner_of(seat))
    won = sum(view.tricks_won[n] for n in team if view.bids[n] or view.rules.failed_nil_helps)
    return f"{won} of {sum(view.bids[n] or 0 for n in team)}"
