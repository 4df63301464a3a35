"""Every game, by its name."""

from cardcore.games.game import Game
from cardcore.games.gofish import GoFish
from cardcore.games.hearts import Hearts
from cardcore.games.spades import Spades

REGISTRY: dict[str, type[Game]] = {
    Hearts.name: Hearts,
    Spades.name: Spades,
    GoFish.name: GoFish,
}
