"""A trial: several plans played out on the same imagined deals, all at the same time."""

from collections.abc import Sequence
from typing import NamedTuple

from cardcore.bots.engine.worlds import DECK, PLACE, Cards, Hands, Worlds, all_of, anywhere
from cardcore.cards import Card
from cardcore.games import Move


class Plan(NamedTuple):
    """A decision to try: one move, or the cards of a pass."""

    moves: tuple[Move, ...]
    shoots: bool = False  # the rest of the deal is played for the moon


class Trial:
    """Worlds in blocks, one block for each plan. Every block holds the same deals."""

    def __init__(self, plans: Sequence[Plan], deals: range) -> None:
        """``deals`` says which of the imagined deals to use, and its length is whole bytes."""
        self.plans = plans
        self._deals = deals
        self._block = all_of(len(deals))
        self.size = len(deals) * len(plans)
        self.everywhere = all_of(self.size)

    def blocks(self) -> list[tuple[Plan, Worlds]]:
        return [(plan, self._block << n * len(self._deals)) for n, plan in enumerate(self.plans)]

    def spread(self, imagined: Worlds) -> Worlds:
        """Copy a set of imagined deals into every block."""
        block = (imagined >> self._deals.start & self._block).to_bytes(len(self._deals) // 8)
        return int.from_bytes(block * len(self.plans))

    def spread_hands(self, hands: Hands) -> Hands:
        return [[deals and self.spread(deals) for deals in hand] for hand in hands]

    def cards(self) -> Cards:
        """Each plan's cards, in its own block."""
        cards = [0] * len(DECK)
        for plan, block in self.blocks():
            for move in plan.moves:
                if isinstance(move, Card):
                    cards[PLACE[move]] |= block
        return cards

    def shooting(self) -> Worlds:
        return anywhere(block for plan, block in self.blocks() if plan.shoots)
