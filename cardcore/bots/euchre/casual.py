"""The casual player: the rules of thumb, and nothing more."""

from random import Random

from cardcore.bots.euchre.bidding import Auction, Bid, discard
from cardcore.bots.euchre.masks import BIT, CARD, EVERY_CARD, SUIT, Mask, mask_of, offer_of
from cardcore.bots.euchre.play import FOLLOWERS, Position, follow, lead
from cardcore.games import Move
from cardcore.games.bowers import winning
from cardcore.games.euchre import PASS, EuchreView, is_alone
from cardcore.games.moves import Action
from cardcore.games.tricks import SEATS


def choose(view: EuchreView, _: Random | None = None) -> Move:
    if not (trumps := view.trumps):
        auction = Auction(view)
        bid = auction.bid(offer_of(view.hand), view.passes)
        return next(move for move in view.legal_moves if bid_of(view, move) == bid)
    hand, bit = mask_of(view.hand, trumps), BIT[trumps]
    if view.is_discarding:
        return CARD[trumps][discard(hand ^ bit[view.upcard], bit[view.upcard])]
    position, out = position_of(view), out_of(view)
    if not view.trick:
        return CARD[trumps][lead(hand, out, (view.seat - position.maker) % SEATS, view.alone)]
    winner, best = winning(view.trick, trumps)
    suit, is_ours = SUIT[bit[view.trick[0].card]], (winner - view.seat) % 2 == 0
    return CARD[trumps][follow(hand, out, suit, bit[best], is_ours, is_last(view))]


def out_of(view: EuchreView) -> Mask:
    """The cards that the seat has not seen. Trumps must have been made."""
    assert view.trumps
    seen = [*view.hand, *(card for _, card in view.trick), *filter(None, [view.discard])]
    return position_of(view).live & ~mask_of(seen, view.trumps)


def is_last(view: EuchreView) -> bool:
    """Whether no rival plays after the seat, to a trick that has been led."""
    return dict(FOLLOWERS[view.sitting_out][view.trick[0].seat])[view.seat]


def bid_of(view: EuchreView, move: Move) -> Bid | None:
    """None for a pass."""
    if move == PASS or not isinstance(move, Action):
        return None
    return Bid(view.passes, move.suit or view.upcard.suit, is_alone(move))


def position_of(view: EuchreView) -> Position:
    """As the present trick was led, or will be. Trumps must have been made."""
    assert view.trumps
    assert view.maker is not None
    gone = [card for trick in view.tricks for _, card in trick.plays]
    live = EVERY_CARD ^ mask_of(gone + [view.upcard] * view.is_turned_down, view.trumps)
    won = sum(view.tricks_won[view.maker % 2 :: 2])
    leader = view.trick[0].seat if view.trick else view.turn
    return Position(view.maker, view.alone, leader, live, won, len(view.tricks) - won)
