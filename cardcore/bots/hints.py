"""The expert's advice to a player."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from cardcore.bots import expert_gofish, expert_hearts, expert_spades, reasons
from cardcore.bots.levels import check_has_move
from cardcore.cards import Card
from cardcore.games import GoFishView, HeartsView, Move, SpadesView, View
from cardcore.games.hearts import CARDS_IN_A_PASS


class Hint(NamedTuple):
    """The expert's choice, and one short sentence that is true of it."""

    moves: tuple[Move, ...]  # all the cards still to pass, or else one move
    reason: str


def hint(view: View, rng: Random) -> Hint:
    """What the expert would do in the view's seat. Raises ValueError if it has no move."""
    check_has_move(view)
    if len(view.legal_moves) == 1:
        return Hint(view.legal_moves, reasons.ONLY_MOVE)
    if isinstance(view, HeartsView):
        return _pass_hint(view, rng) if view.is_passing else _hearts_hint(view, rng)
    if isinstance(view, SpadesView):
        move = expert_spades.choose(view, rng)
        if isinstance(move, Card):
            return Hint((move,), next(reasons.for_spades_card(view, move)))
        return Hint((move,), next(reasons.for_bid(view, move)))
    if isinstance(view, GoFishView):
        ask = expert_gofish.choose(view, rng)
        return Hint((ask,), next(reasons.for_ask(view, ask)))
    raise TypeError(f"There are no hints for a {type(view).__name__}")


def _hearts_hint(view: HeartsView, rng: Random) -> Hint:
    card, shoots = expert_hearts.choose(view, rng)
    return Hint((card,), reasons.MOON if shoots else next(reasons.for_hearts_card(view, card)))


def _pass_hint(view: HeartsView, rng: Random) -> Hint:
    """Choose a card at a time, each as if the ones before had been passed."""
    ahead = view
    while len(ahead.passed) < CARDS_IN_A_PASS:
        card, shoots = expert_hearts.choose(ahead, rng)
        rest = tuple(other for other in ahead.hand if other is not card)
        ahead = replace(ahead, hand=rest, legal_moves=rest, passed=(*ahead.passed, card))
    cards = ahead.passed[len(view.passed) :]
    return Hint(cards, reasons.MOON_PASS if shoots else next(reasons.for_pass(view, cards)))
