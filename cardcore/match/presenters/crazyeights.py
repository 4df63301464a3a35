"""Crazy Eights on a page: its definition's own, with the newest cards and a last card marked."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardcore.games import Move
from cardcore.games.crazyeights import DRAW, PASS, CrazyEightsView
from cardcore.match.presenters.base import Presenter
from cardcore.match.presenters.parts import Held, Moment


class CrazyEightsPresenter(Presenter[CrazyEightsView]):
    """Its result lays every hand on the table."""

    templates = "match/crazyeights"
    plays_cards = False  # none is ever forced, since one may always draw or pass

    def noun(self, moves: Sequence[Move]) -> str:
        return "draw" if moves[0] == DRAW else "pass" if moves[0] == PASS else "card"

    def tallies(self, moment: Moment[CrazyEightsView]) -> Sequence[str]:
        tallies = zip(super().tallies(moment), moment.view.hand_sizes, strict=True)
        is_playing = not moment.shows_result
        return ["Last card!" if is_playing and size == 1 else tally for tally, size in tallies]

    def hand(self, moment: Moment[CrazyEightsView]) -> Iterable[Held]:
        drawn = Counter(moment.view.drawn)
        for held in super().hand(moment):
            classes, remark = f"{held.classes} new", f"{held.remark}, just drawn"
            yield held._replace(classes=classes, remark=remark) if drawn[held.card] > 0 else held
            drawn[held.card] -= 1


PRESENTER = CrazyEightsPresenter
