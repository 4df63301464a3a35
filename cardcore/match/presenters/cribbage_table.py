"""What lies on a cribbage table, in the play and in the show.

The show is timed in beats, from when its page arrives. It is all there at once, and its
stylesheet uncovers each part on its beat.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from cardcore.cards import Card
from cardcore.games import CribbageAccount, CribbageView, Play
from cardcore.games.cribbage.calls import NOTHING, phrases
from cardcore.games.cribbage.scoring import PIPS, Kind
from cardcore.games.cribbage.views import Score, Stage
from cardcore.match.presenters.base import sentence
from cardcore.match.presenters.cribbage_board import Track
from cardcore.tables.events import Viewer

_FOR_THE_LAST_CARD = 2  # beats before the show begins
_OF_THE_WHOLE_COUNT = (Kind.GO, Kind.LAST_CARD, Kind.THIRTY_ONE)


class Phrase(NamedTuple):
    """The words for one part of a score, and the cards to point out with them."""

    words: str
    cards: Sequence[Card]
    beat: int = 0


class Call(NamedTuple):
    """A score as it is said."""

    who: str
    lane: int
    points: int
    phrases: Sequence[Phrase]
    cards: Sequence[Card] = ()  # of a hand in the show
    beat: int = 0  # on which that hand comes up


class Laid(NamedTuple):
    """A card on a count."""

    card: Card
    seat: int
    lane: int
    made: int
    is_marked: bool  # it is part of what the last card scored


class Standing(NamedTuple):
    """Each lane's front and back pegs, from one beat of the show until another."""

    pegs: Sequence[tuple[int, int]]
    since: int = 0
    until: int = 0  # for good


class Table(NamedTuple):
    """The middle of the table."""

    deal: int
    crib: str  # whose it is
    crib_lane: int
    track: Track
    standings: Sequence[Standing]
    starter: Card | None
    laid: Sequence[Laid]  # on the count, or on the last one until the next is led
    calls: Sequence[Call]  # the latest of the play
    earlier: Sequence[Card] = ()  # the count before
    show: Sequence[Call] = ()


def in_play(view: CribbageView, viewer: Viewer) -> Table:
    """The scores that stay in sight are those since the viewer's last card, with its own."""
    scores, counts = view.so_far, [plays for plays in view.counts if plays]
    own = [n for n, score in enumerate(scores) if score.seat == viewer.seat and score.made]
    latest = scores[max(*own[-1:], len(scores) - view.rules.players - 1, 0) :]
    history = [*chain(*(account.scores for account in view.accounts)), *scores]
    return Table(
        len(view.accounts) + 1,
        *_crib(view, viewer, view.dealer),
        Track(view.rules.target, view.rules.sides),
        [Standing(_pegs(view, viewer, view.pegs, history))],
        view.starter,
        _laid(view, viewer, counts[-1], scores) if counts else (),
        [_call(view, viewer, score) for score in latest if score.points],
        [card for _, card in counts[-2]] if counts[1:] and view.count else (),
    )


def at_the_show(view: CribbageView, viewer: Viewer) -> Table:
    """The last finished deal, from its last card on."""
    account = view.accounts[-1]
    played = account.scores[: len(account.scores) - len(account.shown)]
    last_card = max((n for n, score in enumerate(played) if score.made), default=0)
    counts, show = [plays for plays in account.counts if plays], [*_show(view, viewer, account)]
    beats = [0, *(call.phrases[-1].beat + 1 for call in show)]
    history = [*chain(*(each.scores for each in view.accounts))]
    standings, totals = [], list(view.scores)
    for since, until in reversed([*zip(beats, [*beats[1:], 0], strict=True)]):
        standings.append(Standing(_pegs(view, viewer, totals, history), since, until))
        score = history.pop()
        totals[score.seat % view.rules.sides] -= score.points
    return Table(
        len(view.accounts),
        *_crib(view, viewer, account.dealer),
        Track(view.rules.target, view.rules.sides),
        standings[::-1],
        account.starter,
        _laid(view, viewer, counts[-1], played) if counts else (),
        [_call(view, viewer, score) for score in played[last_card:] if score.points],
        show=show,
    )


def whose_crib(viewer: Viewer, dealer: int) -> str:
    return "Your crib" if dealer == viewer.seat else f"{viewer.names[dealer]}’s crib"


def _crib(view: CribbageView, viewer: Viewer, dealer: int) -> tuple[str, int]:
    return whose_crib(viewer, dealer), _lane(view, viewer, dealer)


def _lane(view: CribbageView, viewer: Viewer, seat: int) -> int:
    """The viewer's is the first."""
    return (seat - (viewer.seat or 0)) % view.rules.sides


def _pegs(
    view: CribbageView, viewer: Viewer, totals: Sequence[int], history: Sequence[Score]
) -> list[tuple[int, int]]:
    """The back peg is where the front one was before the side last scored."""
    sides = view.rules.sides
    last = {score.seat % sides: score.points for score in history if score.points}
    in_lanes = sorted(range(sides), key=lambda side: _lane(view, viewer, side))
    return [(totals[n], totals[n] - last.get(n, totals[n])) for n in in_lanes]


def _laid(
    view: CribbageView, viewer: Viewer, plays: Sequence[Play], scores: Sequence[Score]
) -> list[Laid]:
    parts = [part for score in scores if score.cards == (plays[-1].card,) for part in score.parts]
    marked = {card for part in parts for card in part.cards}
    counts = accumulate(PIPS[card] for _, card in plays)
    return [
        Laid(card, seat, _lane(view, viewer, seat), made, card in marked)
        for (seat, card), made in zip(plays, counts, strict=True)
    ]


def _call(view: CribbageView, viewer: Viewer, score: Score) -> Call:
    said = [
        Phrase(words, () if part.kind in _OF_THE_WHOLE_COUNT else part.cards)
        for words, part in zip(_said(score), score.parts, strict=True)
    ]
    return Call(viewer.names[score.seat], _lane(view, viewer, score.seat), score.points, said)


def _show(view: CribbageView, viewer: Viewer, account: CribbageAccount) -> Iterator[Call]:
    """A hand takes a beat to look at, one for each part, and one to peg."""
    beat = _FOR_THE_LAST_CARD
    for score in account.scores[len(account.scores) - len(account.shown) :]:
        seat, parts = score.seat, [part.cards for part in score.parts] or [()]
        pairs = zip(_said(score), parts, strict=True)
        said = [Phrase(*pair, beat + n) for n, pair in enumerate(pairs, 1)]
        who = "Your hand" if seat == viewer.seat else f"{viewer.names[seat]}’s hand"
        who = whose_crib(viewer, seat) if score.stage is Stage.CRIB else who
        cards = (*score.cards, account.starter)
        yield Call(who, _lane(view, viewer, seat), score.points, said, cards, beat)
        beat += len(said) + 2


def _said(score: Score) -> list[str]:
    first, *rest = phrases(score.parts, score.made) or [NOTHING]
    return [sentence(first), *rest]
