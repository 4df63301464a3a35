"""Why an ask is good in Go Fish."""

from random import Random

from cardcore.bots.engine.reasons import Reasons
from cardcore.bots.gofish import expert
from cardcore.bots.gofish.memory import Memory
from cardcore.bots.opponent import Hint
from cardcore.games import Ask, GoFishView
from cardcore.ranks import plural

_TELLING = 0.1  # between two chances


def hint(view: GoFishView, rng: Random) -> Hint:
    (ask,) = expert.decide(view, rng)
    return Hint((ask,), next(for_ask(view, ask)))


def against(view: GoFishView, best: Ask, other: Ask) -> str:
    """Why the expert's ask is better than the other, which may be the same."""
    memory, reason = Memory(view), next(for_ask(view, best))
    ours, theirs = (memory.chance_held(ask.seat, ask.rank.value) for ask in (best, other))
    if ours and not theirs:
        return f"{reason} Your ask was bound to fail."
    if ours < 1 and ours - theirs >= _TELLING:
        return f"That ask had a {ours:.0%} chance of getting a card, and yours {theirs:.0%}."
    return reason


def for_ask(view: GoFishView, ask: Ask) -> Reasons:
    memory, rank = Memory(view), ask.rank.value
    if memory.chance_held(ask.seat, rank) == 1:
        yield f"From the play so far, that player must hold {plural(ask.rank)}."
    if memory.held[rank] == 2:
        yield f"You hold 2 {plural(ask.rank)}, so two more make a book."
    if memory.held[rank] == 3:
        yield f"You hold 3 {plural(ask.rank)}, so one more makes a book."
    yield f"It tells the table only that you hold {plural(ask.rank)}."
