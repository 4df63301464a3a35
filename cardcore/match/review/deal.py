"""A finished deal in phases: first whatever leads up to the play, and then each trick or turn."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from cardcore.bots.judging import Decision, decisions, judge
from cardcore.bots.opponent import Judgement
from cardcore.cards import Card
from cardcore.games import Game, Move, Play, TrickView, View
from cardcore.games.moves import card_of
from cardcore.games.replay import open_hands, replay_deal
from cardcore.match.model import seed_at
from cardcore.match.played import Played
from cardcore.match.presenters.base import AnyPresenter, clockwise
from cardcore.match.presenters.parts import Board, Moment
from cardcore.match.sentences import in_words
from cardcore.tables.notice import Notice
from cardcore.tables.table import Question


class Shown(NamedTuple):
    """A card of a hand."""

    card: Card
    name: str  # as the game calls it
    is_drawn: bool  # in this phase
    is_spent: bool  # passed or played in it


class Hand(NamedTuple):
    """What a seat held as a phase began, and then what it drew."""

    seat: int
    name: str
    tally: str  # as the phase ended
    cards: Sequence[Shown]


class Phase(NamedTuple):
    """One phase, with every card face up."""

    number: int  # 0, or the round's
    title: str
    story: str
    replies: str  # what the others then did, in a game of turns
    hands: Sequence[Hand]  # clockwise from the viewer's
    board: Board  # as the phase began
    plays: Sequence[Play]  # none before the first trick
    winner: int | None  # of those, if they are a trick
    step: int | None  # the viewer's first move in it, if they have a seat


class Deal:
    """One deal of a played match. Raises ValueError unless it is finished and can be replayed."""

    def __init__(self, presenter: AnyPresenter, played: Played, number: int) -> None:
        self.presenter, self.played, self.number = presenter, played, number
        self._replay = replay = replay_deal(played.game, number)
        seat, self._earlier = played.viewer.seat, len(replay.steps[0].game.moves)
        # What everyone could see before each step, and after the last.
        self._views = [game.public_view() for game in (*(s.game for s in replay.steps), replay.end)]
        self._starts = presenter.round_starts(self._views, seat or 0)
        self.rounds, opening = len(self._starts), self._span(0)
        news = self._news(opening)
        self.opening = presenter.opening(self._views[opening.stop], played.viewer, news)

        made = [] if seat is None else decisions(replay, seat)
        self.unforced = {self.phase_of(decision.step) for decision in made}
        self.decisions = [
            d for d in made if any(self._earlier + d.step in own for own in played.own)
        ]

    def phase_of(self, step: int) -> int:
        return bisect_right(self._starts, step)

    def title_of(self, phase: int) -> str:
        return f"{self.presenter.round} {phase}" if phase else self.opening.title

    def question(self, decision: Decision) -> Question:
        """Asks for the expert's judgement, with the very view and seed that a hint had there."""
        steps, seat, step = self._replay.steps, decision.view.seat, decision.step
        while step and seat in steps[step - 1].game.movers[1:]:  # all pass at once
            step -= 1
        seed = seed_at(self.played.luck, self._earlier + step, seat)
        return Question(_judge, (steps[step].game.view_to_move(seat), decision.moves, seed))

    def position(self, step: int) -> Game | None:
        """The game at that step, if one of the viewer's turns begins there."""
        starts = [self._first_step(phase) for phase in range(self.rounds + 1)]
        is_start = step in starts or any(step == decision.step for decision in self.decisions)
        return self._replay.steps[step].game if is_start else None

    def phase(self, number: int) -> Phase:
        presenter, viewer, span = self.presenter, self.played.viewer, self._span(number)
        steps, after = self._replay.steps[span.start : span.stop], self._views[span.stop]
        moment = Moment(after, viewer, Notice(), (), False, number == self.rounds)
        plays = [Play(step.game.turn, card) for step in steps if (card := card_of(step.move))]
        has_turns = not isinstance(after, TrickView)
        is_play = bool(number) or has_turns
        positions = self._replay.steps[span.start : (span.stop if is_play else span.start) + 1]
        held = [open_hands(step.game) for step in positions]
        tallies, story, replies = self.opening.tallies, self.opening.story, ""
        if number:
            tallies = presenter.tallies(moment)
            others = (n for n in span if has_turns and self._views[n].turn != steps[0].game.turn)
            cut = next(others, span.stop)
            story = presenter.story(after, viewer, self._news(range(span.start, cut)))
            replies = self._news(range(cut, span.stop))
        name = partial(presenter.words.card_name, self._views[span.start])
        hands = [
            Hand(n, viewer.names[n], tallies[n], _shown(n, held, plays, name))
            for n in clockwise(viewer)
        ]
        trick = presenter.board(moment).finished
        return Phase(
            number,
            self.title_of(number),
            story,
            replies,
            hands,
            presenter.board(moment._replace(view=self._views[span.start], shows_result=False)),
            plays if is_play else (),
            trick.winner if trick and number else None,
            self._first_step(number),
        )

    def _span(self, phase: int) -> range:
        edges = [0, *self._starts, len(self._replay.steps)]
        return range(edges[phase], edges[phase + 1])

    def _news(self, steps: range) -> str:
        news = (told for step in steps for told in self._replay.steps[step].news)
        return " ".join(in_words(told, self.played.viewer) for told in news)

    def _first_step(self, phase: int) -> int | None:
        steps, seat = self._replay.steps, self.played.viewer.seat
        return next((n for n in self._span(phase) if steps[n].game.turn == seat), None)


def _shown(
    seat: int,
    held: Sequence[Sequence[Sequence[Card]]],
    plays: list[Play],
    name: Callable[[Card], str],
) -> list[Shown]:
    """From every seat's hand at each step of a phase. Of two like cards, only one may be spent."""
    hands = [Counter(each[seat]) for each in held]
    drawn = [card for before, after in pairwise(hands) for card in (after - before).elements()]
    spent, shown = Counter(play.card for play in plays if play.seat == seat), []
    for place, card in enumerate([*held[0][seat], *drawn]):
        shown.append(Shown(card, name(card), place >= len(held[0][seat]), spent[card] > 0))
        spent[card] -= 1
    return shown


def _judge(view: View, moves: tuple[Move, ...], seed: str) -> Judgement:
    return judge(view, moves, Random(seed))
