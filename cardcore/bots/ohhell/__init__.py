"""The opponents at Oh Hell."""

from cardcore.bots.ohhell import casual, expert, reasons
from cardcore.bots.sampling import Sampler

OPPONENT = Sampler(expert.try_moves, reasons.explain, least_mistake=1).opponent(casual.choose)
