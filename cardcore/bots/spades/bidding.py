"""How imagined players bid in Spades, and so what a real bid says about a hand."""

from collections.abc import Iterator, Sequence

from cardcore.bots.engine.worlds import (
    SPADES,
    SUITS,
    Cards,
    Hands,
    Tally,
    Worlds,
    at_least,
    without,
)
from cardcore.games.spades import NIL, partner_of
from cardcore.games.tricks import SEATS

_TEN, _JACK, _QUEEN, _KING, _ACE = range(8, 13)  # places within a suit
_QUARTERS = 4
_NIL_CEILINGS = (5, 8, 10)  # a nil wants one card below the 7, two below the 10, three below Q


def quarter_tricks(hand: Cards, everywhere: Worlds) -> Tally:
    """The tricks that a hand is likely to take, in quarters."""
    return Tally.total(_strengths(hand, everywhere))


def _strengths(hand: Cards, everywhere: Worlds) -> Iterator[tuple[int, Worlds]]:
    spades = hand[SUITS[SPADES]]
    trumps = at_least(7, spades, everywhere)
    yield 4, spades[_ACE]
    yield 4, spades[_KING] & trumps[2]
    yield 2, spades[_QUEEN] & trumps[2]
    yield 1, spades[_JACK] & trumps[3]
    yield 1, trumps[3]
    yield 2, trumps[4]
    for length in (5, 6, 7):
        yield 4, trumps[length]
    for suit in SUITS[:SPADES]:
        cards = hand[suit]
        held = at_least(5, cards, everywhere)
        yield 4, cards[_ACE]
        yield 2, cards[_KING] & held[2]
        yield 1, without(cards[_KING] & held[2], held[5])
        yield 1, without(cards[_QUEEN] & held[2], held[5])
        yield 2, without(trumps[1], held[1])
        yield 2, without(trumps[2], held[2])
        yield 1, without(trumps[3], held[3])


def nil_risks(hand: Cards, everywhere: Worlds) -> Tally:
    """How much there is in a hand that might force it to take a trick."""
    return Tally.total(_weaknesses(hand, everywhere))


def _weaknesses(hand: Cards, everywhere: Worlds) -> Iterator[tuple[int, Worlds]]:
    spades = hand[SUITS[SPADES]]
    yield from zip((1, 2, 3, 4, 8), spades[_TEN:], strict=True)
    yield from zip((1, 3, 4), at_least(5, spades, everywhere)[3:], strict=True)
    for suit in SUITS[:SPADES]:
        cards = hand[suit]
        held = at_least(len(_NIL_CEILINGS), cards, everywhere)
        for n, ceiling in enumerate(_NIL_CEILINGS, 1):
            yield 1, without(held[n], at_least(n, cards[:ceiling], everywhere)[n])
        yield 1, without(cards[_ACE] | cards[_KING], held[3])


def finish_bidding(hands: Hands, bids: Sequence[Tally | None], everywhere: Worlds) -> list[Tally]:
    """All four bids, with a usual one for each seat that has yet to make its own."""
    made = {seat: bid for seat, bid in enumerate(bids) if bid is not None}
    for seat, hand in enumerate(hands):
        if seat not in made:
            partner = made.get(partner_of(seat))
            may_go_nil = everywhere if partner is None else partner.over(0)
            made[seat] = _usual_bid(hand, may_go_nil, everywhere)
    return [made[seat] for seat in range(SEATS)]


def _usual_bid(hand: Cards, may_go_nil: Worlds, everywhere: Worlds) -> Tally:
    quarters = quarter_tricks(hand, everywhere)
    quarters.add(everywhere)  # round up only from three quarters: failing costs more than a bag
    bid = Tally(quarters.digits[2:])
    bid.add(everywhere ^ bid.over(0))
    return bid.where(everywhere ^ without(may_go_nil, nil_risks(hand, everywhere).over(1)))


def misfit(hands: Hands, bids: dict[int, int], everywhere: Worlds) -> Tally:
    """How far these seats' hands are from their bids: 0 if within about a trick."""
    strain = Tally()
    for seat, bid in bids.items():
        if bid == NIL:
            risks = nil_risks(hands[seat], everywhere)
            for limit in (2, 3, 5, 7, 9, 12):
                strain.add(risks.over(limit), 2)
            continue
        quarters = quarter_tricks(hands[seat], everywhere)
        for gap in (3, 5, 8):
            strain.add(quarters.over(_QUARTERS * bid + gap))
            if bid > 1 and _QUARTERS * bid > gap:
                strain.add(everywhere ^ quarters.over(_QUARTERS * bid - gap - 1))
    return strain
