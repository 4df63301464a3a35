"""The opponents at Cribbage, and its coach."""

from cardcore.bots.cribbage import casual, coach, expert, verdicts
from cardcore.bots.opponent import Opponent

OPPONENT = Opponent(
    casual.decide, expert.decide, verdicts.hint, verdicts.evaluate, verdicts.judge, coach.coach
)
