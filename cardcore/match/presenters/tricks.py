"""What the pages of all trick games share. A game with nothing but tricks needs no more."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from cardcore.cards import BY_CODE, Card
from cardcore.games import Move, TrickView
from cardcore.games.tricks import SEATS
from cardcore.match.presenters.base import Facts, Presenter
from cardcore.match.presenters.parts import Board, Moment
from cardcore.tables.events import Event, Viewer

V = TypeVar("V", bound=TrickView)


class TrickPresenter(Presenter[V]):
    """The trick lies between the seats, and each card that is played to it is told."""

    round = "Trick"

    def events(self, before: V, moves: Sequence[Move], after: V) -> Iterable[Facts]:
        """The card, and if it ended the trick, who took which cards."""
        [card] = moves
        if not (isinstance(card, Card) and _has_played(before, after)):
            return ()
        name = self.words.card_name(before, card)  # it may not be called so after this deal
        played = ("played", card.code) if name == card.name else ("played-as", name)
        if after.trick or not after.last_trick:
            return [played]
        taken = " ".join(play.card.code for play in after.last_trick.plays)
        return [(*played, after.last_trick.winner, taken)]

    def tell(self, event: Event, view: V, viewer: Viewer) -> str:
        if event.kind not in ("played", "played-as"):
            return super().tell(event, view, viewer)
        card, *ending = event.details
        name = BY_CODE[str(card)].name if event.kind == "played" else card
        played = f"{viewer.names[event.seat]} played the {name}."
        if not ending:
            return played
        winner, taken = ending
        cards = [BY_CODE[each] for each in str(taken).split()]
        return f"{played} {self.took(viewer.names[int(winner)], cards, view)}"

    def took(self, name: str, cards: Sequence[Card], view: V) -> str:
        """Says who took a trick of those cards."""
        return f"{name} took the trick."

    def lingers(self, view: V) -> bool:
        return bool(view.tricks and not view.trick)

    def cloth(self, seats: int) -> list[str]:
        own, default = super().cloth(seats)
        if seats == SEATS:
            default = "match/tricks/cloth.html"
        return [default] if self.templates == Presenter.templates else [own, default]

    def board(self, moment: Moment[V]) -> Board:
        view = moment.view
        board: Board = super().board(moment)
        if moment.shows_result:
            return board._replace(finished=view.last_trick)
        return board._replace(trick=view.trick, finished=view.last_trick if view.tricks else None)

    def _say_board(self, board: Board, moment: Moment[V]) -> str:
        view, names = moment.view, moment.viewer.names
        plays, opening = board.trick, "" if board.trick else "No card has been led."
        if board.finished and not plays:
            plays, opening = board.finished.plays, f"{names[board.finished.winner]} took the trick."
        cards = [f"{names[seat]}: {self.words.card_name(view, card)}." for seat, card in plays]
        return " ".join(filter(None, [opening, *cards, super()._say_board(board, moment)]))

    def round_starts(self, views: Sequence[V], seat: int) -> list[int]:
        steps = enumerate(pairwise(views))
        return [
            n for n, (before, after) in steps if not before.trick and _has_played(before, after)
        ]

    def story(self, after: V, viewer: Viewer) -> str:
        """What happened in the trick that has just ended."""
        assert after.last_trick
        (plays, winner), names = after.last_trick, viewer.names
        took = self.took(names[winner], [card for _, card in plays], after)
        return f"{names[plays[0].seat]} led. {took}"


def _has_played(before: TrickView, after: TrickView) -> bool:
    """Whether the move between the views put a card on a trick, and did not discard or pass it."""
    return bool(before.trick or after.trick)
