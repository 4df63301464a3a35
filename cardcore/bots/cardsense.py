"""What any player of a trick game sees at a glance."""

from collections.abc import Iterable

from cardcore.cards import Card, Suit
from cardcore.games.trickgame import TrickView
from cardcore.games.tricks import HEIGHT, Play

JACK, QUEEN, KING, ACE = 11, 12, 13, 14  # heights


def playable(view: TrickView) -> list[Card]:
    """The legal cards, lowest first."""
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    return sorted(cards, key=HEIGHT.__getitem__)


def of_suit(cards: Iterable[Card], suit: Suit) -> list[Card]:
    return [card for card in cards if card.suit is suit]


def plays_so_far(view: TrickView) -> list[Play]:
    """Every play of this deal, in order."""
    return [play for trick in view.tricks for play in trick.plays] + list(view.trick)


def is_master(card: Card, view: TrickView) -> bool:
    """Whether no other hand can hold a higher card of its suit."""
    seen = [play.card for play in plays_so_far(view)] + list(view.hand)
    higher = [other for other in of_suit(seen, card.suit) if HEIGHT[other] > HEIGHT[card]]
    return len(higher) == ACE - HEIGHT[card]
