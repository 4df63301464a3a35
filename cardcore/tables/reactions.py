"""The few things that people can say at a table, and how a table keeps the latest.

A reaction is stored with the company, so that every server has it, but it is no event of the log.
"""

from typing import NamedTuple

WORDS = {
    "hello": "Hello!",
    "good-luck": "Good luck!",
    "well-played": "Well played!",
    "oops": "Oops!",
    "thanks": "Thank you!",
    "good-game": "Good game!",
}
NUDGE = "nudge"


class Reaction(NamedTuple):
    """People go by their names, which stay with them from seat to seat and device to device."""

    revision: int  # of the table, which changed nothing else
    at: float
    who: str
    what: str  # a key of ``WORDS``, or ``NUDGE``
    whom: tuple[str, ...] = ()  # who was nudged
