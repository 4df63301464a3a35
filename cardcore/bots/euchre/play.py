"""Rules of thumb for the cards. Each reads one hand, and ``out``: the cards it has not seen."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cardcore.bots.euchre.masks import (
    BOWERS,
    EVERY_CARD,
    SIDE_SUITS,
    SUIT,
    TRUMPS,
    Mask,
    highest,
    lowest,
)
from cardcore.games.euchre import NEEDED, TRICKS, makers_points, sitting_out
from cardcore.games.tricks import SEATS

_MAKER, _PARTNER = 0, 2  # seats, counted from the maker's
_SIDES = EVERY_CARD & ~TRUMPS
_BY_RANK = sorted(SUIT, key=lambda card: card // lowest(SUIT[card]))


def throw(hand: Mask, out: Mask) -> Mask:
    """The card that is least use. Of winners, that is the one whose suit is nearest to run out."""
    if not (side := hand & _SIDES):
        return lowest(hand)
    cards = _least_use_first(side, hand > side)
    for card in cards:
        if card < out & SUIT[card]:
            return card
    return min(cards, key=lambda card: (out & SUIT[card]).bit_count())


@cache
def _least_use_first(side: Mask, can_trump: bool) -> list[Mask]:
    """From the lowest, but with a trump in hand, first those that would leave a void."""
    cards = [card for card in _BY_RANK if card & side]
    return sorted(cards, key=lambda card: not (can_trump and side & SUIT[card] == card))


def lead(hand: Mask, out: Mask, role: int, alone: bool) -> Mask:
    """Makers draw trumps, and everyone cashes winners. ``role`` is the seat from the maker's."""
    trumps, trumps_out = hand & TRUMPS, out & TRUMPS
    side = hand ^ trumps
    if not side:
        return highest(trumps) if trumps > trumps_out else lowest(trumps)
    winner = 0
    for suit in SIDE_SUITS:
        if side & suit > out & suit:
            winner = highest(side & suit)
            break
    if trumps and not role & 1:
        count, is_first_round = trumps.bit_count(), trumps | trumps_out == TRUMPS
        if trumps > trumps_out:
            if (alone or count > 1 or winner or is_first_round) and (trumps_out or alone):
                return highest(trumps)
        elif is_first_round and role == _PARTNER:
            return highest(trumps) if trumps & BOWERS else lowest(trumps)
        elif role == _MAKER and count > 2 - bool(winner):
            return highest(trumps) if alone or (count > 2 and trumps & BOWERS) else lowest(trumps)
    return winner or throw(hand, out)


def follow(hand: Mask, out: Mask, suit: Mask, best: Mask, is_ours: bool, is_last: bool) -> Mask:
    """Win as cheaply as is safe, but leave a trick that a partner has, or is likely to keep.

    ``best`` is winning so far, and ``is_last`` says that no rival has yet to play.
    """
    is_settled = is_ours and (is_last or best > out & suit)
    if cards := hand & suit:
        higher = cards & -best
        if is_settled or not higher:
            return cards & -cards
        if not is_last and higher > out & suit:
            return highest(higher)
        return cards & -cards if is_ours and suit == TRUMPS else higher & -higher
    higher = hand & TRUMPS & -best
    return higher & -higher if higher and not is_settled else throw(hand, out)


def _followers(leader: int, absent: int | None) -> tuple[tuple[int, bool], ...]:
    seats = [seat for step in (1, 2, 3) if (seat := (leader + step) % SEATS) != absent]
    return tuple(
        (seat, all((seat - s) % 2 == 0 for s in seats[n:])) for n, seat in enumerate(seats)
    )


# By the seat that sits out, and then the leader: who follows, and whether no rival comes after.
FOLLOWERS = {
    absent: [_followers(leader, absent) for leader in range(SEATS)]
    for absent in (None, *range(SEATS))
}


class Position(NamedTuple):
    """What everyone knows as a trick is led."""

    maker: int
    alone: bool
    leader: int
    live: Mask  # the cards that have not been played or turned down
    won: int = 0  # by the makers
    lost: int = 0


def play_out(hands: list[Mask], position: Position, begun: Iterable[Mask] = ()) -> int:
    """The makers' points if the trick begins with these cards. It uses up the hands."""
    maker, alone, leader, live, won, lost = position
    followers, given = FOLLOWERS[sitting_out(maker, alone)], iter(begun)
    while lost < NEEDED and won < (NEEDED if lost else TRICKS):
        hand = hands[leader]
        best = next(given, 0) or lead(hand, live & ~hand, (leader - maker) % SEATS, alone)
        hands[leader], suit, winner = hand & ~best, SUIT[best], leader
        live ^= best
        for seat, is_last in followers[leader]:
            hand = hands[seat]
            card = next(given, 0) or follow(
                hand, live & ~hand, suit, best, seat ^ winner == 2, is_last
            )
            hands[seat] = hand & ~card
            live ^= card
            if card > best and card & (suit | TRUMPS):
                best, winner = card, seat
        leader = winner
        if (winner - maker) % 2:
            lost += 1
        else:
            won += 1
    return makers_points(won, alone)
