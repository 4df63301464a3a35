"""The opponents at Spades."""

from cardcore.bots.opponent import Opponent
from cardcore.bots.spades import casual, expert, reasons

OPPONENT = Opponent(casual.decide, expert.decide, reasons.hint)
