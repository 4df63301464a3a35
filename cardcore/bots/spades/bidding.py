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
from cardcore.games.spades import NIL
from cardcore.games.tricks import SEATS, partner_of

_TEN, _JACK, _QUEEN, _KING, _ACE = range(8, 13)  # places within a suit
_QUARTERS = 4
_NIL_CEILINGS = (5, 8, 10)  # a nil wants one card below the 7, two below the 10, three below Q


def quarter_tricks(hand: Cards) -> Tally:
    """The tricks that a hand is likely to take, in quarters."""
    return Tally.total(_strengths(hand))


def _strengths(hand: Cards) -> Iterator[tuple[int, Worlds]]:
    spades = hand[SUITS[SPADES]]
    one_trump, two_trumps, three_trumps, *long = map(Tally.count(spades).over, range(7))
    yield 4, spades[_ACE]
    yield 4, spades[_KING] & two_trumps
    yield 2, spades[_QUEEN] & two_trumps
    yield 1, spades[_JACK] & three_trumps
    yield 1, three_trumps
    yield from zip((2, 4, 4, 4), long, strict=True)
    for suit in SUITS[:SPADES]:
        cards = hand[suit]
        one, two, three, five = map(Tally.count(cards).over, (0, 1, 2, 4))
        yield 4, cards[_ACE]
        yield 2, cards[_KING] & two
        yield 1, without(cards[_KING] & two, five)
        yield 1, without(cards[_QUEEN] & two, five)
        yield 2, without(one_trump, one)
        yield 2, without(two_trumps, two)
        yield 1, without(three_trumps, three)


def nil_risks(hand: Cards) -> Tally:
    """How much there is in a hand that might force it to take a trick."""
    return Tally.total(_weaknesses(hand))


def _weaknesses(hand: Cards) -> Iterator[tuple[int, Worlds]]:
    spades = hand[SUITS[SPADES]]
    yield from zip((1, 2, 3, 4, 8), spades[_TEN:], strict=True)
    yield from zip((1, 3, 4), map(Tally.count(spades).over, (2, 3, 4)), strict=True)
    for suit in SUITS[:SPADES]:
        cards = hand[suit]
        held = at_least(cards)
        for n, ceiling in enumerate(_NIL_CEILINGS):
            yield 1, without(held[n], at_least(cards[:ceiling])[n])
        yield 1, without(cards[_ACE] | cards[_KING], held[2])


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
    quarters = quarter_tricks(hand)
    quarters.add(everywhere)  # round up only from three quarters: failing costs more than a bag
    bid = Tally(quarters.digits[2:])
    bid.add(everywhere ^ bid.over(0))
    return bid.where(everywhere ^ without(may_go_nil, nil_risks(hand).over(1)))


def misfit(hands: Hands, bids: dict[int, int], everywhere: Worlds) -> Tally:
    """How far these seats' hands are from their bids: 0 if within about a trick."""
    strains: list[Worlds] = []
    for seat, bid in bids.items():
        if bid == NIL:
            strains += 2 * list(map(nil_risks(hands[seat]).over, (2, 3, 5, 7, 9, 12)))
            continue
        quarters = quarter_tricks(hands[seat])
        for gap in (3, 5, 8):
            strains.append(quarters.over(_QUARTERS * bid + gap))
            if bid > 1 and _QUARTERS * bid > gap:
                strains.append(everywhere ^ quarters.over(_QUARTERS * bid - gap - 1))
    return Tally.total((1, worlds) for worlds in strains)
