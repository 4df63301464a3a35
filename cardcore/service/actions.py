"""One op, done to one table and stored."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cardcore.service.papers import update_preferences
from cardcore.service.visits import Visit, load_table
from cardcore.store.errors import DamagedRowError
from cardcore.store.interface import Change, Step
from cardcore.tables import seating
from cardcore.tables.forms import Form, RefusedError, one_of
from cardcore.tables.names import read_name
from cardcore.tables.notice import Notice
from cardcore.tables.preferences import PREFERENCE_OPS
from cardcore.tables.table import Command, Kind, Outcome, Question

MOST_TABLES = 20  # at which one visitor has a seat


def perform(visit: Visit, form: Form, ask: Callable[[Question], Any]) -> Notice:
    """Do what the form's ``op`` asks. Raises RefusedError or ConflictError, and stores nothing."""
    op, _, argument = form.get("op", "").partition(":")
    company = visit.table.company
    seating_ops = seating.OPS if company.is_shared else {}
    one_of(op, (*visit.kind.ops, *seating_ops, *PREFERENCE_OPS), "an action")
    if op in PREFERENCE_OPS:
        return _prefer(visit, op, argument)
    if op in seating_ops:
        return reseat(visit, op, argument, form)
    seat = seating.own_seat(company, visit.visitor)
    command = Command(op, argument, form, seat, visit.preferences, ask)
    if op in ("undo", "redo"):
        return _travel(visit, command)
    before = visit.stored.document if visit.stored else visit.document()
    outcome = visit.kind.act(visit.table, command)
    return _store(visit, outcome, Step(outcome.step, before) if outcome.step else None)


def reseat(visit: Visit, op: str, argument: str, form: Form) -> Notice:
    """One of the ops that change the company. A name that is given is kept for next time."""
    is_arriving = op in ("join", "claim") and visit.visitor not in visit.table.company.members()
    if is_arriving and len(visit.store.shared_tables(visit.visitor)) >= MOST_TABLES:
        raise RefusedError(f"You have a seat at {MOST_TABLES} tables, the most. Leave one first.")
    is_newcomer = visit.table.company.seat_kept_for(visit.visitor) is None
    request = seating.Request(visit.visitor, argument, form, visit.preferences)
    notice = _store(visit, seating.OPS[op](visit.kind, visit.table, request))
    if op == "join" and is_newcomer and "name" in form:
        name = read_name(form["name"])
        update_preferences(visit.store, visit.visitor, lambda old: replace(old, name=name))
    return notice


def can_travel(visit: Visit, *, back: bool) -> bool:
    """Whether the visitor has a step to undo, or to redo."""
    stored, seat = visit.stored, visit.seat
    is_theirs = seat is not None and seat == visit.table.company.last_actor
    return bool(stored and is_theirs and (stored.undos if back else stored.redos))


def _store(visit: Visit, outcome: Outcome, step: Step | None = None) -> Notice:
    """The history is of one person's actions, so it starts again when someone else takes a step."""
    if outcome.changed:
        company = visit.table.company
        forgets = outcome.forgets or (step is not None and company.last_actor != visit.seat)
        if forgets:
            company.last_actor = visit.seat
        members = _new_members(visit) if company.is_shared else None
        visit.save(Change(visit.document(), visit.visitor, forgets, step, members=members))
    return outcome.notice or Notice()


def _new_members(visit: Visit) -> set[str] | None:
    """None if they are as stored. One who has expired keeps the seat, but is not brought back."""
    stored = set(visit.stored.members if visit.stored else ())
    members = visit.table.company.members() & {*stored, visit.visitor}
    return None if members == stored else members


def _travel(visit: Visit, command: Command) -> Notice:
    kind, table, stored, back = visit.kind, visit.table, visit.stored, command.op == "undo"
    kind.check_undo(table)
    if stored and (stored.undos or stored.redos) and table.company.last_actor != command.seat:
        raise RefusedError(
            f"You can {command.op} only your own action, until someone else acts, even unseen."
        )
    try:
        step = stored and visit.store.step(stored.id, stored.revision, back=back)
        if not step:
            raise RefusedError(f"There is nothing to {command.op}.")
        kinds: Mapping[str, Kind[Any]] = {kind.name: kind}
        _, earlier = load_table(kinds, visit.address, step.document)
    except DamagedRowError as error:
        raise RefusedError(f"Cannot {command.op}: that step of the history is damaged.") from error
    kind.rewind(table, earlier, command, step.label)
    visit.save(Change(visit.document(), visit.visitor, travels=-1 if back else 1))
    return Notice()


def _prefer(visit: Visit, op: str, value: str) -> Notice:
    """The computer keeps the slowest pace at a shared table, so that is kept with the seat."""
    visit.preferences, words = visit.preferences.changed(op, value)
    update_preferences(visit.store, visit.visitor, lambda old: old.changed(op, value)[0])
    company = visit.table.company
    for _, person in company.players():
        if op == "pace" and company.is_shared and person.visitor == visit.visitor:
            person.pace = visit.preferences.pace
            visit.save(Change(visit.document(), visit.visitor))
    return Notice(words)
