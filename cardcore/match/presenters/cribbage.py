"""Cribbage on a page."""

from collections.abc import Iterable, Sequence

from cardcore.games import CribbageView, Move
from cardcore.games.game import moves_due
from cardcore.match.presenters import cribbage_table
from cardcore.match.presenters.base import Presenter, the_cards
from cardcore.match.presenters.cribbage_table import Table, whose_crib
from cardcore.match.presenters.parts import Board, Held, Moment, Opening, Spread
from cardcore.tables.events import Viewer
from cardcore.tables.forms import Form, RefusedError
from cardcore.wording import counted, listed

_CARDS = {1: "a card", 2: "two cards"}


class CribbagePresenter(Presenter[CribbageView]):
    """A lay-away is one decision, which all make at once. The result is the show."""

    templates = "match/cribbage"
    round = "Card"

    def read_moves(self, op: str, argument: str, form: Form, view: CribbageView) -> Sequence[Move]:
        read = super().read_moves
        if op == "play" or view.starter:
            return read(op, argument, form, view)
        cards = {read("play", code, form, view)[0]: code for code in form.get("cards", "").split()}
        if op != "pass" or len(cards) != moves_due(view):
            wanted, picked = _CARDS[moves_due(view)], len(cards) or "none"
            raise RefusedError(f"Pick {wanted} for the crib: you have picked {picked}.")
        return list(cards)

    def noun(self, moves: Sequence[Move]) -> str:
        return "lay-away" if moves[1:] else "card"

    def advice(self, view: CribbageView, moves: Sequence[Move], viewer: Viewer) -> str:
        return f"play {the_cards(moves)}" if view.starter else f"lay away {the_cards(moves)}"

    def lingers(self, view: CribbageView) -> bool:
        """After the cut, and after any score."""
        return any(score.points or not score.made for score in view.so_far[-1:])

    def prompt(self, moment: Moment[CribbageView]) -> str:
        view = moment.view
        if view.starter:
            return super().prompt(moment)
        cards, whose = _CARDS[moves_due(view)], moment.viewer.whose(view.dealer)
        if view.has_the_crib:
            return f"Pick {cards} for {whose} crib, which will score for you."
        return f"Pick {cards} for {whose} crib, which will score against you."

    def waiting_for(self, view: CribbageView, names: Sequence[str]) -> str:
        if view.starter:
            return super().waiting_for(view, names)
        return f"Waiting for {listed(names)} to lay away."

    def hand(self, moment: Moment[CribbageView]) -> Iterable[Held]:
        if moment.view.starter or not moment.may_move:
            return super().hand(moment)
        marked = moment.notice.marked
        return (Held(card, "", "hinted" * (card.code in marked)) for card in moment.view.hand)

    def board(self, moment: Moment[CribbageView]) -> Table:
        lay_out = cribbage_table.at_the_show if moment.shows_result else cribbage_table.in_play
        return lay_out(moment.view, moment.viewer)

    def say_table(self, moment: Moment[CribbageView]) -> str:
        view, table = moment.view, self.board(moment)
        said = [table.crib]
        if view.count and not moment.shows_result:
            cards = listed([card.name for card in view.on_the_count])
            said.insert(0, f"The count is {view.count}: {cards}")
        elif table.starter and not moment.shows_result:
            said.insert(0, "The count is 0")
        if table.starter:
            said.append(f"The starter is the {table.starter.name}")
        said += (f"{call.who}, {the_cards(call.cards[:-1])}: {call.points}" for call in table.show)
        return " ".join(f"{each}." for each in said)

    def headline(self, view: CribbageView, viewer: Viewer) -> str:
        if view.is_over or viewer.seat is None:
            return super().headline(view, viewer)
        points = counted(view.deal_scores[-1][viewer.seat], "point")
        if view.rules.sides < view.rules.players:
            return f"Deal over: your side scored {points}."
        return f"Deal over: you scored {points}."

    def round_starts(self, views: Sequence[CribbageView], seat: int) -> list[int]:
        return [n for n, view in enumerate(views[:-1]) if view.starter and view.turn == seat]

    def open_board(self, moment: Moment[CribbageView]) -> Board:
        view, viewer = moment.view, moment.viewer
        pegs = (f"{side.name}: {view.pegs[side.seat]}" for side in self.sides(viewer))
        board: Board = super().board(moment)
        return board._replace(facts=[whose_crib(viewer, view.dealer), *pegs])

    def spreads(self, view: CribbageView, viewer: Viewer) -> Sequence[Spread]:
        show = cribbage_table.at_the_show(view, viewer).show
        return [
            Spread(who, counted(points, "point"), cards, f"{' '.join(p.words for p in phrases)}.")
            for who, _, points, phrases, cards, _ in show
        ]

    def retell(self, before: CribbageView, after: CribbageView, viewer: Viewer, news: str) -> str:
        """The show is left out, since it is said beside its cards."""
        if after.accounts != before.accounts and (show := self.spreads(after, viewer)):
            return news.partition(f" {show[0].title}: ")[0]
        return news

    def opening(self, view: CribbageView, viewer: Viewer, news: str) -> Opening:
        return super().opening(view, viewer, news)._replace(title="The crib", label="Crib")


PRESENTER = CribbagePresenter
