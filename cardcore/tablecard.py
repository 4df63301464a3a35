"""A card as it lies on a table."""

from enum import Enum

from cardcore import art
from cardcore.cards import Card, Rank, Suit
from cardcore.sizes import DEFAULT_SIZE, card_width, finite

_ACE_OF_SPADES = Card(Rank.ACE, Suit.SPADES)


class Orientation(Enum):
    """Which side of a card is uppermost."""

    FACE_UP = "up"
    FACE_DOWN = "down"


class TableCard:
    """A card with a size, a position and a side uppermost. It starts hidden and face down.

    A bad value raises TypeError or ValueError and changes nothing.
    """

    def __init__(self, card: Card = _ACE_OF_SPADES, size: float = DEFAULT_SIZE) -> None:
        self.card = card
        self.size = size
        self._orientation = Orientation.FACE_DOWN
        self._is_shown = False
        self._x: float = 0
        self._y: float = 0

    @property
    def card(self) -> Card:
        """Which card this is."""
        return self._card

    @card.setter
    def card(self, card: Card) -> None:
        if not isinstance(card, Card):
            raise TypeError(f"Expected a Card, not {card!r}")
        self._card = card

    @property
    def value(self) -> int:
        """The card's value, from 1 for an ace to 13 for a king."""
        return self._card.value

    @value.setter
    def value(self, value: int) -> None:
        self._card = Card(Rank(finite(value, "A card's value")), self.suit)

    @property
    def suit(self) -> Suit:
        """The card's suit."""
        return self._card.suit

    @suit.setter
    def suit(self, suit: Suit) -> None:
        self._card = Card(self._card.rank, suit)

    @property
    def size(self) -> float:
        """The card's width in pixels: finite and above zero."""
        return self._size

    @size.setter
    def size(self, size: float) -> None:
        self._size = card_width(size)

    @property
    def orientation(self) -> Orientation:
        """Which side is uppermost."""
        return self._orientation

    @orientation.setter
    def orientation(self, orientation: Orientation) -> None:
        if not isinstance(orientation, Orientation):
            raise TypeError(f"Expected an Orientation, not {orientation!r}")
        self._orientation = orientation

    @property
    def x(self) -> float:
        """How far the card has moved to the right."""
        return self._x

    @property
    def y(self) -> float:
        """How far the card has moved down."""
        return self._y

    @property
    def is_shown(self) -> bool:
        """Whether the card is drawn and can be clicked."""
        return self._is_shown

    def show(self) -> None:
        """Let the card be drawn and clicked."""
        self._is_shown = True

    def hide(self) -> None:
        """Stop the card being drawn or clicked. It keeps its orientation and position."""
        self._is_shown = False

    def flip(self) -> None:
        """Turn the card over, shown or not."""
        face_up = self._orientation is Orientation.FACE_UP
        self._orientation = Orientation.FACE_DOWN if face_up else Orientation.FACE_UP

    def click(self) -> None:
        """Turn the card over if it is shown."""
        if self._is_shown:
            self.flip()

    def move(self, dx: float, dy: float) -> None:
        """Shift the card by finite amounts."""
        x, y = self._x + finite(dx, "dx"), self._y + finite(dy, "dy")
        self._x, self._y = finite(x, "x"), finite(y, "y")

    def draw(self) -> str:
        """A standalone SVG of the face or the back, or ``""`` while the card is hidden."""
        if not self._is_shown:
            return ""
        face_up = self._orientation is Orientation.FACE_UP
        return art.standalone(self._card if face_up else None, width=self._size)
