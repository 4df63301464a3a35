"""The opponents at Euchre."""

from cardcore.bots.euchre import casual, expert, reasons
from cardcore.bots.sampling import Sampler

OPPONENT = Sampler(expert.try_moves, reasons.explain, least_mistake=0.15).opponent(casual.choose)
