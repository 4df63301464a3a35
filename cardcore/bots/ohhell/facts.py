"""What a player of Oh Hell sees at a glance."""

from collections.abc import Mapping
from functools import cache

from cardcore.bots.engine.cardsense import is_beaten, of_suit, plays_so_far
from cardcore.bots.engine.worlds import DECK
from cardcore.cards import Card, Suit
from cardcore.games.ohhell import OhHellView
from cardcore.games.tricks import HEIGHT, beats

TRICK = 20  # a hand's strength is counted in twentieths of one


def strengths(view: OhHellView) -> Mapping[Card, int]:
    """How much of a trick each card is worth at this table, from the weakest card up."""
    return _strengths(view.rules.players, view.tricks_in_deal, view.upcard)


@cache
def _strengths(players: int, cards: int, upcard: Card) -> Mapping[Card, int]:
    """Each rank is worth a fixed share of the next, and an average hand its share of the tricks."""
    pack = [card for card in reversed(DECK) if card is not upcard]
    trump_share = 1 - (players - 1) * (0.02 + 0.0015 * cards)
    plain_share = 0.85 - 0.05 * players
    trumps = [card for card in pack if card.suit is upcard.suit]
    worth = {card: trump_share**above for above, card in enumerate(trumps)}
    plain = {card: plain_share ** (14 - HEIGHT[card]) for card in pack if card not in worth}
    ace = (len(pack) / players - sum(worth.values())) / sum(plain.values())
    worth |= {card: ace * share for card, share in plain.items()}
    return {card: round(TRICK * worth[card]) for card in sorted(worth, key=worth.__getitem__)}


def strengths_now(view: OhHellView) -> Mapping[Card, int]:
    """The same for the cards still in play, each of which moves up as those above it fall."""
    gone = {card for trick in view.tricks for _, card in trick.plays}
    at_first, worth = strengths(view), dict[Card, int]()
    for suit in Suit:
        cards = of_suit(at_first, suit)[::-1]
        live = [card for card in cards if card not in gone]
        worth.update(zip(live, map(at_first.__getitem__, cards), strict=False))
    return dict(sorted(worth.items(), key=lambda pair: (pair[1], HEIGHT[pair[0]])))


def needed(view: OhHellView) -> int:
    """The tricks that the seat lacks for its bid; less than 0 if it has too many."""
    return (view.bids[view.seat] or 0) - view.tricks_won[view.seat]


def unseen(view: OhHellView) -> list[Card]:
    """The cards that are in other hands, or were not dealt."""
    seen = {view.upcard, *view.hand, *(card for _, card in plays_so_far(view))}
    return [card for card in DECK if card not in seen]


def is_last(view: OhHellView) -> bool:
    return len(view.trick) == view.rules.players - 1


def loses(view: OhHellView, card: Card) -> bool:
    """Whether the trick already has a card that beats it."""
    return is_beaten(view, card, view.trumps)


def top_trumps(view: OhHellView) -> list[Card]:
    """Those in the hand that are sure of a trick, whenever they are played."""
    rivals = [*unseen(view), *(card for _, card in view.trick)]
    trumps = [card for card in view.hand if card.suit is view.trumps]
    return [card for card in trumps if not any(beats(each, card, view.trumps) for each in rivals)]


def wants_no_more(view: OhHellView) -> bool:
    """Whether the seat has exactly its bid, counting the tricks of its top trumps."""
    return not view.is_bidding and needed(view) == len(top_trumps(view))
