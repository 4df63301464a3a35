"""What the pages of all trick games share. A game with nothing but tricks needs no more."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cardcore.cards import BY_CODE, Card
from cardcore.games import Move, Play, Trick, TrickView
from cardcore.match.presenters.base import Facts, Presenter, the_cards
from cardcore.match.presenters.parts import (
    Account,
    Cell,
    Choice,
    Held,
    HouseRule,
    Line,
    Moment,
    Opening,
    Sheet,
    Side,
)
from cardcore.tables.events import Event, Viewer
from cardcore.wording import counted

V = TypeVar("V", bound=TrickView)


@dataclass
class TrickBoard:
    """The middle of a table of four."""

    deal: int
    facts: Sequence[str]
    trick: tuple[Play, ...]
    finished: Trick | None  # it stays in the middle until the next is led
    choices: Sequence[Choice] = ()


class TrickPresenter(Presenter[V]):
    """Four seats, the trick between them, and a hand to play from."""

    templates = "match/tricks"
    ops: Mapping[str, str] = {"play": "card"}
    event_kinds: Collection[str] = ("played",)
    house_rules: Sequence[HouseRule] = (HouseRule("target", "Play to"),)

    def advice(self, view: V, moves: Sequence[Move], viewer: Viewer) -> str:
        return f"play {the_cards(moves)}"

    def events(self, before: V, moves: Sequence[Move], after: V) -> Iterable[Facts]:
        """The card, and if it ended the trick, who took which cards."""
        [card] = moves
        assert isinstance(card, Card)
        if after.trick or not after.last_trick:
            return [("played", card.code)]
        taken = " ".join(play.card.code for play in after.last_trick.plays)
        return [("played", card.code, after.last_trick.winner, taken)]

    def tell(self, event: Event, view: V, viewer: Viewer) -> str:
        code, *ending = event.details
        played = f"{viewer.names[event.seat]} played the {BY_CODE[str(code)].name}."
        if not ending:
            return played
        winner, taken = ending
        spoils = self.spoils([BY_CODE[each] for each in str(taken).split()], view)
        return f"{played} {viewer.names[int(winner)]} took the trick{spoils}."

    def spoils(self, cards: Sequence[Card], view: V) -> str:
        """What a trick's cards are worth, as the end of a sentence."""
        return ""

    def lingers(self, view: V) -> bool:
        return bool(view.tricks and not view.trick)

    def prompt(self, view: V, viewer: Viewer) -> str:
        return "Your turn." if view.trick else "Your lead."

    def tallies(self, moment: Moment[V]) -> Sequence[str]:
        view = moment.view
        if moment.shows_result:
            return [counted(points, "point") for points in view.deal_scores[-1]]
        return [counted(won, "trick") for won in view.tricks_won]

    def hand(self, moment: Moment[V]) -> Iterable[Held]:
        legal = moment.view.legal_moves
        must_play = moment.may_move and isinstance(legal[0], Card)
        for card in moment.view.hand:
            op = f"play:{card.code}"
            if not must_play:
                yield Held(card, op)
            elif card not in legal:
                yield Held(card, op, "barred", ", cannot be played")
            else:
                is_hinted = card.code in moment.notice.marked
                yield Held(card, op, "playable hinted" if is_hinted else "playable")

    def board(self, moment: Moment[V]) -> TrickBoard:
        view = moment.view
        if moment.shows_result:
            return TrickBoard(len(view.deal_scores), (), (), view.last_trick)
        finished = view.last_trick if view.tricks else None
        choices = self.choices(moment) if moment.may_move else ()
        return TrickBoard(view.deal_number, self.facts(moment), view.trick, finished, choices)

    def say_table(self, moment: Moment[V]) -> str:
        board, names = self.board(moment), moment.viewer.names
        plays, opening = board.trick, "" if board.trick else "No card has been led."
        if board.finished and not plays:
            plays, opening = board.finished.plays, f"{names[board.finished.winner]} took the trick."
        cards = [f"{names[seat]}: {card.name}." for seat, card in plays]
        return " ".join([opening, *cards, *(f"{fact}." for fact in board.facts)]).lstrip()

    def facts(self, moment: Moment[V]) -> Sequence[str]:
        """A few words each on the state of the deal."""
        trumps = getattr(self.game, "trumps", None)
        return [f"{trumps.name.title()} are trumps"] if trumps else []

    def choices(self, moment: Moment[V]) -> Sequence[Choice]:
        """What the viewer has to choose from before the first lead."""
        return ()

    def account(self, sheet: Sheet, deal: int, sides: Sequence[Side]) -> Account:
        """Finished deal ``deal``, from 1, with the lines in which any side has something."""
        seats, rows = [side.seat for side in sides], sheet.deal_scores[:deal]
        lines = self.lines(sheet, deal, seats)
        return Account(
            deal,
            tuple(line for line in lines if any(cell != Cell() for cell in line.cells)),
            tuple(rows[-1][seat] for seat in seats),
            tuple(sum(row[seat] for row in rows) for seat in seats),
        )

    def lines(self, sheet: Sheet, deal: int, seats: Sequence[int]) -> Iterable[Line]:
        """How the sides of those seats came by their points in a finished deal."""
        return ()

    def opening(self, view: V, viewer: Viewer) -> Opening:
        """What led up to the first lead, from a watcher's view of that moment."""
        return Opening(
            "The deal", "Deal", "These are the hands as dealt.", [""] * len(viewer.names)
        )
