"""Oh Hell on a page."""

from collections.abc import Sequence

from cardcore.games import Move
from cardcore.games.ohhell import OhHellView
from cardcore.match.presenters.base import by_seat
from cardcore.match.presenters.parts import Moment, Opening
from cardcore.match.presenters.tricks import TrickPresenter
from cardcore.tables.events import Viewer
from cardcore.tables.forms import Form


class OhHellPresenter(TrickPresenter[OhHellView]):
    """The bids come before the tricks, on the page and in a review."""

    templates = "match/ohhell"

    def read_moves(self, op: str, argument: str, form: Form, view: OhHellView) -> Sequence[Move]:
        return super().read_moves("play" if op == "bid" else op, argument, form, view)

    def say_table(self, moment: Moment[OhHellView]) -> str:
        if not moment.view.is_bidding or moment.shows_result:
            return super().say_table(moment)
        facts = " ".join(f"{fact}." for fact in self.facts(moment))
        return f"{by_seat(moment.viewer, self.tallies(moment))} {facts}"

    def opening(self, view: OhHellView, viewer: Viewer, news: str) -> Opening:
        _, balance = self.words.facts(view, viewer.names)
        story = (
            f"{viewer.names[view.dealer]} dealt and turned up the {view.upcard.name}. {balance}."
        )
        return Opening("The bids", "Bid", story, [f"bid {bid}" for bid in view.bids])


PRESENTER = OhHellPresenter
