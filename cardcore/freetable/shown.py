"""Cards, piles and the deck as a scene shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.freetable.model import Piece, Shape
from cardcore.wording import counted, listed


class CardScene(NamedTuple):
    """A card out of the deck. While it is face down its code is empty."""

    id: str
    code: str
    name: str  # as spoken: "queen of spades", "face-down card, 3 of 7"


class PileScene(NamedTuple):
    """A pile on the felt, or an empty place for one."""

    cards: tuple[CardScene, ...]
    x: float
    y: float
    shape: str
    name: str  # "pile 2", "column 5"
    place: str  # what a move calls it
    key: str  # by which the page knows it again
    owner: str = ""
    label: str = ""  # as much of the owner's name as tells them from the others
    tricks: int = 0
    has_handle: bool = True  # by which it is moved whole
    turns_up: bool = False  # a click turns up a face-down card, though it picks any other

    @property
    def spoken(self) -> str:
        """Such as ``Pile 2: two of clubs and 3 more``."""
        whose = self.owner and f", {self.owner}’s"
        cards = counted(self.tricks, "trick") if self.tricks else glimpse(self.cards, self.shape)
        return f"{self.name.capitalize()}{whose}: {cards}."


class DeckScene(NamedTuple):
    """The deck, and what a click on it does."""

    op: str
    label: str
    caption: str
    is_once: bool = False  # a double click counts as one


def shown(pieces: Sequence[Piece]) -> tuple[CardScene, ...]:
    return tuple(
        [
            CardScene(piece.id, piece.face.code, piece.face.name)
            if piece.is_up
            else CardScene(piece.id, "", f"face-down card, {n} of {len(pieces)}")
            for n, piece in enumerate(pieces, 1)
        ]
    )


def glimpse(cards: Sequence[CardScene], shape: str) -> str:
    """What a glance at a pile shows."""
    showing = cards[-1:] if shape == Shape.SQUARED else cards
    names = [card.name for card in showing if card.code]
    if rest := len(cards) - len(names):
        names.append(f"{rest} more" if names else f"{rest} face down")
    return listed(names)
