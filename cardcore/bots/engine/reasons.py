"""One short sentence for a hint. Each states only what the seat's view makes certain."""

from collections.abc import Iterator

from cardcore.bots.engine.cardsense import is_bottom, is_master, of_suit
from cardcore.cards import Card, Suit
from cardcore.games.trickgame import TrickView
from cardcore.games.tricks import beats, winning_play

# Each function yields every reason that holds, the most telling first. There is always one.
Reasons = Iterator[str]

TRIED = "did best over many ways that the unseen cards could lie."


def for_any_card(view: TrickView, card: Card, trumps: Suit | None) -> Reasons:
    if not is_beaten(view, card, trumps):
        if is_master(card, view):
            yield f"No other hand has a higher {suit_name(card)}."
        if is_bottom(card, view):
            yield f"No other hand has a lower {suit_name(card)}."
    elif card.suit is view.trick[0].card.suit:
        yield f"It loses to the {winning_play(view.trick, trumps).card.name}."
    else:
        yield "You cannot follow suit, and this is the card to let go."
    if of_suit(view.hand, card.suit) == [card]:
        yield f"It is your last {suit_name(card)}."
    yield f"It {TRIED}"


def is_beaten(view: TrickView, card: Card, trumps: Suit | None) -> bool:
    return bool(view.trick) and not beats(card, winning_play(view.trick, trumps).card, trumps)


def suit_name(card: Card) -> str:
    """``club``, ``heart``."""
    return card.suit.name.lower().removesuffix("s")
