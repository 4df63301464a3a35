"""Deals that a seat can imagine: they fit the cards played, and mostly the bidding too."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardcore.bots.euchre.bidding import Auction, Bid, discard
from cardcore.bots.euchre.masks import CARD, EVERY_CARD, OFFER, SHIFT, Offer, offer_of
from cardcore.bots.euchre.play import throw
from cardcore.games.bowers import PACK, suit_of
from cardcore.games.euchre import TRICKS, EuchreView
from cardcore.games.tricks import SEATS

_HANDS_TRIED = 40  # for one seat, before the likeliest of them will do
_DEALS_TRIED = 30  # before a seat may be given a suit that it has shown out of


class _Rival(NamedTuple):
    """What is known of another seat's hand. A partner's is no different."""

    seat: int
    shown: Offer  # the cards that it was dealt and has played
    hidden: int  # how many more it was dealt
    barred: Offer  # the suits in which it has failed to follow
    passed: range  # the turns of the bidding at which it did
    bid: Bid | None
    has_discarded: bool


class Worlds:
    """It is made from a view alone, so it cannot know a secret."""

    def __init__(self, view: EuchreView) -> None:
        self._view, self._auction = view, Auction(view)
        self._tricks = [plays for plays in (*(t.plays for t in view.tricks), view.trick) if plays]
        played = (card for plays in self._tricks for _, card in plays)
        seen = {*view.hand, *played, view.upcard, view.discard}
        self._unseen = [OFFER[card] for card in PACK if card not in seen]
        self._rivals = [self._rival(seat) for seat in range(SEATS) if seat != view.seat]
        self._rivals.sort(key=lambda rival: (-rival.barred.bit_count(), not rival.bid))

    def deals(self, rng: Random) -> Iterator[list[Offer]]:
        """Without end, each seat's hand. The others' still have the cards that they have played."""
        hands, failures = [offer_of(self._view.hand)] * SEATS, 0
        while True:
            cards = self._unseen
            for rival in self._rivals:
                barred = rival.barred if failures < _DEALS_TRIED else 0
                allowed = [card for card in cards if not card & barred]
                if len(allowed) < rival.hidden - rival.has_discarded:
                    failures += 1
                    break
                hand = self._dealt(rival, allowed, rng)
                cards = [card for card in cards if not card & hand]
                hands[rival.seat] = self._exchanged(rival, hand) if rival.has_discarded else hand
            else:
                failures = 0
                yield hands.copy()

    def _rival(self, seat: int) -> _Rival:
        view, trumps = self._view, self._view.trumps
        own = [(plays[0].card, card) for plays in self._tricks for n, card in plays if n == seat]
        voids = {
            suit_of(led, trumps)
            for led, card in own
            if suit_of(card, trumps) is not suit_of(led, trumps)
        }
        shown = [card for _, card in own if card is not view.upcard]
        return _Rival(
            seat,
            offer_of(shown),
            TRICKS - len(shown),
            offer_of(card for card in PACK if suit_of(card, trumps) in voids),
            range((seat - view.dealer - 1) % SEATS, view.passes, SEATS),
            Bid(view.passes, trumps, view.alone) if trumps and seat == view.maker else None,
            seat == view.dealer and trumps is view.upcard.suit,
        )

    def _dealt(self, rival: _Rival, cards: list[Offer], rng: Random) -> Offer:
        """Five cards, each set of them about as often as it would have bid like the rival."""
        auction, random, likeliest = self._auction, rng.random, (0.0, 0)
        for _ in range(_HANDS_TRIED):
            hand, left = rival.shown, cards.copy()
            for size in range(len(left), max(len(left) - rival.hidden, 0), -1):
                hand += left.pop(int(random() * size))
            chance = auction.chance_of(hand, rival.bid) if rival.bid else 1
            chance *= auction.chance_of_passes(hand, rival.passed)
            if random() < chance:
                return hand
            likeliest = max(likeliest, (chance, hand))
        return likeliest[1]

    def _exchanged(self, dealer: _Rival, hand: Offer) -> Offer:
        """With the upcard, and without a discard, which was none of the cards since played."""
        upcard = self._view.upcard
        if hand.bit_count() == TRICKS * OFFER[upcard].bit_count():  # or else it was never drawn
            shift = SHIFT[upcard.suit]
            unplayed = (hand ^ dealer.shown) >> shift & EVERY_CARD
            card = discard(hand >> shift & EVERY_CARD, self._auction.upcard)
            hand ^= OFFER[CARD[upcard.suit][card & unplayed or throw(unplayed, ~unplayed)]]
        return hand | OFFER[upcard]
