"""How each game sorts a hand."""

from collections.abc import Callable, Iterable, Mapping
from functools import cmp_to_key
from types import MappingProxyType
from typing import Any, Self

from cardcore.cards import Card, Rank, Suit

_ACE_HIGH = (*list(Rank)[1:], Rank.ACE)


class Ordering:
    """An order on cards. A subclass defines ``key`` or ``compare``, and is given the other.

    Different cards may tie. ``title`` and ``description`` are what a menu shows for it.
    """

    title = ""
    description = ""

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        """Raises TypeError if the class defines neither method."""
        if cls.key is Ordering.key and cls.compare is Ordering.compare:
            raise TypeError(f"{cls.__name__} must define key(card) or compare(a, b)")
        return super().__new__(cls)

    def key(self, card: Card) -> Any:
        """Anything that ``<`` puts in the cards' order, as for ``sorted``."""
        return cmp_to_key(self.compare)(card)

    def compare(self, a: Card, b: Card) -> int:
        """Negative if ``a`` comes first, positive if ``b`` does, and zero for a tie."""
        first, second = self.key(a), self.key(b)
        return -1 if first < second else 1 if second < first else 0

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def sort_key(ordering: Ordering) -> Callable[[Card], Any]:
    """The key to sort by: ``ordering.key``, unless a subclass has since redefined ``compare``."""
    for kind in type(ordering).__mro__:
        if "key" in kind.__dict__:
            break
        if "compare" in kind.__dict__:
            return cmp_to_key(ordering.compare)
    return ordering.key


class ListedOrdering(Ordering):
    """An order with no ties, which a subclass gives by listing the 52 cards from first to last."""

    _sequence: tuple[Card, ...]

    def __init__(self) -> None:
        self._places = {card: place for place, card in enumerate(self._sequence)}

    def key(self, card: Card) -> int:
        """The card's place, from 0 to 51. Raises TypeError for anything but a card."""
        try:
            return self._places[card]
        except KeyError:
            raise TypeError(f"Only a Card has a place in an ordering, not {card!r}") from None


def _by_suit(*suits: Suit) -> Iterable[Card]:
    return (Card(rank, suit) for suit in suits for rank in _ACE_HIGH)


def _by_rank(*suits: Suit) -> Iterable[Card]:
    return (Card(rank, suit) for rank in Rank for suit in suits)


def _with_last(last: Card, cards: Iterable[Card]) -> tuple[Card, ...]:
    return (*(card for card in cards if card != last), last)


class HeartsOrdering(ListedOrdering):
    """The cards that score are at the end of the hand."""

    title = "Hearts"
    description = "Clubs, diamonds, spades, hearts; 2 to ace; the queen of spades last."
    _sequence = _with_last(
        Card(Rank.QUEEN, Suit.SPADES), _by_suit(Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
    )


class SpadesOrdering(ListedOrdering):
    """The trumps are at the end of the hand."""

    title = "Spades"
    description = "Hearts, clubs, diamonds, spades; 2 to ace."
    _sequence = tuple(_by_suit(Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES))


class GoFishOrdering(ListedOrdering):
    """Cards of one rank are together."""

    title = "Go Fish"
    description = "Ace to king; then clubs, spades, hearts, diamonds."
    _sequence = tuple(_by_rank(Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS))


# A line here puts an ordering in the free table's menu and gives the console a flag for it.
REGISTRY: dict[str, Ordering] = {
    "hearts": HeartsOrdering(),
    "spades": SpadesOrdering(),
    "gofish": GoFishOrdering(),
}
ORDERINGS: Mapping[str, Ordering] = MappingProxyType(REGISTRY)
