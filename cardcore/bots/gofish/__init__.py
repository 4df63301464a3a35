"""The opponents at Go Fish."""

from cardcore.bots.gofish import casual, expert, judging, reasons
from cardcore.bots.opponent import Opponent

OPPONENT = Opponent(casual.decide, expert.decide, reasons.hint, judging.evaluate, judging.judge)
