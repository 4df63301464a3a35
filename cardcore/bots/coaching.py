"""What a game's coach sets out beside a hint or a verdict: a small table, and a few words."""

from typing import NamedTuple

from cardcore.cards import Card
from cardcore.games import Move


class Option(NamedTuple):
    """A row of the table. It is about a decision, or else about some cards."""

    moves: tuple[Move, ...] = ()  # a whole decision; the page marks the expert's and the player's
    figures: tuple[str, ...] = ()  # one for each column, as it is to be read
    remark: str = ""
    cards: tuple[Card, ...] = ()  # shown in place of the moves


class Coaching(NamedTuple):
    """The rows that matter most come first, since a phone shows only a few at once."""

    title: str
    columns: tuple[str, ...]  # a word or two over each figure
    options: tuple[Option, ...]
    note: str = ""  # a sentence or two, under the table
    lead: str = ""  # a few words over the table, which the cards follow
    cards: tuple[Card, ...] = ()
