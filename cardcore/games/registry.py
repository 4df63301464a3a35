"""Every game. To be played anywhere, a definition needs only its line here."""

from cardcore.games.crazyeights import CrazyEights
from cardcore.games.euchre import Euchre
from cardcore.games.game import Game
from cardcore.games.gofish import GoFish
from cardcore.games.hearts import Hearts
from cardcore.games.ohhell import OhHell
from cardcore.games.spades import Spades

REGISTRY: dict[str, type[Game]] = {
    game.name: game
    for game in (
        Hearts,
        Spades,
        GoFish,
        Euchre,
        OhHell,
        CrazyEights,
    )
}
