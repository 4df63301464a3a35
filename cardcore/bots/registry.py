"""Every game's opponents, by the class of its views."""

from typing import Any

from cardcore.bots import gofish, hearts, spades
from cardcore.bots.opponent import Opponent
from cardcore.games import GoFishView, HeartsView, SpadesView, View

OPPONENTS: dict[type[View], Opponent[Any]] = {
    HeartsView: hearts.OPPONENT,
    SpadesView: spades.OPPONENT,
    GoFishView: gofish.OPPONENT,
}
