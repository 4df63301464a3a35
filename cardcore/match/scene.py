"""What a match's page shows one viewer. It is made from their view, and never from the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from cardcore.games import GAMES, View
from cardcore.games.game import moves_due
from cardcore.match.arranging import arranged
from cardcore.match.model import Match, State, Terms
from cardcore.match.naming import faces_at
from cardcore.match.presenters.base import AnyPresenter, clockwise
from cardcore.match.presenters.parts import Held, Moment, Sheet, Side, Spoken
from cardcore.match.starting import terms_for
from cardcore.match.terms import seat_counts
from cardcore.tables.events import Viewer
from cardcore.tables.faces import Face
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import Preferences
from cardcore.tables.table import Table


class Plate(NamedTuple):
    """A player's place at the table."""

    seat: int
    side: int  # clockwise from the bottom of the screen
    name: str
    face: Face | None
    tally: str
    cards: int
    is_moving: bool
    tags: tuple[str, ...]  # "partner", "away"


class Result(NamedTuple):
    """The end of a deal or of the match."""

    headline: str
    why: str
    is_won: bool


class Comparison(NamedTuple):
    """What a single deal's result stands beside, and where it leads."""

    whose: str  # the words before the mark
    mark: int | None  # the points of the viewer's seat in the other playing, once they are known
    review: str = ""  # the path of the one that the deal was taken from
    is_outdated: bool = False  # there is a newer deal of the day


@dataclass
class Scene:
    """What every page of a game has."""

    presenter: AnyPresenter
    terms: Terms
    template: str | list[str]  # the first that exists
    number: int
    view: View | None  # None before the first match
    is_playing: ClassVar[bool] = False


@dataclass
class Gathering(Scene):
    """A shared table's lobby."""

    fitting: Sequence[str]  # the titles of the games with a seat for each who is here, and no more


@dataclass
class Playing(Scene):
    """A match that has begun."""

    view: View
    names: Sequence[str]
    plates: Sequence[Plate]  # from the bottom of the screen
    sides: Sequence[Side]
    sheet: Sheet
    board: object
    hand: Sequence[Held]
    order: str  # in which the viewer has arranged it
    picks: str  # the codes of the cards that the viewer has chosen so far, of several
    due: int  # how many they must choose
    reminder: str
    prompt: str  # what to do, whom to wait for, or the result
    spoken: Spoken
    may_move: bool
    is_your_turn: bool  # even while the viewer reads a result from which others have gone on
    is_waiting: bool  # for a move that is not the viewer's to choose
    may_finish: bool
    awaits_computer: bool
    result: Result | None
    single: Comparison | None = None  # set by the kinds that play a single deal
    is_playing: ClassVar[bool] = True


def scene_of(
    presenter: AnyPresenter,
    table: Table[State],
    viewer: Viewer,
    preferences: Preferences,
    notice: Notice,
) -> Scene:
    """The lobby, the starting form, or the match."""
    state, seat = table.state, viewer.seat
    if not isinstance(state, Match):
        if not table.company.is_shared:
            return Scene(presenter, state.terms, "match/setup.html", 0, None)
        here, terms = len(table.company.here_tonight()), terms_for(table.company, state.terms)
        fitting = [game.words.title for game in GAMES.values() if here in seat_counts(game)]
        return Gathering(presenter, terms, "match/lobby.html", 0, None, fitting)
    starts_over = notice.op == "new" or (notice.op == "start" and notice.outcome != "done")
    if starts_over and not (table.company.is_shared or state.single):
        return Scene(presenter, state.terms, "match/setup.html", state.numbers[0], state.view(seat))
    return _playing(presenter, table, state, viewer, preferences, notice)


def _playing(
    presenter: AnyPresenter,
    table: Table[State],
    match: Match,
    viewer: Viewer,
    preferences: Preferences,
    notice: Notice,
) -> Playing:
    company, seat = table.company, viewer.seat
    view, shows_result = match.view(seat), match.shows_result(seat)
    undecided = [] if shows_result else match.undecided
    people = [n for n in undecided if not company.is_computer(n)]
    awaited, may_move = people or undecided, seat in undecided
    moment = Moment(view, viewer, notice, table.log, may_move, shows_result)
    sides = tuple(presenter.sides(viewer))
    plays_itself = seat is not None and preferences.forced and match.is_forced(seat)

    result, is_late = None, False
    if shows_result:
        headline, why = presenter.headline(view, viewer), presenter.why(view, viewer)
        others = (n for n, _ in company.players() if n != seat)
        is_late = seat in match.undecided and not all(map(match.shows_result, others))
        result = Result(headline, why, seat in view.winners)
        prompt = f"{headline} It is your turn in the next deal." if is_late else headline
    elif plays_itself:
        prompt = "Your only card will play itself."
    elif may_move:
        prompt = presenter.prompt(moment)
    else:
        prompt = presenter.waiting_for(view, [viewer.names[n] for n in awaited])

    tallies, faces = presenter.tallies(moment), faces_at(table, viewer)
    plates = [
        Plate(
            n,
            side,
            viewer.names[n],
            faces[n],
            tallies[n],
            0 if shows_result else view.hand_sizes[n] - len(match.moves_chosen(n)),
            n in awaited,
            _tags(presenter, table, n, viewer),
        )
        for side, n in enumerate(clockwise(viewer))
    ]
    awaits_computer = bool(undecided) and not people
    given = () if seat is None else match.moves_chosen(seat)
    in_order = replace(view, hand=arranged(presenter, match, seat)) if match.orders else view
    hand = [h for h in presenter.hand(moment._replace(view=in_order)) if h.card not in given]
    if awaits_computer and not company.is_shared and preferences.pace != "wait":
        hand = [held._replace(op="continue") for held in hand]  # a click hurries the computer
    return Playing(
        presenter,
        match.terms,
        presenter.cloth(len(plates)),
        0 if seat is None else match.numbers[seat],
        view,
        viewer.names,
        plates,
        sides,
        presenter.sheet(view),
        presenter.board(moment),
        hand,
        match.orders.get(str(seat), ""),
        notice.draft.get("cards", match.begun.get(str(seat), "")),
        moves_due(view),
        presenter.reminder(moment),
        prompt,
        presenter.spoken(moment, [held.card for held in hand]),
        may_move,
        may_move or is_late,
        plays_itself or not (may_move or shows_result),
        seat is not None and presenter.is_settled(view),
        awaits_computer,
        result,
    )


def _tags(
    presenter: AnyPresenter, table: Table[State], seat: int, viewer: Viewer
) -> tuple[str, ...]:
    company = table.company
    is_partner = (
        viewer.seat is not None and presenter.partner_of(seat, len(viewer.names)) == viewer.seat
    )
    partner = ("partner",) if is_partner else ()
    if not company.is_shared:
        return partner
    place = company.seats[seat]
    if place.person and place.computer:
        return (*partner, "computer")
    if place.is_open:
        return (*partner, "free")
    hints = ("hints",) if place.person and place.person.has_hints else ()
    who = ("program",) if company.is_program(seat) else partner  # a phone has no room for both
    return (*who, *hints, "away") if company.is_away(seat) else (*who, *hints)
