"""The small game's page."""

from cardcore.match.presenters.tricks import TrickPresenter
from tests.toy.game import Whist


class WhistPresenter(TrickPresenter):
    game = Whist
    title = "Whist"
    tagline = "Five cards each, and a point a trick."

    def how_to_play(self, rules):
        return [
            "Follow suit if you can; diamonds are trumps.",
            f"The first to {rules.target} wins.",
        ]
