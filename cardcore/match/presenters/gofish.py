"""Go Fish on a page.

An event is an ask with all that followed, and names their places in the game's own history. So
it is told from the viewer's view, which has already left out what they did not see.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardcore.cards import Card, Rank
from cardcore.games import Ask, GoFish, GoFishView, Move
from cardcore.games.fishing import RANK_BY_CODE, Asked, Booked, Draw, Drew, Happening, PondEmpty
from cardcore.match.presenters.base import Facts, Presenter, by_seat, clockwise
from cardcore.match.presenters.parts import Board, Held, Moment, Picture
from cardcore.ranks import plural
from cardcore.snapshots import read_cards, write_cards
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form, RefusedError, one_of, whole_number
from cardcore.wording import counted, listed

_AMOUNTS = ("none", "one", "two", "three")
_DRAWS = {
    Draw.MISSED: "{name} drew {card}.",
    Draw.CAUGHT: "{name} drew {card}: a catch!",
    Draw.EMPTY_HAND: "{name} had no cards and drew {card}.",
    Draw.NOBODY_TO_ASK: "{name} had nobody to ask and drew {card}.",
}
_WATCHERS_LINES = 6


class Told(NamedTuple):
    """An ask and what came of it: as a sentence, and in brief for a small screen."""

    sentence: str
    asker: str = ""
    rank: str = ""
    target: str = ""
    outcome: str = ""


@dataclass
class Pond:
    """The middle of the table."""

    size: int
    books: Sequence[Sequence[Rank]]
    talk: Sequence[Told]  # the viewer's last ask and all since, oldest first
    has_asked: bool
    seat_to_ask: int | None


class GoFishPresenter(Presenter[GoFishView]):
    """An ask is a player to choose and a card to click."""

    templates = "match/gofish"
    plays_cards = False
    round = "Ask"

    def read_moves(self, op: str, argument: str, form: Form, view: GoFishView) -> Sequence[Move]:
        if op != "ask":
            return super().read_moves(op, argument, form, view)
        rank = RANK_BY_CODE[one_of(argument, RANK_BY_CODE, "a rank")]
        if not form.get("seat"):
            raise RefusedError("Choose a player to ask, and then the card.")
        return [Ask(whole_number(form["seat"], 0, len(view.hand_sizes) - 1, "A seat"), rank)]

    def noun(self, moves: Sequence[Move]) -> str:
        return "ask"

    def advice(self, view: GoFishView, moves: Sequence[Move], viewer: Viewer) -> str:
        [ask] = moves
        assert isinstance(ask, Ask)
        return f"ask {viewer.names[ask.seat]} for {plural(ask.rank)}"

    def events(
        self, before: GoFishView, moves: Sequence[Move], after: GoFishView
    ) -> Iterable[Facts]:
        gained = write_cards(card for card in after.hand if card not in before.hand)
        return [("fished", len(before.events), len(after.events), gained)]

    def opening_events(self, view: GoFishView) -> Iterable[Facts]:
        return [("fished", 0, len(view.events), "")] if view.events else []

    def tell(self, event: Event, view: GoFishView, viewer: Viewer) -> str:
        if event.kind != "fished":
            return super().tell(event, view, viewer)
        return " ".join(_tell(each, viewer) for each in _happenings(event, view))

    def lingers(self, view: GoFishView) -> bool:
        return True

    def prompt(self, moment: Moment[GoFishView]) -> str:
        who = "a player, then " if len(_holders(moment.view, moment.viewer)) > 1 else ""
        return f"Your ask: pick {who}a card of the rank you want."

    def tallies(self, moment: Moment[GoFishView]) -> Sequence[str]:
        view = moment.view
        return [
            counted(view.scores[seat], "book")
            if seat == moment.viewer.seat or moment.shows_result
            else counted(size, "card")
            for seat, size in enumerate(view.hand_sizes)
        ]

    def hand(self, moment: Moment[GoFishView]) -> Iterable[Held]:
        hint, (new, giver) = _hinted(moment), _gained(moment)
        for card in moment.view.hand:
            classes, remark = [], ""
            if moment.may_move:
                classes = (
                    ["playable", "hinted"] if hint and hint.rank is card.rank else ["playable"]
                )
                remark = f", ask for {plural(card.rank)}"
            if card in new:
                classes, remark = [*classes, "new"], f", new{remark}"
            source = giver if card in new else None
            yield Held(card, f"ask:{card.rank.code}", " ".join(classes), remark, source)

    def board(self, moment: Moment[GoFishView]) -> Pond:
        view, viewer = moment.view, moment.viewer
        asks = _since_own_ask(moment)
        talk = [
            Told(self.tell(event, view, viewer), *_in_brief(_happenings(event, view), viewer))
            for event in asks
        ]
        has_asked = bool(asks) and asks[0].seat == viewer.seat
        return Pond(view.pond_size, view.books, talk, has_asked, _seat_to_ask(moment))

    def say_table(self, moment: Moment[GoFishView]) -> str:
        view = moment.view
        sizes = by_seat(moment.viewer, [counted(size, "card") for size in view.hand_sizes])
        return f"Pond: {view.pond_size or 'empty'}. {sizes}"

    def say_score(self, moment: Moment[GoFishView]) -> str:
        books = [
            f"{counted(len(ranks), 'book')}, {listed([*map(plural, ranks)])}"
            if ranks
            else "no books"
            for ranks in moment.view.books
        ]
        return by_seat(moment.viewer, books)

    def say_hand(self, hand: Sequence[Card]) -> str:
        amounts = [
            f"{_AMOUNTS[n]} {plural(rank) if n > 1 else rank.name.lower()}"
            for rank, n in Counter(card.rank for card in hand).items()
        ]
        return f"You hold {listed(amounts)}."

    def retell(self, before: GoFishView, after: GoFishView, viewer: Viewer, news: str) -> str:
        return " ".join(_tell(each, viewer) for each in after.events[len(before.events) :])

    def open_board(self, moment: Moment[GoFishView]) -> Board:
        board: Board = super().board(moment)
        return board

    def picture(self, view: GoFishView, move: Move, viewer: Viewer) -> Picture:
        assert isinstance(move, Ask)
        return Picture(figure=move.rank.code.replace("T", "10"), word=viewer.names[move.seat])


PRESENTER = GoFishPresenter


def _happenings(event: Event, view: GoFishView) -> Sequence[Happening]:
    first, end, _ = event.details
    return view.events[int(first) : int(end)]


def _in_brief(happenings: Sequence[Happening], viewer: Viewer) -> tuple[str, ...]:
    """Who asked, for what, whom, and what came of it. Nothing, if there was no ask."""
    match happenings:
        case [Asked(seat=seat, target=target, rank=rank, given=given), *rest]:
            is_catch = any(isinstance(e, Drew) and e.why is Draw.CAUGHT for e in rest)
            is_book = any(isinstance(e, Booked) and e.rank is rank for e in rest)
            outcome = f"got {given}" if given else "drew it" if is_catch else "go fish"
            return (
                viewer.names[seat],
                plural(rank),
                viewer.whom(target),
                f"{outcome}, book" if is_book else outcome,
            )
    return ()


def _holders(view: GoFishView, viewer: Viewer) -> list[int]:
    return [seat for seat in clockwise(viewer)[1:] if view.hand_sizes[seat]]


def _hinted(moment: Moment[GoFishView]) -> Ask | None:
    moves = map(GoFish.read_move, moment.notice.marked)
    return next((move for move in moves if isinstance(move, Ask)), None)


def _since_own_ask(moment: Moment[GoFishView]) -> list[Event]:
    asks = [event for event in moment.log if event.kind == "fished"]
    if moment.viewer.seat is None:
        return asks[-_WATCHERS_LINES:]
    own = [place for place, event in enumerate(asks) if event.seat == moment.viewer.seat]
    return asks[own[-1] :] if own else asks


def _gained(moment: Moment[GoFishView]) -> tuple[set[Card], int | None]:
    """The cards that came to the viewer with their last ask or since, and who gave them."""
    seat, asks = moment.viewer.seat, _since_own_ask(moment)
    if not asks:
        return set(), None
    since = moment.view.events[int(asks[0].details[0]) :]
    cards = {e.card for e in since if isinstance(e, Drew) and e.seat == seat and e.card}
    first = since[0]
    if isinstance(first, Asked) and first.seat == seat and first.given:
        return cards | set(read_cards(asks[0].details[2])), first.target
    return cards, None


def _seat_to_ask(moment: Moment[GoFishView]) -> int | None:
    """The hinted or chosen player, or else the last one asked, so that asking again is a click."""
    view, viewer, hint = moment.view, moment.viewer, _hinted(moment)
    holders = _holders(view, viewer)
    wishes = [
        *([hint.seat] if hint else []),
        *(seat for seat in holders if str(seat) == moment.notice.draft.get("seat")),
        *[e.target for e in view.events if isinstance(e, Asked) and e.seat == viewer.seat][-1:],
        *holders,
    ]
    return next((seat for seat in wishes if seat in holders), None)


def _tell(event: Happening, viewer: Viewer) -> str:
    name = viewer.names[event.seat]
    match event:
        case Asked(target=target, rank=rank, given=given):
            whom, cards = viewer.whom(target), plural(rank)
            if given:
                return f"{name} asked {whom} for {cards} and got {_AMOUNTS[given]}."
            return f"{name} asked {whom} for {cards}: go fish!"
        case Drew(why=why, card=card):
            return _DRAWS[why].format(name=name, card=f"the {card.name}" if card else "a card")
        case PondEmpty():
            return "The pond is empty."
        case Booked(rank=rank):
            return f"{name} laid down the {plural(rank)}."
        case _:
            return f"{name} had no cards to play with."
