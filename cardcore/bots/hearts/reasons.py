"""Why a card or a pass is good in Hearts."""

from collections.abc import Sequence
from random import Random

from cardcore.bots.engine.cardsense import QUEEN, is_master, of_suit, plays_so_far
from cardcore.bots.engine.reasons import TRIED, Reasons, for_any_card, is_beaten, suit_name
from cardcore.bots.hearts import expert
from cardcore.bots.opponent import Hint
from cardcore.cards import Card, Suit
from cardcore.games import HeartsView
from cardcore.games.hearts import JACK_OF_DIAMONDS, PENALTY, QUEEN_OF_SPADES, points_taken
from cardcore.games.tricks import HEIGHT, SEATS

MOON = "Nobody else has a point, so you can try for the moon."
MOON_PASS = "What you keep is worth a try for the moon."


def hint(view: HeartsView, rng: Random) -> Hint:
    plans = list(expert.whole_plan(view, rng))
    cards = tuple(plan.card for plan in plans)
    if view.is_passing:
        return Hint(cards, MOON_PASS if plans[-1].shoots else next(for_pass(view, cards)))
    return Hint(cards, MOON if plans[-1].shoots else next(for_card(view, cards[0])))


def for_pass(view: HeartsView, cards: Sequence[Card]) -> Reasons:
    if QUEEN_OF_SPADES in cards:
        yield "This gets rid of the queen of spades."
    for card in of_suit(cards, Suit.SPADES):
        if HEIGHT[card] > QUEEN:
            yield f"The {card.name} could catch the queen."
    for card in cards:
        if all(other in cards for other in of_suit(view.hand, card.suit)):
            yield f"This passes the last of your {suit_name(card)}s."
    yield f"This pass {TRIED}"


def for_card(view: HeartsView, card: Card) -> Reasons:
    in_trick = [play.card for play in view.trick] + [card]
    has_points = any(PENALTY[played] for played in in_trick)
    penalties = points_taken(view.tricks)
    takers = [seat for seat in range(SEATS) if penalties[seat]]
    if is_beaten(view, card, None):
        if card is QUEEN_OF_SPADES:
            yield "Someone else will take the queen of spades."
    elif len(in_trick) == SEATS or is_master(card, view):
        if has_points and len(takers) == 1 and view.seat not in takers:
            yield "Taking these points stops a shot at the moon."
        if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in in_trick:
            yield "It wins the jack of diamonds, which takes 10 off your score."
        if len(in_trick) == SEATS and not has_points:
            yield "It takes the trick, but the trick holds no points."
    seen = [play.card for play in plays_so_far(view)] + list(view.hand)
    is_small_spade = card.suit is Suit.SPADES and HEIGHT[card] < QUEEN
    if not view.trick and is_small_spade and QUEEN_OF_SPADES not in seen:
        yield "It is too low to catch the queen of spades, and may force her out."
    yield from for_any_card(view, card, None)
