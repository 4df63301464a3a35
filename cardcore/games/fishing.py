"""The history of a game of Go Fish: what happened, as each seat saw it.

A game keeps its history as text, a word for each event, and a view reads it for one seat.
"""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import repeat

from cardcore.cards import BY_CODE, Card, Rank
from cardcore.snapshots import read_below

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
