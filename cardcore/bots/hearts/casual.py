"""Hearts as a sensible person plays it: pass danger, duck, and unload the queen."""

from random import Random

from cardcore.bots.engine.cardsense import QUEEN, is_master, of_suit, playable, plays_so_far
from cardcore.cards import Card, Suit
from cardcore.games import HeartsView
from cardcore.games.hearts import CARDS_IN_A_PASS, JACK_OF_DIAMONDS, PENALTY, QUEEN_OF_SPADES
from cardcore.games.tricks import HEIGHT, SEATS, beats, winning_play

_SPADES, _HEARTS = Suit.SPADES, Suit.HEARTS
_LOW_CARD = 6


def decide(view: HeartsView, rng: Random) -> tuple[Card, ...]:
    return cards_to_pass(view) if view.is_passing else (_card(view),)


def _card(view: HeartsView) -> Card:
    cards = playable(view)
    if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards and len(cards) > 1:
        if _jack_would_win(view):
            return JACK_OF_DIAMONDS
        cards.remove(JACK_OF_DIAMONDS)
    if not view.trick:
        return _lead(view, cards)
    if cards[0].suit is view.trick[0].card.suit:
        return _follow(view, cards)
    queen_is_out = _queen_is_out(view)
    return max(cards, key=lambda card: _danger(card, view, queen_is_out))


def cards_to_pass(view: HeartsView) -> tuple[Card, ...]:
    """The most dangerous cards, as many as are still to be passed."""
    cards = sorted(view.hand, key=lambda card: -_danger(card, view, queen_is_out=True))
    if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards:
        cards.remove(JACK_OF_DIAMONDS)
    return tuple(cards[: CARDS_IN_A_PASS - len(view.passed)])


def _danger(card: Card, view: HeartsView, queen_is_out: bool) -> int:
    """The queen, then the spades that could catch her, then high cards with few below."""
    if card is QUEEN_OF_SPADES:
        return 100
    if card.suit is _SPADES and queen_is_out:
        return 50 + HEIGHT[card] if HEIGHT[card] > QUEEN else HEIGHT[card] - QUEEN
    guards = [other for other in of_suit(view.hand, card.suit) if HEIGHT[other] <= _LOW_CARD]
    return HEIGHT[card] + 2 * (card.suit is _HEARTS) - 2 * len(guards)


def _queen_is_out(view: HeartsView) -> bool:
    return QUEEN_OF_SPADES not in [play.card for play in plays_so_far(view)]


def _jack_would_win(view: HeartsView) -> bool:
    if view.trick and not beats(JACK_OF_DIAMONDS, winning_play(view.trick, None).card, None):
        return False
    return len(view.trick) == SEATS - 1 or is_master(JACK_OF_DIAMONDS, view)


def _lead(view: HeartsView, cards: list[Card]) -> Card:
    """Lead low, but not a sure winner, nor spades while the queen might come home."""
    exposed = _queen_is_out(view) and any(HEIGHT[c] >= QUEEN for c in of_suit(cards, _SPADES))
    safer = sorted(cards, key=lambda c: (c is QUEEN_OF_SPADES, exposed and c.suit is _SPADES))
    losers = (card for card in safer if card is not QUEEN_OF_SPADES and not is_master(card, view))
    return next(losers, safer[0])


def _follow(view: HeartsView, cards: list[Card]) -> Card:
    best = winning_play(view.trick, None).card
    losers = [card for card in cards if not beats(card, best, None)]
    if QUEEN_OF_SPADES in losers:
        return QUEEN_OF_SPADES
    others = [card for card in cards if card is not QUEEN_OF_SPADES] or cards
    is_last = len(view.trick) == SEATS - 1
    is_clean = not any(PENALTY[play.card] for play in view.trick)
    if is_clean and (is_last or not view.tricks):
        return others[-1]
    if losers:
        return losers[-1]
    return others[-1] if is_last else others[0]
