"""Each op of a match's forms: check who may, change the match, and record it."""

from collections.abc import Callable
from random import Random

from cardcore.bots import Hint, hint
from cardcore.bots.coaching import Coaching
from cardcore.bots.levels import coach
from cardcore.games import View, write_move
from cardcore.games.game import moves_due, why_not
from cardcore.match import moves, starting
from cardcore.match.arranging import arrange
from cardcore.match.coaching import coach_table
from cardcore.match.model import Match, State
from cardcore.match.naming import viewer_at
from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.programs import may_move
from cardcore.match.record import enter_in_records
from cardcore.match.terms import read_terms
from cardcore.tables.forms import RefusedError
from cardcore.tables.notice import Notice
from cardcore.tables.powers import check_number
from cardcore.tables.table import Command, Outcome, Question, Table

_UNCHANGED = Outcome(changed=False)


def _decide(presenter: AnyPresenter, table: Table[State], command: Command) -> Outcome:
    """Make the moves of the form. A decision of several may come one move at a time."""
    _check_number(table, command)
    match, seat = _on_turn(table, command.seat), command.seat
    view = match.view(seat)
    chosen = presenter.read_moves(command.op, command.argument, command.form, view)
    for move in chosen:
        if move not in view.legal_moves:
            raise RefusedError(why_not(match.game, seat, move))
    if len(chosen) < (due := moves_due(view)):
        chosen = list(dict.fromkeys([*match.moves_begun(seat), *chosen]))
    if len(chosen) < due:
        match.begun[str(seat)] = " ".join(map(write_move, chosen))
        return Outcome(Notice(f"You have chosen {len(chosen)} of {due}."))
    moves.make(presenter, table, match, seat, chosen)
    if not view.hand:  # it was chosen blind, and cards that have been seen cannot be unseen
        return Outcome(forgets=True)
    return Outcome(step=presenter.noun(chosen) if match.is_practice else "")


def _pick(_: AnyPresenter, table: Table[State], command: Command) -> Outcome:
    """Only asks how the card is to be played."""
    _check_number(table, command)
    _on_turn(table, command.seat)
    return Outcome(Notice(offer={"card": command.argument[:2]}), changed=False)


def _arrange(presenter: AnyPresenter, table: Table[State], command: Command) -> Outcome:
    """It needs no number and is no step, since it leaves the game as it is."""
    match = started(table.state)
    done = arrange(presenter, match, command.seat, command.argument, command.form)
    view = match.view(command.seat)
    return Outcome(Notice(f"{done} {presenter.words.prompt(view)}" if view.legal_moves else done))


def _start(presenter: AnyPresenter, table: Table[State], command: Command) -> Outcome:
    _check_number(table, command)
    terms = read_terms(presenter.game, command.form, is_alone=True)
    if isinstance(table.state, Match):
        enter_in_records(table, table.state)  # it may have ended in format 1, which had none
    table.log = []
    table.record(command.seat, "started")
    starting.deal(presenter, table, terms, command.seat)
    return Outcome(forgets=True)


def _next(_: AnyPresenter, table: Table[State], command: Command) -> Outcome:
    _check_number(table, command)
    match = started(table.state)
    if match.is_over or not match.shows_result(command.seat):
        return _UNCHANGED
    match.go_on(command.seat)
    match.numbers[command.seat] = table.revision + 1
    table.record(command.seat, "went-on", len(match.game.deal_scores) + 1)
    return Outcome(forgets=table.company.is_shared)


def _finish(presenter: AnyPresenter, table: Table[State], command: Command) -> Outcome:
    _check_number(table, command)
    match = started(table.state)
    if match.is_over or not presenter.is_settled(match.view(None)):
        raise RefusedError("A deal can be finished early only when no points are left to take.")
    moves.play_out(table, match, command.seat)
    return Outcome(step="finish" if match.is_practice else "")


def _hint(presenter: AnyPresenter, table: Table[State], command: Command) -> Outcome:
    person = table.company.seats[command.seat].person
    if not (person and person.has_hints):
        check_practice(started(table.state), "hints")
    match = _on_turn(table, command.seat)
    view = match.view(command.seat)
    question = Question(_think_of_hint, (view, match.seed_for(command.seat)))
    if question not in command.answers:
        return Outcome(changed=False, asks=question)
    (chosen, reason), coaching = command.answers[question]
    viewer = viewer_at(table, command.seat)
    advice = presenter.advice(view, chosen, viewer)
    notice = Notice(f"Hint: {advice}. {reason}", [write_move(move) for move in chosen])
    notice.coach = coach_table(presenter, view, viewer, coaching, chosen)
    if "cards" in command.form:
        notice.draft = {"cards": command.form["cards"]}
    return Outcome(notice, changed=False)


def _think_of_hint(view: View, seed: str) -> tuple[Hint, Coaching | None]:
    return hint(view, Random(seed)), coach(view, Random(seed))


def _leave_to_the_computer(_: AnyPresenter, table: Table[State], __: Command) -> Outcome:
    started(table.state)
    return _UNCHANGED


def started(state: State) -> Match:
    """The match. Raises RefusedError if none has begun."""
    if not isinstance(state, Match):
        raise RefusedError("No match has begun. Start one first.")
    return state


def check_practice(match: Match, what: str) -> None:
    """Raises RefusedError unless the match is one in which a player may have help."""
    if not match.is_practice:
        raise RefusedError(f"Only a practice match has {what}.")


def _check_number(table: Table[State], command: Command) -> None:
    if isinstance(match := table.state, Match):
        stale = "That click was for an earlier moment. Here is the match as it is now."
        check_number(table.company, command, match.numbers[command.seat], stale)


def _on_turn(table: Table[State], seat: int) -> Match:
    match = started(table.state)
    if match.is_over:
        raise RefusedError("The match is over.")
    if not may_move(table.company, match, seat):
        raise RefusedError("It is not your turn.")
    return match


OPS: dict[str, Callable[[AnyPresenter, Table[State], Command], Outcome]] = {
    **dict.fromkeys(("play", "pass", "bid", "ask"), _decide),
    "pick": _pick,
    "arrange": _arrange,
    "start": _start,
    "next": _next,
    "finish": _finish,
    "hint": _hint,
    "step": _leave_to_the_computer,  # the service then makes one of its moves
    "continue": _leave_to_the_computer,  # or all of them
    "new": lambda *_: _UNCHANGED,  # only asks whether to start over
    "resume": lambda *_: _UNCHANGED,  # and this is the answer no
}
