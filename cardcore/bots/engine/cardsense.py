"""What any player of a trick game sees at a glance."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from cardcore.bots.engine.worlds import DECK
from cardcore.cards import Card, Suit
from cardcore.games import HeartsView
from cardcore.games.hearts import QUEEN_OF_SPADES
from cardcore.games.tricks import HEIGHT, SEATS, Play, beats, winning_play
from cardcore.games.views import TrickView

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


def is_beaten(view: TrickView, card: Card, trumps: Suit | None) -> bool:
    return bool(view.trick) and not beats(card, winning_play(view.trick, trumps).card, trumps)


def must_follow_and_lose(view: TrickView, trumps: Suit | None) -> bool:
    """Whether every legal card is of the suit led, and is beaten already."""
    highest = playable(view)[-1]
    return is_beaten(view, highest, trumps) and highest.suit is view.trick[0].card.suit


def is_master(card: Card, view: TrickView) -> bool:
    """Whether no other hand can hold a higher card of its suit."""
    return all(HEIGHT[other] < HEIGHT[card] for other in _held_by_others(view, card.suit))


def is_bottom(card: Card, view: TrickView) -> bool:
    """Whether no other hand can hold a lower card of its suit."""
    return all(HEIGHT[other] > HEIGHT[card] for other in _held_by_others(view, card.suit))


def is_last_of_a_live_suit(card: Card, view: TrickView) -> bool:
    """Whether it is the hand's last of a suit that others still hold, and may lead again."""
    is_last = of_suit(view.hand, card.suit) == [card]
    return (
        is_last
        and len(view.hand) > 2
        and len(_held_by_others(view, card.suit)) > _to_come(view, card)
    )


def _to_come(view: TrickView, card: Card) -> int:
    """How many more cards of its suit this trick may draw from the other hands."""
    is_led = not view.trick or view.trick[0].card.suit is card.suit
    return SEATS - 1 - len(view.trick) if is_led else 0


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


def ranked(view: TrickView, pick: Callable[[list[Card]], Card]) -> list[Card]:
    """The legal cards, from a player's first choice to its last."""
    cards, ranking = playable(view), []
    while cards:
        ranking.append(pick(list(cards)))
        cards.remove(ranking[-1])
    return ranking


def stand_ins(view: TrickView, cards: list[Card], special: Iterable[Card] = ()) -> dict[Card, Card]:
    """For each of the cards, the first of them that is just as good.

    Two cards are alike when every card between them is in a past trick or is one of these,
    unless either is ``special``.
    """
    gone = {play.card for trick in view.tricks for play in trick.plays}
    plain = set(cards).difference(special)
    lowest_alike = {card: card for card in cards}
    for lower, higher in pairwise(card for card in DECK if card not in gone):
        if lower.suit is higher.suit and lower in plain and higher in plain:
            lowest_alike[higher] = lowest_alike[lower]
    first: dict[Card, Card] = {}
    return {card: first.setdefault(lowest_alike[card], card) for card in cards}
