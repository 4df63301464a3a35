"""The expert: it tries each move on imagined deals, and plays them out by the rules of thumb."""

from collections.abc import Callable
from random import Random

from cardcore.bots.engine.search import POINT
from cardcore.bots.euchre import casual
from cardcore.bots.euchre.bidding import Auction, Bid, exchange
from cardcore.bots.euchre.masks import BIT, EVERY_CARD, SHIFT, SUIT, TRUMPS, Offer, offer_of
from cardcore.bots.euchre.play import Position, play_out
from cardcore.bots.euchre.worlds import Worlds
from cardcore.bots.sampling import Trials, Worths, race
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.bowers import height, suit_of, winning
from cardcore.games.euchre import LAST_CALL, EuchreView, sitting_out
from cardcore.games.tricks import SEATS

_DEALS_IN_A_HEAT = 40
_HEATS = 7
_GOOD_CAUSE = 30  # hundredths of a point, which a move must gain if it would dismay a partner

Trial = Callable[[list[Offer]], int]  # the points of the mover's team in a deal; minus its rivals'


def try_moves(view: EuchreView, rng: Random, effort: int) -> Worths:
    """A move that needs cause is chosen only for a clear gain, but costs only what it loses."""
    worth_of = {points: worth(view, points) for points in (-4, -2, -1, 0, 1, 2, 4)}
    tolls = {move: _GOOD_CAUSE * _needs_cause(view, move) for move in _in_order(view)}

    def weigher(move: Move) -> Callable[[list[Offer]], int]:
        trial = _card_trial(view, move) if isinstance(move, Card) else _bid_trial(view, move)
        toll = tolls[move]
        return lambda hands: worth_of[trial(hands)] - toll

    weighers = {move: weigher(move) for move in sorted(tolls, key=tolls.__getitem__)}
    trials = Trials(race(weighers, Worlds(view).deals(rng), effort * _DEALS_IN_A_HEAT, _HEATS))
    worths = {}
    for move, each in trials.worths.items():
        refund = min(tolls[move], tolls[trials.best] + int(POINT * trials.cost(move).mean))
        worths[move] = [points + refund for points in each]
    return worths


def worth(view: EuchreView, points: int) -> int:
    """Points beyond the target are no use, but reaching it is worth one more."""
    needed = view.rules.target - view.scores[(view.seat + (points < 0)) % SEATS]
    size = needed + 1 if abs(points) >= needed else abs(points)
    return POINT * (size if points >= 0 else -size)


def _needs_cause(view: EuchreView, move: Move) -> bool:
    """Whether it is a bid on next to nothing, or a trump on a partner's card that none outranks."""
    if bid := casual.bid_of(view, move):
        return Auction(view).is_rash(offer_of(view.hand), bid)
    if not (view.trick and view.trumps and isinstance(move, Card)):
        return False
    (seat, best), bit = winning(view.trick, view.trumps), BIT[view.trumps]
    is_partners = seat % 2 == view.seat % 2 and bit[best] > casual.out_of(view) & SUIT[bit[best]]
    return is_partners and bit[move] & TRUMPS > bit[best]


def _in_order(view: EuchreView) -> list[Move]:
    """The casual player's choice, and then the bids from the safest or the cards from the least."""
    first, trumps = casual.choose(view), view.trumps

    def order(move: Move) -> tuple[bool, bool, int]:
        if isinstance(move, Card):
            return move != first, suit_of(move, trumps) is trumps, height(move, trumps)
        return move != first, False, 0

    return sorted(view.legal_moves, key=order)


def _bid_trial(view: EuchreView, move: Move) -> Trial:
    auction, own = Auction(view), casual.bid_of(view, move)
    later = [((view.dealer + 1 + n) % SEATS, n) for n in range(view.passes + 1, LAST_CALL + 1)]

    def trial(offers: list[Offer]) -> int:
        bids = (auction.bid(offers[seat], passes) for seat, passes in later)
        if not (bid := own or next(filter(None, bids), None)):
            return 0
        shift, position = SHIFT[bid.trumps], _opening(view, bid)
        hands = [offer >> shift & EVERY_CARD for offer in offers]
        if bid.passes < SEATS:
            hands[view.dealer] = exchange(hands[view.dealer], auction.upcard)
        return _sign(view, position) * play_out(hands, position)

    return trial


def _card_trial(view: EuchreView, card: Card) -> Trial:
    assert view.trumps
    bit, shift = BIT[view.trumps], SHIFT[view.trumps]
    position, begun = casual.position_of(view), [*(bit[each] for _, each in view.trick), bit[card]]
    if view.is_discarding:
        position, begun = _opening(view, Bid(view.passes, view.trumps, view.alone)), []
    sign, held = _sign(view, position), position.live ^ bit[card]
    return lambda offers: sign * play_out([o >> shift & held for o in offers], position, begun)


def _opening(view: EuchreView, bid: Bid) -> Position:
    maker, leader = (view.dealer + 1 + bid.passes) % SEATS, (view.dealer + 1) % SEATS
    if leader == sitting_out(maker, bid.alone):
        leader = (leader + 1) % SEATS
    turned_down = BIT[bid.trumps][view.upcard] if bid.passes >= SEATS else 0
    return Position(maker, bid.alone, leader, EVERY_CARD ^ turned_down)


def _sign(view: EuchreView, position: Position) -> int:
    return -1 if (position.maker - view.seat) % 2 else 1
