"""One op, done to one table and stored."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardcore.service.listings import has_seats_at
from cardcore.service.preferences import update_preferences
from cardcore.service.session import Session, load_table
from cardcore.store.errors import DamagedRowError
from cardcore.store.model import Change, Step
from cardcore.tables import seating
from cardcore.tables.clicks import with_click
from cardcore.tables.forms import Form, RefusedError, one_of
from cardcore.tables.names import read_name
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import PREFERENCE_OPS, Preferences
from cardcore.tables.table import Command, Outcome, Question

MOST_TABLES = 20  # at which one visitor has a seat


def perform(
    session: Session, form: Form, click: str, answers: Mapping[Question, Any]
) -> Notice | Question:
    """Do what the form's ``op`` asks and store it, or else return what must be thought out first.

    Raises RefusedError or ConflictError, and has then stored nothing.
    """
    op, _, argument = form.get("op", "").partition(":")
    company = session.table.company
    seating_ops = seating.OPS if company.is_shared else {}
    one_of(op, (*session.kind.ops, *seating_ops, *PREFERENCE_OPS), "an action")
    if op in PREFERENCE_OPS:
        return _prefer(session, op, argument, click)
    if op in seating_ops:
        return reseat(session, op, argument, form)
    seat = seating.own_seat(company, session.visitor)
    command = Command(op, argument, form, seat, session.preferences, answers)
    if op in ("undo", "redo"):
        return _travel(session, command)
    before = session.stored.document if session.stored else session.document()
    outcome = session.kind.act(session.table, command)
    return outcome.asks or _store(
        session, outcome, Step(outcome.step, before) if outcome.step else None
    )


def reseat(session: Session, op: str, argument: str, form: Form) -> Notice:
    """One of the ops that change the company. A name that is given is kept for next time."""
    is_arriving = op in ("join", "claim") and session.visitor not in session.table.company.members()
    if is_arriving and has_seats_at(MOST_TABLES, session.store, session.visitor):
        raise RefusedError(f"You have a seat at {MOST_TABLES} tables, the most. Leave one first.")
    is_newcomer = session.table.company.seat_kept_for(session.visitor) is None
    request = seating.Request(session.visitor, argument, form, session.preferences)
    notice = _store(session, seating.OPS[op](session.kind, session.table, request))
    if op == "join" and is_newcomer and "name" in form:
        name = read_name(form["name"])
        update_preferences(session.store, session.visitor, lambda old: replace(old, name=name))
    return notice


def _store(session: Session, outcome: Outcome, step: Step | None = None) -> Notice:
    """Unless it is common, the history starts again when someone else takes a step."""
    if outcome.changed:
        company = session.table.company
        is_another = step is not None and company.last_actor != session.seat
        forgets = outcome.forgets or (is_another and not session.kind.has_common_history)
        if step:
            company.last_actor = session.seat
        members = _new_members(session) if company.is_shared else None
        session.save(Change(session.document(), session.visitor, forgets, step, members=members))
    return outcome.notice or Notice()


def _new_members(session: Session) -> set[str] | None:
    """None if they are as stored. One who has expired keeps the seat, but is not brought back."""
    stored = set(session.stored.members if session.stored else ())
    members = session.table.company.members() & {*stored, session.visitor}
    return None if members == stored else members


def _travel(session: Session, command: Command) -> Notice:
    kind, table, stored, back = session.kind, session.table, session.stored, command.op == "undo"
    kind.check_undo(table)
    company, has_step = table.company, stored and (stored.undos if back else stored.redos)
    if has_step and not kind.may_travel(company, command.seat, back=back):
        but = " The host can take back anyone’s." if kind.has_common_history and back else ""
        raise RefusedError(
            f"You can {command.op} only your own action, until someone else acts.{but}"
        )
    try:
        step = stored and session.store.step(stored.id, stored.revision, back=back)
        if not step:
            raise RefusedError(f"There is nothing to {command.op}.")
        _, earlier = load_table({kind.name: kind}, session.address, step.document)
    except DamagedRowError as error:
        raise RefusedError(f"Cannot {command.op}: that step of the history is damaged.") from error
    kind.rewind(table, earlier, command, step.label)
    company.last_actor = earlier.company.last_actor
    company.last_undoer = command.seat if back else earlier.company.last_undoer
    session.save(Change(session.document(), session.visitor, travels=-1 if back else 1))
    return Notice()


def _prefer(session: Session, op: str, value: str, click: str) -> Notice:
    """The computer keeps the slowest pace at a shared table, so that is kept with the seat."""
    session.preferences, words = session.preferences.changed(op, value)
    company = session.table.company
    for _, person in company.players():
        if op == "pace" and company.is_shared and person.visitor == session.visitor:
            person.pace = session.preferences.pace
            session.save(Change(session.document(), session.visitor))

    def change(old: Preferences) -> Preferences:
        return replace(old.changed(op, value)[0], clicks=with_click(old.clicks, click))

    update_preferences(session.store, session.visitor, change)
    return Notice(words)
