"""The opponents at Crazy Eights."""

from cardcore.bots.crazyeights import casual, expert, reasons
from cardcore.bots.sampling import Sampler

_LEAST_MISTAKE = 3  # points

_EXPERT = Sampler(expert.try_moves, reasons.explain, _LEAST_MISTAKE, reasons.commend)

OPPONENT = _EXPERT.opponent(casual.choose)
