"""Euchre's pack, and how its cards rank once the two jacks of a colour are the top trumps."""

from collections.abc import Sequence
from functools import partial

from cardcore.cards import ALL_CARDS, Card, Rank, Suit
from cardcore.games.tricks import HEIGHT, Play, winning_by

PACK = tuple(card for card in ALL_CARDS if HEIGHT[card] >= 9)

_SAME_COLOUR = {
    Suit.CLUBS: Suit.SPADES,
    Suit.DIAMONDS: Suit.HEARTS,
    Suit.HEARTS: Suit.DIAMONDS,
    Suit.SPADES: Suit.CLUBS,
}
RIGHT_BOWER: dict[Suit | None, Card] = {suit: Card(Rank.JACK, suit) for suit in Suit}
LEFT_BOWER: dict[Suit | None, Card] = {suit: RIGHT_BOWER[_SAME_COLOUR[suit]] for suit in Suit}


def suit_of(card: Card, trumps: Suit | None) -> Suit:
    """The left bower is a trump in every way."""
    return trumps if trumps and card is LEFT_BOWER[trumps] else card.suit


def height(card: Card, trumps: Suit | None) -> int:
    """The bowers are above the ace."""
    if card.rank is Rank.JACK and suit_of(card, trumps) is trumps:
        return 16 if card.suit is trumps else 15
    return HEIGHT[card]


def winning(plays: Sequence[Play], trumps: Suit | None) -> Play:
    """The play that is taking the trick so far."""
    return winning_by(
        plays, trumps, partial(suit_of, trumps=trumps), partial(height, trumps=trumps)
    )
