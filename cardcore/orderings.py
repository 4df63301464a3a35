"""How each game sorts a hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from cardcore.cards import Card, Rank, Suit

_ACE_HIGH = (*list(Rank)[1:], Rank.ACE)


class Ordering(ABC):
    """A total order on the 52 cards. A subclass lists them from first to last."""

    def __init__(self) -> None:
        self._places = {card: place for place, card in enumerate(self._sequence())}

    @abstractmethod
    def _sequence(self) -> Iterable[Card]: ...

    def key(self, card: Card) -> int:
        """The card's place, from 0 to 51. Raises TypeError for anything but a card."""
        try:
            return self._places[card]
        except KeyError:
            raise TypeError(f"Only a Card has a place in an ordering, not {card!r}") from None

    def compare(self, a: Card, b: Card) -> int:
        """Negative if ``a`` comes first, zero for the same card, positive if ``b`` does."""
        return self.key(a) - self.key(b)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class HeartsOrdering(Ordering):
    """Clubs, diamonds, spades, hearts, each from 2 to ace; the queen of spades last."""

    def _sequence(self) -> Iterable[Card]:
        queen = Card(Rank.QUEEN, Suit.SPADES)
        suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
        return [*(card for card in _by_suit(suits) if card != queen), queen]


class SpadesOrdering(Ordering):
    """Hearts, clubs, diamonds, spades, each from 2 to ace."""

    def _sequence(self) -> Iterable[Card]:
        return _by_suit((Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES))


class GoFishOrdering(Ordering):
    """Ace to king; within a rank, clubs, spades, hearts, diamonds."""

    def _sequence(self) -> Iterable[Card]:
        suits = (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
        return (Card(rank, suit) for rank in Rank for suit in suits)


def _by_suit(suits: Iterable[Suit]) -> Iterable[Card]:
    return (Card(rank, suit) for suit in suits for rank in _ACE_HIGH)


ORDERINGS: Mapping[str, Ordering] = MappingProxyType(
    {"hearts": HeartsOrdering(), "spades": SpadesOrdering(), "gofish": GoFishOrdering()}
)
