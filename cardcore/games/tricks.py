"""Tricks: the cards played to one, who wins it, and how it is written in a snapshot."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardcore.cards import ALL_CARDS, Card, Rank, Suit
from cardcore.snapshots import read

SEATS = 4
_MOST_SEATS = 8
TRICKS_IN_A_DEAL = 13
HEIGHT = {card: 14 if card.rank is Rank.ACE else card.value for card in ALL_CARDS}


class Play(NamedTuple):
    """A card on the table, and whose it is."""

    seat: int
    card: Card


class Trick(NamedTuple):
    """A play by each seat, the lead first, and the seat that took them."""

    plays: tuple[Play, ...]
    winner: int


def partner_of(seat: int) -> int:
    """The seat opposite."""
    return (seat + 2) % SEATS


def beats(card: Card, best: Card, trumps: Suit | None) -> bool:
    """Whether ``card`` takes over a trick that ``best`` is winning."""
    if card.suit is best.suit:
        return HEIGHT[card] > HEIGHT[best]
    return card.suit is trumps


def winning_play(plays: Sequence[Play], trumps: Suit | None) -> Play:
    """The highest trump so far, or else the highest card of the suit led."""
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trumps):
            best = play
    return best


def winning_by(
    plays: Sequence[Play],
    trumps: Suit | None,
    suit_of: Callable[[Card], Suit],
    height: Callable[[Card], int],
) -> Play:
    """As ``winning_play``, in a game that gives some cards another suit or height."""
    led = suit_of(plays[0].card)

    def power(play: Play) -> tuple[bool, bool, int]:
        suit = suit_of(play.card)
        return suit is trumps, suit is led, height(play.card)

    return max(plays, key=power)


_PLAY_BY_CODE = {
    f"{s}:{card.code}": Play(s, card) for s in range(_MOST_SEATS) for card in ALL_CARDS
}
_CODE_OF_PLAY = {play: code for code, play in _PLAY_BY_CODE.items()}


def write_plays(plays: Iterable[Play]) -> str:
    """``3:2C 0:KC``: each card after its seat."""
    return " ".join(map(_CODE_OF_PLAY.__getitem__, plays))


def read_plays(text: object) -> tuple[Play, ...]:
    """The inverse of ``write_plays``. Raises KeyError or TypeError for anything else."""
    return tuple(map(_PLAY_BY_CODE.__getitem__, read(str, text).split()))


def write_trick(trick: Trick) -> str:
    """``3:2C 0:KC 1:5C > 0``: its plays, and then its winner."""
    return f"{write_plays(trick.plays)} > {trick.winner}"


def read_trick(text: object) -> Trick:
    """The inverse of ``write_trick``. Raises ValueError, KeyError or TypeError for all else."""
    plays, winner = read(str, text).split(" > ")
    return Trick(read_plays(plays), int(winner))
