"""A finished deal in phases: first whatever leads up to the play, and then each trick or move."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, pairwise
from random import Random
from typing import Any, Literal, NamedTuple

from cardcore.bots.judging import Decision, decisions, judge
from cardcore.bots.levels import coach
from cardcore.bots.opponent import Judgement
from cardcore.cards import Card
from cardcore.games import Game, Move, Play, View
from cardcore.games.game import moves_due
from cardcore.games.moves import card_of
from cardcore.games.replay import open_hands, replay_deal
from cardcore.match.model import seed_at
from cardcore.match.played import Played
from cardcore.match.presenters.base import AnyPresenter, clockwise
from cardcore.match.presenters.parts import Board, Moment, Spread
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.match.sentences import in_words
from cardcore.tables.notice import Notice
from cardcore.tables.table import Question

Fate = Literal["", "played", "given up"]


class Shown(NamedTuple):
    """A card of a hand."""

    card: Card
    name: str  # as the game calls it
    fate: Fate  # in this phase


class Hand(NamedTuple):
    """What a seat held as a phase began."""

    seat: int
    name: str
    tally: str
    cards: Sequence[Shown]
    gaps: Sequence[Card]  # there is one after each of these


class Phase(NamedTuple):
    """One phase, with every card face up."""

    number: int  # 0, or the round's
    title: str
    story: str
    replies: Sequence[str]  # what the others then did, in a game without tricks
    hands: Sequence[Hand]  # clockwise from the viewer's
    board: Board  # as the phase began
    plays: Sequence[Play]  # of a trick
    winner: int | None  # of that trick
    step: int | None  # the viewer's first move in it, if they have a seat
    spreads: Sequence[Spread]  # after the last phase


class Deal:
    """One deal of a played match. Raises ValueError unless it is finished and can be replayed."""

    def __init__(self, presenter: AnyPresenter, played: Played, number: int) -> None:
        self.presenter, self.played, self.number = presenter, played, number
        self._replay = replay = replay_deal(played.game, number)
        seat, self._earlier = played.viewer.seat, len(replay.steps[0].game.moves)
        # Before each step, and after the last.
        self._games = [*(step.game for step in replay.steps), replay.end]
        self._views: list[Any] = [
            g.public_view() if seat is None else g.view(seat) for g in self._games
        ]
        self._starts = presenter.round_starts(self._views, seat or 0)
        self.rounds, opening = len(self._starts), self._span(0)
        news = " ".join(self._news(opening)) if isinstance(presenter, TrickPresenter) else ""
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
        if isinstance(self.presenter, TrickPresenter):
            return self._trick(self.presenter, number)
        return self._move(number)

    def _trick(self, presenter: TrickPresenter[Any], number: int) -> Phase:
        span = self._span(number)
        steps, after = self._replay.steps[span.start : span.stop], self._views[span.stop]
        plays = [Play(step.game.turn, card) for step in steps if (card := card_of(step.move))]
        story, tallies, winner = self.opening.story, self.opening.tallies, None
        if number:
            story, winner = presenter.story(after, self.played.viewer), after.last_trick.winner
            tallies = presenter.tallies(self._moment(span.stop))
        held = [open_hands(self._games[span.start])]
        hands = self._hands(span.start, tallies, held, plays, "played" if number else "given up")
        return self._phase(number, story, (), hands, plays if number else (), winner)

    def _move(self, number: int) -> Phase:
        """The hands mark what the viewer's move took from them, and the replies to it are told."""
        span, seat = self._span(number), self.played.viewer.seat or 0
        cut = next((n for n in span if self._games[n].turn != seat), span.stop)
        first = self._games[span.start]
        fate: Fate = "played"
        if span and first.movers[1:]:  # all decide at once, so all are shown
            cut = span.start + sum(moves_due(first.view_to_move(n)) for n in first.movers)
            fate = "given up"
        view, own = self._views[span.start], range(span.start, cut)
        held = [*map(open_hands, self._games[span.start : cut + 1])]
        tallies = [self.presenter.open_tally(view, *each) for each in enumerate(held[0])]
        steps = self._replay.steps[span.start : cut]
        plays = [Play(step.game.turn, card) for step in steps if (card := card_of(step.move))]
        if cut == len(self._replay.steps) and not self._games[cut].is_over:
            held.pop()  # those are the next deal's
        story = " ".join(self._news(own)) or self.opening.story
        hands = self._hands(span.start, tallies, held, plays, fate)
        return self._phase(number, story, self._news(range(cut, span.stop)), hands, (), None)

    def _phase(
        self,
        number: int,
        story: str,
        replies: Sequence[str],
        hands: Sequence[Hand],
        plays: Sequence[Play],
        winner: int | None,
    ) -> Phase:
        board = self.presenter.open_board(self._moment(self._span(number).start))
        title, step = self.title_of(number), self._first_step(number)
        is_last, viewer = number == self.rounds, self.played.viewer
        spreads = self.presenter.spreads(self._views[-1], viewer) if is_last else ()
        return Phase(number, title, story, replies, hands, board, plays, winner, step, spreads)

    def _moment(self, step: int) -> Moment[Any]:
        is_over = step == len(self._replay.steps)
        return Moment(self._views[step], self.played.viewer, Notice(), (), False, is_over)

    def _hands(
        self,
        step: int,
        tallies: Sequence[str],
        held: Sequence[Sequence[Sequence[Card]]],
        plays: Sequence[Play],
        fate: Fate,
    ) -> list[Hand]:
        """``held`` has every seat's hand at that step and at any after it."""
        viewer, hands = self.played.viewer, []
        name = partial(self.presenter.words.card_name, self._views[step])
        for seat in clockwise(viewer):
            fates = {play.card: fate for play in plays if play.seat == seat}
            cards = _shown([each[seat] for each in held], fates, name)
            gaps = self.presenter.group_ends(held[0][seat])
            hands.append(Hand(seat, viewer.names[seat], tallies[seat], cards, gaps))
        return hands

    def _span(self, phase: int) -> range:
        edges = [0, *self._starts, len(self._replay.steps)]
        return range(edges[phase], edges[phase + 1])

    def _news(self, steps: range) -> list[str]:
        """What each seat did in its turn."""
        viewer, views = self.played.viewer, self._views

        def retell(n: int) -> str:
            told = " ".join(in_words(told, viewer) for told in self._replay.steps[n].news)
            return self.presenter.retell(views[n], views[n + 1], viewer, told)

        turns = groupby(steps, key=lambda n: views[n].turn)
        return [news for _, turn in turns if (news := " ".join(filter(None, map(retell, turn))))]

    def _first_step(self, phase: int) -> int | None:
        steps, seat = self._replay.steps, self.played.viewer.seat
        return next((n for n in self._span(phase) if steps[n].game.turn == seat), None)


def _shown(
    held: Sequence[Sequence[Card]], fates: dict[Card, Fate], name: Callable[[Card], str]
) -> list[Shown]:
    """From a hand at each step of a phase. Of two like cards, only the first has a fate."""
    changes = pairwise(map(Counter, held))
    gone: dict[Card, Fate] = {c: "given up" for before, after in changes for c in before - after}
    fates = gone | fates
    return [Shown(card, name(card), fates.pop(card, "")) for card in held[0]]


def _judge(view: View, moves: tuple[Move, ...], seed: str) -> Judgement:
    return judge(view, moves, Random(seed))._replace(coaching=coach(view, Random(seed)))
