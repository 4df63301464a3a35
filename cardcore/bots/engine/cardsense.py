"""What any player of a trick game sees at a glance."""

from collections.abc import Iterable
from itertools import pairwise

from cardcore.bots.engine.worlds import DECK
from cardcore.cards import Card, Suit
from cardcore.games import HeartsView
from cardcore.games.hearts import QUEEN_OF_SPADES
from cardcore.games.trickgame import TrickView
from cardcore.games.tricks import HEIGHT, SEATS, Play

QUEEN, KING, ACE = 12, 13, 14  # heights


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
    return all(HEIGHT[other] < HEIGHT[card] for other in _held_by_others(view, card.suit))


def is_bottom(card: Card, view: TrickView) -> bool:
    """Whether no other hand can hold a lower card of its suit."""
    return all(HEIGHT[other] > HEIGHT[card] for other in _held_by_others(view, card.suit))


def _held_by_others(view: TrickView, suit: Suit) -> list[Card]:
    seen = {play.card for play in plays_so_far(view)}.union(view.hand)
    return [card for card in of_suit(DECK, suit) if card not in seen]


def shown_voids(view: TrickView) -> list[list[Suit]]:
    """The suits that each seat cannot hold: it failed to follow, or led the guarded suit early."""
    voids: list[list[Suit]] = [[] for _ in range(SEATS)]
    guarded = Suit.HEARTS if isinstance(view, HeartsView) else Suit.SPADES
    is_broken = False
    for plays in [trick.plays for trick in view.tricks] + [view.trick]:
        for seat, card in plays:
            led = plays[0].card.suit
            if card.suit is not led:
                voids[seat].append(led)
            elif led is guarded and not is_broken:
                voids[seat] += [suit for suit in Suit if suit is not guarded]
            is_broken = is_broken or card.suit is guarded or _queen_breaks(view, card)
    return voids


def _queen_breaks(view: TrickView, card: Card) -> bool:
    return (
        isinstance(view, HeartsView) and view.rules.queen_breaks_hearts and card is QUEEN_OF_SPADES
    )


def distinct_cards(view: TrickView, special: Iterable[Card] = ()) -> list[Card]:
    """The legal cards, lowest first, less any that is as good as the one just below it.

    Two cards are alike when all between them are in past tricks, unless either is ``special``.
    """
    gone = {play.card for trick in view.tricks for play in trick.plays}
    legal = playable(view)
    plain = set(legal).difference(special)
    live = [card for card in DECK if card not in gone]
    repeats = {b for a, b in pairwise(live) if a.suit is b.suit and a in plain and b in plain}
    return [card for card in legal if card not in repeats]
