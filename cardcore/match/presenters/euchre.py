"""Euchre on a page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardcore.cards import Card, Rank
from cardcore.games import Move
from cardcore.games.bowers import suit_of
from cardcore.games.euchre import ORDER, EuchreView, suit_name
from cardcore.games.tricks import SEATS
from cardcore.match.presenters.base import by_seat
from cardcore.match.presenters.parts import Choice, Held, Moment, Opening, Spoken
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.tables.events import Viewer


class EuchrePresenter(TrickPresenter[EuchreView]):
    """The upcard, the trumps and their maker stay in sight."""

    templates = "match/euchre"

    def noun(self, moves: Sequence[Move]) -> str:
        return "card" if isinstance(moves[0], Card) else "bid"

    def lingers(self, view: EuchreView) -> bool:
        return bool(view.trumps and not view.trick)

    def hand(self, moment: Moment[EuchreView]) -> Iterable[Held]:
        """While one bids the cards are there to be read, so none is dimmed."""
        view = moment.view
        for held in super().hand(moment._replace(may_move=moment.may_move and bool(view.trumps))):
            if view.is_discarding and held.card is view.upcard:
                remark = held.remark.replace("cannot be played", "just picked up")
                yield held._replace(classes=f"{held.classes} new", remark=remark)
            elif view.sitting_out == view.seat and not moment.may_move:
                yield held._replace(classes="barred")
            else:
                yield held

    def choices(self, moment: Moment[EuchreView]) -> Sequence[Choice]:
        """A call to go alone stands under its suit's, and passing comes last."""
        is_dealer = moment.view.dealer == moment.viewer.seat
        labels = {f"play:{ORDER.code}": "Pick it up"} if is_dealer else {}
        choices = [
            choice._replace(label="Alone")
            if choice.suit and choice.op.endswith("-alone")
            else choice._replace(label=labels.get(choice.op, choice.label))
            for choice in super().choices(moment)
        ]
        return sorted(choices, key=lambda choice: choice.op == "play:pass")

    def spoken(self, moment: Moment[EuchreView], hand: Sequence[Card]) -> Spoken:
        view, spoken = moment.view, super().spoken(moment, hand)
        trumps = [card for card in hand if suit_of(card, view.trumps) is view.trumps]
        if moment.shows_result or not trumps:
            return spoken
        others = self.say_hand([card for card in hand if card not in trumps])
        ranks = ", ".join(_rank_of_trump(card, view) for card in trumps)
        return spoken._replace(hand=f"{others} Trumps: {ranks}.".lstrip())

    def say_table(self, moment: Moment[EuchreView]) -> str:
        view = moment.view
        if not (moment.shows_result or view.trumps):
            [(label, [upcard], *_)] = self.words.piles(view)
            return f"{label}: {upcard.name}. {by_seat(moment.viewer, self.tallies(moment))}"
        if moment.shows_result and view.last_trick:  # the next deal may have other bowers by now
            view = replace(view, trumps=view.accounts[-1].trumps)
        return super().say_table(moment._replace(view=view))

    def opening(self, view: EuchreView, viewer: Viewer, news: str) -> Opening:
        """With no trumps the deal was passed out, and the view is of the next."""
        if view.maker is None or view.trumps is None:
            return Opening("The bidding", "Bid", "Everyone passed twice.", ["passed"] * SEATS)
        turns = [(seat - view.dealer - 1) % SEATS for seat in range(SEATS)]
        tallies = ["passed" if turn < view.passes else "" for turn in turns]
        tallies[view.dealer] = tallies[view.dealer] or "dealer"
        tallies[view.maker] = "alone" if view.alone else "maker"
        if view.sitting_out is not None:
            tallies[view.sitting_out] = "sitting out"
        name, suit = viewer.names[view.maker], suit_name(view.trumps)
        story = f"{name} made {suit} trumps. The dealer swapped the marked card for the upcard."
        if view.is_turned_down:
            story = f"The upcard was turned down. {name} then called {suit}."
        return Opening("The bidding", "Bid", story, tallies)


PRESENTER = EuchrePresenter


def _rank_of_trump(card: Card, view: EuchreView) -> str:
    if card.rank is not Rank.JACK:
        return card.rank.name.lower()
    return "right bower" if card.suit is view.trumps else "left bower"
