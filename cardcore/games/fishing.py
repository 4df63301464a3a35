"""The history of a game of Go Fish: what happened as each seat saw it, and what that tells.

A game keeps its history as text, a word for each event, and a view reads it for one seat.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import repeat

from cardcore.cards import BY_CODE, Card, Rank
from cardcore.snapshots import read_below

CARDS_IN_A_BOOK = 4
RANKS = range(1, len(Rank) + 1)  # by value, which hashes faster than a Rank
RANK_BY_CODE = {rank.code: rank for rank in Rank}


class Draw(Enum):
    """Why a card was drawn from the pond."""

    MISSED = "missed"  # sent fishing, and it is not the rank asked for
    CAUGHT = "caught"  # sent fishing, and it is that rank: it is shown
    EMPTY_HAND = "empty-hand"
    NOBODY_TO_ASK = "nobody-to-ask"


@dataclass(frozen=True, slots=True)
class Asked:
    """``seat`` asked ``target`` for a rank. If none is given, Drew or PondEmpty comes next."""

    seat: int
    target: int
    rank: Rank
    given: int


@dataclass(frozen=True, slots=True)
class Drew:
    """``seat`` drew. The card is None unless it is the viewer's own or was shown."""

    seat: int
    why: Draw
    card: Card | None


@dataclass(frozen=True, slots=True)
class PondEmpty:
    """``seat`` was sent fishing, and there was nothing to draw."""

    seat: int


@dataclass(frozen=True, slots=True)
class Booked:
    """``seat`` laid down all four of a rank."""

    seat: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Skipped:
    """``seat`` missed a turn, with no cards and none to draw."""

    seat: int


Happening = Asked | Drew | PondEmpty | Booked | Skipped


def write_event(seat: int, *details: str | int) -> str:
    """One word of history, in one of the forms that ``_read_event`` lists."""
    return ":".join(map(str, (seat, *details)))


def read_events(history: str, players: int, viewer: int | None) -> tuple[Happening, ...]:
    """The history as a seat or a watcher (None) saw it. Raises ValueError or KeyError if bad."""
    return tuple(map(_read_event, history.split(), repeat(players), repeat(viewer)))


@lru_cache(maxsize=4096)  # every view reads the whole history, and the words repeat
def _read_event(word: str, players: int, viewer: int | None) -> Happening:
    actor, *details = word.split(":")
    seat = read_below(players, int(actor))
    match details:
        case ["asked", target, rank, given]:
            asked = read_below(players, int(target))
            return Asked(seat, asked, RANK_BY_CODE[rank], read_below(4, int(given)))
        case ["drew", why, code]:
            card, draw = BY_CODE[code], Draw(why)
            return Drew(seat, draw, card if seat == viewer or draw is Draw.CAUGHT else None)
        case ["pond-empty"]:
            return PondEmpty(seat)
        case ["booked", rank]:
            return Booked(seat, RANK_BY_CODE[rank])
        case ["skipped"]:
            return Skipped(seat)
    raise ValueError(f"Unknown event {word!r}")


def cards_dealt(players: int) -> int:
    """The size of a first hand."""
    return 7 if players <= 3 else 5


class PublicHand:
    """What the whole table knows about one hand."""

    def __init__(self, size: int) -> None:
        self.shown = dict.fromkeys(RANKS, 0)
        # For each other card, oldest first, the ranks that it cannot be.
        self.hidden: list[set[int]] = [set() for _ in range(size)]

    def lacks(self, rank: int) -> bool:
        """Whether the hand cannot have any."""
        return not self.shown[rank] and all(rank in ruled_out for ruled_out in self.hidden)

    def holds(self, rank: int, count: int) -> None:
        """The hand has at least this many, so some hidden cards may be hidden no longer."""
        while self.shown[rank] < count:
            # The oldest card that fits leaves the others the most freedom.
            self.hidden.remove(
                next(ruled_out for ruled_out in self.hidden if rank not in ruled_out)
            )
            self.shown[rank] += 1

    def gives_up(self, rank: int, count: int) -> None:
        """The hand had exactly this many, and now has none."""
        self.holds(rank, count)
        self.shown[rank] = 0
        for ruled_out in self.hidden:
            ruled_out.add(rank)


def public_hands(events: Iterable[Happening], players: int) -> list[PublicHand]:
    """Follow the history from the deal."""
    hands = [PublicHand(cards_dealt(players)) for _ in range(players)]
    wanted = 0
    for event in events:
        hand = hands[event.seat]
        if isinstance(event, Asked):
            wanted = event.rank.value
            hand.holds(wanted, 1)
            hands[event.target].gives_up(wanted, event.given)
            hand.shown[wanted] += event.given
        elif isinstance(event, Booked):
            hand.gives_up(event.rank.value, CARDS_IN_A_BOOK)
        elif isinstance(event, Drew) and event.why is Draw.CAUGHT:
            hand.shown[wanted] += 1
        elif isinstance(event, Drew):
            hand.hidden.append(set())
    return hands
