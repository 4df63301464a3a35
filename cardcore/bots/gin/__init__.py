"""The opponents at Gin Rummy, and its coach."""

from cardcore.bots.gin import casual, coach, verdicts
from cardcore.bots.gin.expert import Expert
from cardcore.bots.opponent import Opponent
from cardcore.games.gin import GinRummyView

OPPONENT = Opponent[GinRummyView](
    lambda view, rng: (casual.choose(view, rng),),
    lambda view, rng: (Expert(view).choose(rng)[0],),
    verdicts.hint,
    verdicts.evaluate,
    verdicts.judge,
    coach.coach,
)
