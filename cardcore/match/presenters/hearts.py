"""Hearts on a page."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from cardcore.cards import Card
from cardcore.games import HeartsView, Move
from cardcore.games.hearts import CARDS_IN_A_PASS, JACK_BONUS, JACK_OF_DIAMONDS, MOON, PENALTY
from cardcore.games.tricks import SEATS, TRICKS_IN_A_DEAL
from cardcore.match.presenters.base import Facts, the_cards
from cardcore.match.presenters.parts import Choice, Held, Moment, Opening
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.snapshots import read_cards, write_cards
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form, RefusedError
from cardcore.wording import counted, listed

_DIRECTIONS = {1: ("left", "←"), 2: ("across", "↑"), 3: ("right", "→")}


class HeartsPresenter(TrickPresenter[HeartsView]):
    """A pass is one decision of three cards, which all make at once."""

    def read_moves(self, op: str, argument: str, form: Form, view: HeartsView) -> Sequence[Move]:
        read = super().read_moves
        if op == "play" or not view.is_passing:
            return read(op, argument, form, view)
        cards = {read("play", code, form, view)[0]: code for code in form.get("cards", "").split()}
        if op != "pass" or len(cards) != CARDS_IN_A_PASS:
            raise RefusedError(f"Pick three cards to pass: you have picked {len(cards) or 'none'}.")
        return list(cards)

    def noun(self, moves: Sequence[Move]) -> str:
        return "pass" if moves[1:] else "card"

    def advice(self, view: HeartsView, moves: Sequence[Move], viewer: Viewer) -> str:
        cards = the_cards(moves)
        return f"pass {cards}" if view.is_passing else f"play {cards}"

    def is_settled(self, view: HeartsView) -> bool:
        taken = [card for trick in view.tricks for _, card in trick.plays]
        is_jack_left = view.rules.jack_of_diamonds and JACK_OF_DIAMONDS not in taken
        return sum(PENALTY[card] for card in taken) == MOON and not is_jack_left

    def events(
        self, before: HeartsView, moves: Sequence[Move], after: HeartsView
    ) -> Iterable[Facts]:
        if not before.is_passing:
            yield from super().events(before, moves, after)
            return
        yield "passed", write_cards(move for move in moves if isinstance(move, Card))
        if not after.is_passing:
            yield "exchanged", after.deal_number

    def tell(self, event: Event, view: HeartsView, viewer: Viewer) -> str:
        if event.kind == "passed":
            name = viewer.names[event.seat]
            if event.seat == viewer.seat:
                return f"{name} passed {the_cards(read_cards(event.details[0]))}."
            return f"{name} passed three cards."
        if event.kind == "exchanged":
            is_known = view.received and event.details == (view.deal_number,)
            return _received(view, viewer) if is_known else "The passes changed hands."
        return super().tell(event, view, viewer)

    def took(self, name: str, cards: Sequence[Card], view: HeartsView) -> str:
        penalty = sum(PENALTY[card] for card in cards)
        has_jack = view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards
        points, bonus = counted(penalty, "point"), -JACK_BONUS
        if penalty and has_jack:
            return f"{name} took the trick, {points} and the jack of diamonds (−{bonus})."
        if has_jack:
            return f"{name} took the trick and the jack of diamonds (−{bonus})."
        if penalty:
            return f"{name} took the trick and {points}."
        return super().took(name, cards, view)

    def prompt(self, moment: Moment[HeartsView]) -> str:
        view = moment.view
        if self.is_settled(view):
            return f"{super().prompt(moment)} No points are left, so you may finish."
        if not view.is_passing:
            return super().prompt(moment)
        taker = moment.viewer.names[(view.seat + view.pass_offset) % SEATS]
        return f"Pick three cards to pass {_DIRECTIONS[view.pass_offset][0]}, to {taker}."

    def waiting_for(self, view: HeartsView, names: Sequence[str]) -> str:
        if view.is_passing:
            return f"Waiting for {listed(names)} to pass."
        return super().waiting_for(view, names)

    def reminder(self, moment: Moment[HeartsView]) -> str:
        view = moment.view
        if not _has_yet_to_choose(moment):
            return ""
        if not view.pass_offset:
            return "There is no pass in this deal."
        return _received(view, moment.viewer) if view.received else ""

    def tallies(self, moment: Moment[HeartsView]) -> Sequence[str]:
        deal = moment.view.last_deal if moment.shows_result else None
        tallies = enumerate(super().tallies(moment))
        return ["the moon" if deal and n == deal.shooter else tally for n, tally in tallies]

    def hand(self, moment: Moment[HeartsView]) -> Iterable[Held]:
        view = moment.view
        if view.is_passing and moment.may_move:
            for card in view.hand:
                yield Held(card, "", "hinted" if card.code in moment.notice.marked else "")
            return
        new = view.received if _has_yet_to_choose(moment) else ()
        for held in super().hand(moment):
            if held.card in new:
                classes, remark = f"{held.classes} new", f"{held.remark}, passed to you"
                yield Held(held.card, held.op, classes, remark, _giver(view))
            else:
                yield held

    def facts(self, moment: Moment[HeartsView]) -> Sequence[str]:
        view = moment.view
        if view.is_passing:
            return [f"Passing {_DIRECTIONS[view.pass_offset][0]}"]
        if not (view.pass_offset or view.tricks):
            return ["No pass"]
        return ["Hearts broken" if view.hearts_broken else "Hearts unbroken"]

    def choices(self, moment: Moment[HeartsView]) -> Sequence[Choice]:
        if not moment.view.is_passing:
            return ()
        direction, arrow = _DIRECTIONS[moment.view.pass_offset]
        return [Choice("pass", f"Pass three {arrow}", f"Pass three {direction}", is_hinted=False)]

    def headline(self, view: HeartsView, viewer: Viewer) -> str:
        if view.is_over:
            return super().headline(view, viewer)
        if max(view.scores) >= view.rules.target:
            return "A tie for the lowest score, so play goes on."
        if moon := _moon(view, viewer):
            return moon
        if viewer.seat is None:
            return super().headline(view, viewer)
        return f"Deal over: you scored {counted(view.deal_scores[-1][viewer.seat], 'point')}."

    def why(self, view: HeartsView, viewer: Viewer) -> str:
        moon, target = _moon(view, viewer), view.rules.target
        past = [seat for seat, score in enumerate(view.scores) if score >= target]
        if not past:
            subtracts = view.rules.moon_subtracts
            return moon and (
                f"That is {MOON} off." if subtracts else f"The others take {MOON} each."
            )
        if view.is_over:
            return (
                f"{moon} {viewer.who(past)} reached {target}, and the lowest score wins.".lstrip()
            )
        return f"{moon} {viewer.who(past)} reached {target}.".lstrip()

    def opening(self, view: HeartsView, viewer: Viewer, news: str) -> Opening:
        if not view.pass_offset:
            return super().opening(view, viewer, "There was no pass in this deal.")
        story = f"Everyone passed three cards {_DIRECTIONS[view.pass_offset][0]}."
        takers = [
            f"passed to {viewer.whom((seat + view.pass_offset) % SEATS)}" for seat in range(SEATS)
        ]
        return Opening("The pass", "Pass", story, takers)


PRESENTER = HeartsPresenter


def _has_yet_to_choose(moment: Moment[HeartsView]) -> bool:
    """Whether every card that the viewer has played in this deal played itself."""
    this_deal = takewhile(lambda event: event.kind != "deal-ended", reversed(moment.log))
    forced = sum(event.kind == "forced" and event.seat == moment.viewer.seat for event in this_deal)
    return len(moment.view.hand) + forced == TRICKS_IN_A_DEAL


def _giver(view: HeartsView) -> int:
    return (view.seat - view.pass_offset) % SEATS


def _received(view: HeartsView, viewer: Viewer) -> str:
    return f"{viewer.names[_giver(view)]} passed you {the_cards(view.received)}."


def _moon(view: HeartsView, viewer: Viewer) -> str:
    shooter = view.last_deal and view.last_deal.shooter
    return f"{viewer.names[shooter]} shot the moon!" if isinstance(shooter, int) else ""
