"""Hearts as a sensible person plays it: pass danger, duck, unload the queen, stop a moon."""

from random import Random

from cardcore.bots.engine.cardsense import QUEEN, is_master, of_suit, playable, plays_so_far
from cardcore.cards import Card, Suit
from cardcore.games import HeartsView
from cardcore.games.hearts import (
    CARDS_IN_A_PASS,
    JACK_OF_DIAMONDS,
    MOON,
    PENALTY,
    QUEEN_OF_SPADES,
    points_taken,
)
from cardcore.games.tricks import HEIGHT, SEATS, beats, winning_play

_SPADES, _HEARTS = Suit.SPADES, Suit.HEARTS
_LOW_CARD = 6
_HEARTS_THAT_ALARM = 5  # or two fewer beside the queen
_HEARTS_WORTH_THE_QUEEN = 9  # with so many gone one way, she is worth taking to stop a moon


def decide(view: HeartsView, rng: Random) -> tuple[Card, ...]:
    return cards_to_pass(view) if view.is_passing else (pick(view, playable(view)),)


def pick(view: HeartsView, cards: list[Card]) -> Card:
    """One of these legal cards, which are lowest first."""
    if view.trick and (shooter := moon_threat(view)) is not None:
        cards = _against_the_moon(view, cards, shooter)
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


def moon_threat(view: HeartsView) -> int | None:
    """The rival, if any, who has every point so far, and enough to be a worry."""
    takers = [seat for seat, points in enumerate(points_taken(view.tricks)) if points]
    if len(takers) != 1 or view.seat in takers:
        return None
    has_queen = any(card is QUEEN_OF_SPADES for trick in view.tricks for _, card in trick.plays)
    return takers[0] if _hearts_played(view) + 2 * has_queen >= _HEARTS_THAT_ALARM else None


def _hearts_played(view: HeartsView) -> int:
    return sum(play.card.suit is _HEARTS for play in plays_so_far(view))


def _against_the_moon(view: HeartsView, cards: list[Card], shooter: int) -> list[Card]:
    """Those of the cards that take a point from the shooter, or keep the means to."""
    seat, best = winning_play(view.trick, None)
    if seat != shooter and shooter in [play.seat for play in view.trick]:
        return [card for card in cards if PENALTY[card] and not beats(card, best, None)] or cards
    on_show = sum(PENALTY[play.card] for play in view.trick)
    most = MOON if _hearts_played(view) >= _HEARTS_WORTH_THE_QUEEN else SEATS
    stoppers = [c for c in cards if beats(c, best, None) and 0 < on_show + PENALTY[c] <= most]
    if stoppers and (seat == shooter or is_master(stoppers[-1], view)):
        return stoppers[-1:]
    top_heart = of_suit(cards, _HEARTS)[-1:]
    return [card for card in cards if card not in top_heart] or cards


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


def _is_worth_winning(view: HeartsView) -> bool:
    """Whether the trick holds a jack of diamonds that counts, and no queen to outweigh him."""
    played = [play.card for play in view.trick]
    has_jack = view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in played
    return has_jack and QUEEN_OF_SPADES not in played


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
    if _is_worth_winning(view) and others[-1] not in losers:
        return others[-1]
    if losers:
        return losers[-1]
    return others[-1] if is_last else others[0]
