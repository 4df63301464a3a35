"""Why an ask is good in Go Fish."""

from random import Random

from cardcore.bots.engine.reasons import Reasons
from cardcore.bots.gofish import expert
from cardcore.bots.gofish.memory import Memory
from cardcore.bots.opponent import Hint
from cardcore.games import Ask, GoFishView
from cardcore.ranks import plural


def hint(view: GoFishView, rng: Random) -> Hint:
    (ask,) = expert.decide(view, rng)
    return Hint((ask,), next(for_ask(view, ask)))


def for_ask(view: GoFishView, ask: Ask) -> Reasons:
    memory, rank = Memory(view), ask.rank.value
    if memory.chance_held(ask.seat, rank) == 1:
        yield f"From the play so far, that player must hold {plural(ask.rank)}."
    if memory.held[rank] > 1:
        missing = {2: "two more make", 3: "one more makes"}[memory.held[rank]]
        yield f"You hold {memory.held[rank]} {plural(ask.rank)}, so {missing} a book."
    yield f"It tells the table only that you hold {plural(ask.rank)}."
