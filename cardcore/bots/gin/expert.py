"""The expert at Gin Rummy. It draws and discards by weighing hands, and knocks by trials."""

from functools import partial
from random import Random

from cardcore.bots.gin.reading import Reading, completing
from cardcore.bots.gin.rollout import Rollout
from cardcore.bots.sampling import Trials, race
from cardcore.cards import Card
from cardcore.games import Move
from cardcore.games.gin import (
    KNOCKS,
    PASS,
    STOCK,
    UPCARD,
    GinRummyView,
    best_knock,
    left_by,
)
from cardcore.games.melds import (
    BIT,
    Mask,
    bits_in,
    cards_in,
    deadwood,
    deadwood_after,
    loose,
    mask_of,
    points,
)

# A hand is weighed in points of deadwood. These were tuned against the casual player.
_A_LOOSE_CARD = 3  # beside its points, since it takes a turn to be rid of
_A_SPARE_DISCARD = 6  # which a card brings that goes straight into a meld
_DRAWS_AHEAD = 0.115  # counted on, for each card of the stock
_LEAST_DRAWS_AHEAD = 1
_FEEDING = 7  # a discard that the opponent melds
_A_DRAW = 10  # an upcard that melds nothing must gain more than this
_HEAT, _HEATS = 24, 5  # deals, to settle a knock


class Expert:
    """Its thoughts on one decision."""

    def __init__(self, view: GinRummyView) -> None:
        self.view, self.reading = view, Reading(view)
        self._draws_ahead = max(_DRAWS_AHEAD * view.stock_size, _LEAST_DRAWS_AHEAD)

    def choose(self, rng: Random) -> tuple[Move, Trials | None]:
        """The move, with the trials that settled it if there were any."""
        view = self.view
        if PASS in view.legal_moves or STOCK in view.legal_moves:
            is_wanted = UPCARD in view.legal_moves and self._wants(BIT[view.discards[-1]])
            return UPCARD if is_wanted else PASS if PASS in view.legal_moves else STOCK, None
        if not (card := best_knock(view)):
            return self.discards()[0], None
        if not left_by(view, card):
            return KNOCKS[card], None
        rollout = Rollout(view, self.reading)
        moves: list[Move] = [KNOCKS[card], self.discards()[0]]
        worth_of = {move: partial(rollout.worth, move) for move in moves}
        trials = Trials(race(worth_of, rollout.worlds(rng), _HEAT, _HEATS))
        return trials.best, trials

    def discards(self) -> list[Card]:
        """Those worth a thought, from the best."""
        allowed = mask_of(move for move in self.view.legal_moves if isinstance(move, Card))
        weights = self._discards(self.reading.hand, allowed)
        return [cards_in(card)[0] for card in sorted(weights, key=weights.__getitem__)]

    def outs(self, hand: Mask, among: Mask = 0) -> dict[Mask, int]:
        """How much each unseen card, or each ``among`` those, would improve the melds."""
        now = _burden(loose(hand)) + _A_SPARE_DISCARD
        cards = bits_in(completing(hand) & (among or self.reading.unseen))
        lefts = {card: loose(hand | card) for card in cards}
        gains = {card: now - _burden(left) for card, left in lefts.items() if not card & left}
        return {card: gain for card, gain in gains.items() if gain > 0}

    def _weight(self, hand: Mask) -> float:
        """Its deadwood, less what the next few draws are likely to meld."""
        chances = self.reading.chances
        hope = sum(gain * (1 - chances[card]) for card, gain in self.outs(hand).items())
        return _burden(loose(hand)) - self._draws_ahead * hope / self.view.stock_size

    def _discards(self, cards: Mask, allowed: Mask) -> dict[Mask, float]:
        """The weight that each leaves, with its risk. No meld is broken but for one as good."""
        least = deadwood(cards) + _A_LOOSE_CARD
        spare = [card for card in bits_in(allowed) if deadwood(cards ^ card) <= least]
        return {
            card: self._weight(cards ^ card) + _FEEDING * self.reading.risk(card)
            for card in reversed(spare or [*bits_in(allowed)])
        }

    def _wants(self, upcard: Mask) -> bool:
        hand, limit = self.reading.hand, self.view.knock_limit
        least = deadwood_after(hand, upcard)
        if not least or least <= limit < deadwood(hand):
            return True
        if least >= deadwood(hand):
            return False
        gain = self._weight(hand) - min(self._discards(hand | upcard, hand).values())
        return gain > (_A_DRAW if upcard & loose(hand | upcard) else 0)


def _burden(left: Mask) -> int:
    return points(left) + _A_LOOSE_CARD * left.bit_count()
