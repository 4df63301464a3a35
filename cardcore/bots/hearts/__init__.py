"""The opponents at Hearts."""

from cardcore.bots.hearts import casual, expert, reasons
from cardcore.bots.opponent import Opponent

OPPONENT = Opponent(casual.decide, expert.decide, reasons.hint)
