"""The Go Fish expert: forget nothing, take what is certain, and otherwise chase books."""

from random import Random
from typing import NamedTuple

from cardcore.bots.gofish.memory import Memory
from cardcore.games import Ask, GoFishView


class Style(NamedTuple):
    """How to weigh an ask that may fail. ``python -m scripts.tune_gofish`` checks the weights."""

    greed: float  # the worth of winning a card for its own sake
    persistence: float  # the worth of asking towards a book, however slim the chance
    discretion: float  # the cost of reminding the table of a rank that it has heard before


HEAD_TO_HEAD = Style(greed=0.0, persistence=0.3, discretion=0.2)
IN_COMPANY = Style(greed=1.0, persistence=0.0, discretion=0.0)


def decide(view: GoFishView, rng: Random) -> tuple[Ask]:
    return (choose_in_style(view, rng, HEAD_TO_HEAD if view.rules.players == 2 else IN_COMPANY),)


def choose_in_style(view: GoFishView, rng: Random, style: Style) -> Ask:
    memory = Memory(view)
    on_show = memory.hands[view.seat].shown

    def appeal(ask: Ask) -> tuple[bool, float, float, float]:
        rank = ask.rank.value
        chance = memory.chance_held(ask.seat, rank)
        progress = memory.held[rank] - 1
        worth = chance * (style.greed + progress) + style.persistence * progress
        return chance == 1, worth - style.discretion * bool(on_show[rank]), chance, rng.random()

    return max((move for move in view.legal_moves if isinstance(move, Ask)), key=appeal)
