"""The opponents at Spades."""

from cardcore.bots.engine.expert import Expert
from cardcore.bots.opponent import Opponent
from cardcore.bots.spades import casual, expert, reasons

_EXPERT = Expert(expert.weigh, reasons.explain, expert.stakes)
OPPONENT = Opponent(casual.decide, _EXPERT.decide, _EXPERT.hint, _EXPERT.evaluate, _EXPERT.judge)
