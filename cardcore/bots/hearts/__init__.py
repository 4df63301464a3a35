"""The opponents at Hearts."""

from cardcore.bots.engine.expert import Expert
from cardcore.bots.hearts import casual, expert, reasons
from cardcore.bots.opponent import Opponent

_EXPERT = Expert(expert.weigh, reasons.explain, expert.stakes)
OPPONENT = Opponent(casual.decide, _EXPERT.decide, _EXPERT.hint, _EXPERT.evaluate, _EXPERT.judge)
