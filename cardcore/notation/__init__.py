"""Reading cards as people and programs write them. docs/typing.md lists the spellings.

``vocabulary`` has the words, ``tokens`` cuts a text into them, ``grammar`` makes cards of those,
and ``refusals`` says why it could not.
"""

from typing import NamedTuple

from cardcore.cards import BY_CODE, Card
from cardcore.notation.grammar import FaceChange, read_faces
from cardcore.notation.refusals import NotationError, refusal

__all__ = ["Change", "FaceChange", "NotationError", "read_card", "read_changes", "read_faces"]


class Change(NamedTuple):
    """One of the 52 cards in a typed list, such as ``-3C``."""

    card: Card
    adds: bool
    text: str


def read_changes(text: str) -> list[Change]:
    """As ``read_faces``, for a deck that has no jokers."""
    changes = []
    for (face, *_), adds, written in read_faces(text):
        if not isinstance(face, Card):
            raise refusal(written, "this deck has no jokers")
        changes.append(Change(face, adds, written))
    return changes


def read_card(text: str) -> Card:
    """The one card that the text names. Raises NotationError, or TypeError if it is no text."""
    if not isinstance(text, str):
        raise TypeError(f"A card is read from text, not from {text!r}")
    if text in BY_CODE:
        return BY_CODE[text]
    match read_changes(text):
        case [Change(card, True, written)] if not written.startswith("+"):
            return card
        case [_, _, *_] as several:
            raise refusal(text, f"it is {len(several)} cards")
        case _:
            raise refusal(text)
