"""Spades as a sensible person plays it: bid the hand, then play for the contract."""

from collections.abc import Sequence
from random import Random

from cardcore.bots.engine.cardsense import ACE, KING, QUEEN, is_master, of_suit, playable, stand_ins
from cardcore.bots.spades.endgame import fitted_to_the_score
from cardcore.cards import Card, Suit
from cardcore.games import Blind, Move, SpadesView
from cardcore.games.spades import BLIND_NIL_BONUS, NIL
from cardcore.games.tricks import HEIGHT, SEATS, beats, partner_of, winning_play

_SPADES = Suit.SPADES
_SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)
_A_GOOD_DEAL = 70  # points


def decide(view: SpadesView, rng: Random) -> tuple[Move]:
    if not view.is_bidding:
        return (pick(view, playable(view)),)
    if Blind.NIL in view.legal_moves:
        return (Blind.NIL if _is_desperate(view) else Blind.LOOK,)
    return (fitted_to_the_score(view, _usual_bid(view)),)


def pick(view: SpadesView, cards: list[Card]) -> Card:
    """One of these legal cards, which are lowest first."""
    cards = sorted(cards, key=lambda card: card.suit is _SPADES)  # cheapest first
    if is_live_nil(view, view.seat):
        return _duck(view, cards)
    if view.trick and _rival_nil_is_winning(view) and _winners(view, cards) != cards:
        return cards[0] if wants_tricks(view) else _duck(view, cards)
    if _partner_needs_cover(view):
        return _cover(view, cards)
    return _win(view, cards) if wants_tricks(view) else _duck(view, cards)


def wants_tricks(view: SpadesView) -> bool:
    """Whether a trick would help to make the seat's contract or to set the rivals', or is free."""
    is_counted = view.bids[view.seat] != NIL or view.rules.failed_nil_helps
    is_contested = bool(tricks_needed(view, view.seat) or tricks_needed(view, view.seat + 1))
    return (is_counted and is_contested) or view.rules.no_bag_penalty


def _partner_needs_cover(view: SpadesView) -> bool:
    """Whether the partner is on nil, and has yet to play or is winning the trick."""
    partner = partner_of(view.seat)
    is_safe = len(view.trick) >= 2 and winning_play(view.trick, _SPADES).seat != partner
    return is_live_nil(view, partner) and not is_safe


def _rival_nil_is_winning(view: SpadesView) -> bool:
    seat = winning_play(view.trick, _SPADES).seat
    return seat != partner_of(view.seat) and is_live_nil(view, seat)


def _is_desperate(view: SpadesView) -> bool:
    """Whether the rivals are about to win by a distance, and the partner can cover a nil."""
    ours, theirs = view.scores[view.seat], view.scores[view.seat - 1]
    is_nearly_lost = theirs >= view.rules.target - _A_GOOD_DEAL and theirs - ours >= BLIND_NIL_BONUS
    return is_nearly_lost and view.bids[partner_of(view.seat)] not in (None, NIL)


def is_live_nil(view: SpadesView, seat: int) -> bool:
    """Whether the seat bid nil and has taken no trick."""
    return view.bids[seat] == NIL and not view.tricks_won[seat]


def tricks_needed(view: SpadesView, seat: int) -> int:
    """How many more tricks the seat's team must take to make its contract."""
    team = range(seat % 2, SEATS, 2)
    counted = [s for s in team if view.bids[s] != NIL or view.rules.failed_nil_helps]
    return max(0, sum((view.bids[s] or 0) - view.tricks_won[s] for s in counted))


def _usual_bid(view: SpadesView) -> int:
    if _looks_like_nil(view.hand) and view.bids[partner_of(view.seat)] != NIL:
        return NIL
    highest = len(view.legal_moves) - 1
    return min(max(1, int(_likely_tricks(view.hand) + 0.5)), highest)


def _heights(hand: Sequence[Card], suit: Suit) -> list[int]:
    return sorted(HEIGHT[card] for card in of_suit(hand, suit))


def _looks_like_nil(hand: Sequence[Card]) -> bool:
    """Three small spades at most, and low cards at the bottom of every other suit."""
    spades = _heights(hand, _SPADES)
    if len(spades) > 3 or any(height > 9 for height in spades):
        return False
    return all(
        height <= limit
        for suit in _SIDE_SUITS
        for height, limit in zip(_heights(hand, suit), (6, 9, 11), strict=False)
    )


def _likely_tricks(hand: Sequence[Card]) -> float:
    """Guarded honours, long spades, and spare spades to trump short suits with."""
    spades = _heights(hand, _SPADES)
    honours = sum(height >= QUEEN and len(spades) > ACE - height for height in spades)
    tricks: float = honours + max(0, len(spades) - 3)
    ruffs = 0.0
    for suit in _SIDE_SUITS:
        heights = _heights(hand, suit)
        tricks += ACE in heights
        tricks += 0.7 * (KING in heights and 2 <= len(heights) <= 5)
        tricks += 0.3 * (QUEEN in heights and 3 <= len(heights) <= 4)
        ruffs += 0.5 * max(0, 2 - len(heights))
    return tricks + min(ruffs, min(len(spades), 3) - honours)


def _winners(view: SpadesView, cards: list[Card]) -> list[Card]:
    best = winning_play(view.trick, _SPADES).card
    return [card for card in cards if beats(card, best, _SPADES)]


def _duck(view: SpadesView, cards: list[Card]) -> Card:
    """Shed the highest card that loses."""
    if not view.trick:
        return cards[0]
    winners = _winners(view, cards)
    losers = [card for card in cards if card not in winners]
    if losers:
        return losers[-1]
    return cards[-1] if len(view.trick) == SEATS - 1 else cards[0]


def _cover(view: SpadesView, cards: list[Card]) -> Card:
    """Play high ahead of a partner who bid nil, and overtake them when behind."""
    if not view.trick:
        return max(cards, key=HEIGHT.__getitem__)
    winners = _winners(view, cards)
    if not winners:
        return cards[0]
    partner_has_played = len(view.trick) >= 2
    must_follow = winners[0].suit is view.trick[0].card.suit
    return winners[-1] if must_follow and not partner_has_played else winners[0]


def _win(view: SpadesView, cards: list[Card]) -> Card:
    """Cash winners and take tricks cheaply, leaving a partner's good card alone."""
    if not view.trick:
        masters = (card for card in cards if HEIGHT[card] >= 10 and is_master(card, view))
        return next(masters, cards[0])
    winners = _winners(view, cards)
    if not winners:
        return cards[0]
    seat, best = winning_play(view.trick, _SPADES)
    led = view.trick[0].card.suit
    is_last = len(view.trick) == SEATS - 1
    if seat == partner_of(view.seat) and (is_last or best.suit is not led or is_master(best, view)):
        return cards[0]
    if is_last or winners[0].suit is not led:
        return winners[0]
    if len(view.trick) == 2 or is_master(winners[-1], view):
        return stand_ins(view, winners)[winners[-1]]  # from the ace and king, the king
    return cards[0]
