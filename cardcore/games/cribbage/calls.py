"""Scores as players say them: "fifteen two, fifteen four, and a run of three is seven"."""

from collections.abc import Sequence
from itertools import accumulate

from cardcore.games.cribbage.scoring import FIFTEEN, LIMIT, Kind, Part
from cardcore.wording import in_words

NOTHING = "no score"

# To open a call, and to go on with one.
_PHRASES = {
    Kind.FIFTEEN: ("fifteen {total}", "fifteen {total}"),
    Kind.THIRTY_ONE: ("thirty-one for {total}", "thirty-one is {total}"),
    Kind.PAIR: ("a pair for {total}", "a pair is {total}"),
    Kind.THREE_ALIKE: ("three of a kind for {total}", "three of a kind is {total}"),
    Kind.FOUR_ALIKE: ("four of a kind for {total}", "four of a kind is {total}"),
    Kind.RUN: ("a run of {points}", "a run of {points} is {total}"),
    Kind.FLUSH: ("a flush of {points}", "a flush of {points} is {total}"),
    Kind.NOB: ("one for his nob", "one for his nob is {total}"),
    Kind.HEELS: ("two for his heels",) * 2,
    Kind.GO: ("one for the go",) * 2,
    Kind.LAST_CARD: ("one for the last card",) * 2,
}


def phrases(parts: Sequence[Part], count: int = 0) -> list[str]:
    """One for each part, with the total so far. Together, with spaces, they are the whole call.

    In the play it opens with the ``count``, unless that is itself a score.
    """
    totals = accumulate(part.points for part in parts)
    said = [
        _PHRASES[part.kind][n > 0].format(points=in_words(part.points), total=in_words(total))
        for n, (part, total) in enumerate(zip(parts, totals, strict=True))
    ]
    if said[1:] and parts[-1].kind is not Kind.FIFTEEN:
        said[-1] = f"and {said[-1]}"
    if said and count not in (0, FIFTEEN, LIMIT):
        said[0] = f"{in_words(count)}, and {said[0]}"
    return [*(f"{each}," for each in said[:-1]), *said[-1:]]


def call(parts: Sequence[Part], count: int = 0) -> str:
    """What is said of a hand, or of a card that brings the count to that."""
    return " ".join(phrases(parts, count)) or (in_words(count) if count else NOTHING)
