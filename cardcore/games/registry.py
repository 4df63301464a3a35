"""Every game. To be played anywhere, a definition needs only its line here."""

from cardcore.games.game import Game
from cardcore.games.gofish import GoFish
from cardcore.games.hearts import Hearts
from cardcore.games.spades import Spades

REGISTRY: dict[str, type[Game]] = {
    game.name: game
    for game in (
        Hearts,
        Spades,
        GoFish,
    )
}
