"""One op, done to one table and stored."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardcore.service import companies
from cardcore.service.preferences import update_preferences
from cardcore.service.session import Session, load_table
from cardcore.store.errors import DamagedRowError
from cardcore.store.model import Change, Step
from cardcore.tables.clicks import with_click
from cardcore.tables.forms import Form, RefusedError, one_of
from cardcore.tables.notice import Notice
from cardcore.tables.powers import own_seat
from cardcore.tables.preferences import PREFERENCE_OPS, Preferences
from cardcore.tables.table import Command, Kind, Outcome, Question


def perform(
    kinds: Mapping[str, Kind[Any]],
    session: Session,
    form: Form,
    click: str,
    answers: Mapping[Question, Any],
) -> Notice | Question:
    """Do what the form's ``op`` asks and store it, or else return what must be thought out first.

    Raises RefusedError or ConflictError, and has then stored nothing.
    """
    op, _, argument = form.get("op", "").partition(":")
    company = session.table.company
    company_ops = companies.ops_at(session)
    one_of(op, dict.fromkeys((*session.kind.ops, *company_ops, *PREFERENCE_OPS)), "an action")
    if op in PREFERENCE_OPS:
        return _prefer(session, op, argument, click)
    if op in company_ops:
        return companies.perform(kinds, session, form)
    seat = own_seat(company, session.visitor)
    command = Command(op, argument, form, seat, session.preferences, answers)
    if op in ("undo", "redo") and not session.kind.has_own_history:
        return _travel(session, command)
    before = session.stored.document if session.stored else session.document()
    outcome = session.kind.act(session.table, command)
    return outcome.asks or _store(session, outcome, before)


def _store(session: Session, outcome: Outcome, before: str) -> Notice:
    """Unless it is common, the history starts again when someone else takes a step."""
    if outcome.changed:
        company, step = session.table.company, Step(outcome.step, before) if outcome.step else None
        is_another = step is not None and company.last_actor != session.seat
        forgets = outcome.forgets or (is_another and not session.kind.has_common_history)
        if step:
            company.last_actor = session.seat
        if person := company.person_of(session.visitor):
            person.reading = 0  # whoever plays has gone on from the last result
        members = companies.new_members(session) if company.is_shared else None
        session.save(Change(session.document(), session.visitor, forgets, step, members=members))
    return outcome.notice or Notice()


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
    if op == "pace" and company.is_shared and (person := company.person_of(session.visitor)):
        person.pace = session.preferences.pace
        session.save(Change(session.document(), session.visitor))

    def change(old: Preferences) -> Preferences:
        return replace(old.changed(op, value)[0], clicks=with_click(old.clicks, click))

    update_preferences(session.store, session.visitor, change)
    return Notice(words)
