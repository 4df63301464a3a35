"""Comparing options: each is played out on the same imagined deals, all at the same time."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice

from cardcore.bots.engine.rollout import Outcome, Rollout
from cardcore.bots.engine.worlds import DECK, PLACE, Cards, Hands, Worlds, all_of
from cardcore.cards import Card

_WORLDS = 12_288  # played out for one choice
_MOST_DEALS = 2048


class Trial:
    """Worlds in blocks, one block for each option. Every block holds the same deals."""

    def __init__(self, options: int) -> None:
        self._options = options
        self._bytes = min(_WORLDS // options, _MOST_DEALS) // 8
        self.deals = 8 * self._bytes  # whole bytes, so that a block can be copied as bytes
        self.size = self.deals * options
        self.everywhere = all_of(self.size)

    def block(self, option: int) -> Worlds:
        return all_of(self.deals) << (option * self.deals)

    def spread(self, deals: Worlds) -> Worlds:
        """Copy a set of deals into every block."""
        return int.from_bytes(deals.to_bytes(self._bytes, "big") * self._options, "big")

    def spread_hands(self, hands: Hands) -> Hands:
        return [[deals and self.spread(deals) for deals in hand] for hand in hands]

    def cards(self, options: Iterable[Card]) -> Cards:
        """Each option's card, in its own block."""
        cards = [0] * len(DECK)
        for number, card in enumerate(options):
            cards[PLACE[card]] |= self.block(number)
        return cards

    def best(self, rollout: Rollout, worth: Callable[[Outcome], int]) -> int:
        """The number of the option whose deals ended best; the first, if several did.

        Worth is a whole number so that no machine's rounding can change a choice.
        """
        worths = map(cache(worth), rollout.outcomes())
        totals = [sum(islice(worths, self.deals)) for _ in range(self._options)]
        return totals.index(max(totals))
