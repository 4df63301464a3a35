"""A finished deal in phases: first the pass or the bids, and then each trick."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from cardcore.bots.judging import Decision, decisions, judge
from cardcore.bots.opponent import Judgement
from cardcore.cards import Card
from cardcore.games import Game, Move, Trick, TrickView, View
from cardcore.games.replay import replay_deal
from cardcore.games.tricks import SEATS
from cardcore.match.model import seed_at
from cardcore.match.played import Played
from cardcore.match.presenters.base import clockwise
from cardcore.match.presenters.parts import Moment
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.tables.notice import Notice
from cardcore.tables.table import Question


class Hand(NamedTuple):
    """What a seat held as a phase began."""

    seat: int
    name: str
    tally: str  # as the phase ended
    cards: Sequence[Card]
    spent: Sequence[Card]  # those of them that it passed or played


class Phase(NamedTuple):
    """One phase, with every card face up."""

    number: int  # 0, or the trick's
    title: str
    story: str
    hands: Sequence[Hand]  # clockwise from the viewer's
    trick: Trick | None
    step: int | None  # the viewer's first move in it, if they have a seat


class Deal:
    """One deal of a played match. Raises ValueError unless it is finished and can be replayed."""

    def __init__(self, presenter: TrickPresenter[Any], played: Played, number: int) -> None:
        self.presenter, self.played, self.number = presenter, played, number
        self._replay = replay = replay_deal(played.game, number)
        self.tricks = len(replay.hands[0])
        self._first_lead = len(replay.steps) - SEATS * self.tricks
        self.opening = presenter.opening(self._view_before(self._first_lead), played.viewer)

        seat, self._earlier = played.viewer.seat, len(replay.steps[0].game.moves)
        made = [] if seat is None else decisions(replay, seat)
        self.unforced = {self.phase_of(decision.step) for decision in made}
        self.decisions = [
            d for d in made if any(self._earlier + d.step in own for own in played.own)
        ]

    def phase_of(self, step: int) -> int:
        return max(0, (step - self._first_lead) // SEATS + 1)

    def title_of(self, phase: int) -> str:
        return f"Trick {phase}" if phase else self.opening.title

    def question(self, decision: Decision) -> Question:
        """Asks for the expert's judgement, with the very view and seed that a hint had there."""
        steps, seat, step = self._replay.steps, decision.view.seat, decision.step
        while step and seat in steps[step - 1].game.movers[1:]:  # all pass at once
            step -= 1
        seed = seed_at(self.played.luck, self._earlier + step, seat)
        return Question(_judge, (steps[step].game.view_to_move(seat), decision.moves, seed))

    def position(self, step: int) -> Game | None:
        """The game at that step, if one of the viewer's turns begins there."""
        starts = [self._first_step(phase) for phase in range(self.tricks + 1)]
        is_start = step in starts or any(step == decision.step for decision in self.decisions)
        return self._replay.steps[step].game if is_start else None

    def phase(self, number: int) -> Phase:
        viewer, span = self.played.viewer, self._span(number)
        steps, after = self._replay.steps[span.start : span.stop], self._view_before(span.stop)
        if number:
            trick = after.last_trick
            assert trick
            held = [steps[0].game.view(seat).hand for seat in range(SEATS)]
            moment = Moment(after, viewer, Notice(), (), False, number == self.tricks)
            tallies = self.presenter.tallies(moment)
            spoils = self.presenter.spoils([card for _, card in trick.plays], after)
            leader, taker = viewer.names[trick.plays[0].seat], viewer.names[trick.winner]
            story = f"{leader} led. {taker} took the trick{spoils}."
        else:
            trick, held = None, list(self._replay.hands)
            tallies, story = self.opening.tallies, self.opening.story
        spent = {move for _, move in steps}
        hands = [
            Hand(n, viewer.names[n], tallies[n], held[n], [c for c in held[n] if c in spent])
            for n in clockwise(viewer)
        ]
        return Phase(number, self.title_of(number), story, hands, trick, self._first_step(number))

    def _span(self, phase: int) -> range:
        end = self._first_lead + SEATS * phase
        return range(end - SEATS if phase else 0, end)

    def _first_step(self, phase: int) -> int | None:
        steps, seat = self._replay.steps, self.played.viewer.seat
        return next((n for n in self._span(phase) if steps[n].game.turn == seat), None)

    def _view_before(self, step: int) -> TrickView:
        """What everyone could see before that step, or after the last."""
        steps = self._replay.steps
        game, move = steps[min(step, len(steps) - 1)]
        if step == len(steps):
            game = game.restore(game.snapshot())
            game.play(move)
        view = game.public_view()
        assert isinstance(view, TrickView)
        return view


def _judge(view: View, moves: tuple[Move, ...], seed: str) -> Judgement:
    return judge(view, moves, Random(seed))
