"""What a seat knows at Cribbage, and every score that follows from the cards in the open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from cardcore.cards import Card, Rank
from cardcore.games.cribbage.scoring import (
    HAND_SIZE,
    LIMIT,
    Kind,
    Part,
    pips_of,
    play_parts,
    points_of,
    show_parts,
)
from cardcore.games.rules import Rules, player_count, target_score
from cardcore.games.state import Row, Seat
from cardcore.games.tricks import SEATS, Play
from cardcore.games.views import View

# The cards of the play, parted wherever the count went back to 0. The last is still open.
Counts = tuple[tuple[Play, ...], ...]


@dataclass(frozen=True)
class CribbageRules(Rules):
    """How many play, and the score that wins."""

    players: int = player_count(2, 2, 4)
    target: int = target_score(121, 1000)

    @property
    def sides(self) -> int:
        """Four play as two. A seat's side is its number modulo this."""
        return 2 if self.players == SEATS else self.players

    @property
    def cards_dealt(self) -> int:
        return 6 if self.players == 2 else 5


class Stage(Enum):
    """When points are scored."""

    CUT = auto()
    PLAY = auto()
    HAND = auto()
    CRIB = auto()


class Shown(NamedTuple):
    """A hand or the crib, as it was counted."""

    seat: Seat
    cards: tuple[Card, ...]
    is_crib: bool


class Score(NamedTuple):
    """What a seat scored at one time, if anything."""

    seat: int
    stage: Stage
    parts: tuple[Part, ...]
    cards: tuple[Card, ...]  # that were shown, or else the one that was played or cut
    made: int = 0  # the count that a card made

    @property
    def points(self) -> int:
        return points_of(self.parts)


class CribbageAccount(NamedTuple):
    """All that has come into the open in a deal. It stops where a match was won."""

    dealer: Seat
    starter: Card
    counts: Counts
    shown: tuple[Shown, ...] = ()

    @property
    def scores(self) -> tuple[Score, ...]:
        """In the order of their pegging."""
        return _scores_in(self)


@dataclass(frozen=True)
class CribbageView(View):
    """A seat's view of Cribbage."""

    rules: CribbageRules
    dealer: int  # whose crib it is
    starter: Card | None  # None until it is cut
    count: int
    pegs: Row  # every point so far, with this deal's
    laid_away: tuple[Card, ...]  # by this seat
    laid_away_sizes: Row
    stock_size: int
    counts: Counts
    said_go: tuple[bool, ...]  # in this count
    stuck_at: tuple[int | None, ...]  # the lowest count at which each seat could not play
    accounts: tuple[CribbageAccount, ...]  # by finished deal

    @property
    def so_far(self) -> tuple[Score, ...]:
        """The scores of the deal on the table."""
        if self.is_over:
            return self.accounts[-1].scores
        return (
            CribbageAccount(self.dealer, self.starter, self.counts).scores if self.starter else ()
        )

    @property
    def on_the_count(self) -> list[Card]:
        """The cards that have been played since it was 0."""
        return [card for _, card in self.counts[-1]]

    @property
    def has_the_crib(self) -> bool:
        """Whether it scores for this seat's side."""
        return (self.seat - self.dealer) % self.rules.sides == 0


def cut_score(dealer: int, starter: Card) -> Score:
    heels = (Part(Kind.HEELS, 2, (starter,)),) if starter.rank is Rank.JACK else ()
    return Score(dealer, Stage.CUT, heels, (starter,))


def card_score(plays: Sequence[Play]) -> Score:
    """Of the last card on a count."""
    cards = [card for _, card in plays]
    return Score(plays[-1].seat, Stage.PLAY, tuple(play_parts(cards)), (cards[-1],), pips_of(cards))


def go_score(play: Play, *, is_last: bool) -> Score:
    part = Part(Kind.LAST_CARD if is_last else Kind.GO, 1, (play.card,))
    return Score(play.seat, Stage.PLAY, (part,), part.cards)


def show_score(shown: Shown, starter: Card) -> Score:
    seat, cards, is_crib = shown
    parts = tuple(show_parts(cards, starter, is_crib=is_crib))
    return Score(seat, Stage.CRIB if is_crib else Stage.HAND, parts, cards)


@lru_cache(maxsize=1024)
def _scores_in(account: CribbageAccount) -> tuple[Score, ...]:
    cut, shown = cut_score(account.dealer, account.starter), account.shown
    return cut, *_scores_in_play(account), *(show_score(each, account.starter) for each in shown)


def _scores_in_play(account: CribbageAccount) -> Iterator[Score]:
    counts = account.counts
    for number, plays in enumerate(counts, 1):
        yield from (card_score(plays[: n + 1]) for n in range(len(plays)))
        if number < len(counts) and pips_of([card for _, card in plays]) != LIMIT:
            yield go_score(plays[-1], is_last=is_played_out(counts[:number]))


def is_played_out(counts: Counts) -> bool:
    """Whether every card has been played. Each seat plays once before any can play four times."""
    seats = [seat for plays in counts for seat, _ in plays]
    return len(seats) == HAND_SIZE * len(set(seats)) > 0
