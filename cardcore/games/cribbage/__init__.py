"""Cribbage: fifteens, pairs and runs, in the play and then in the show."""

from cardcore.games.cribbage.game import Cribbage
from cardcore.games.cribbage.views import CribbageAccount, CribbageRules, CribbageView

__all__ = ["Cribbage", "CribbageAccount", "CribbageRules", "CribbageView"]
