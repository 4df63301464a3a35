"""One op on the company of a shared table, done and stored."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from cardcore.service.kinds import for_company
from cardcore.service.listings import Listing, read_listings
from cardcore.service.preferences import update_preferences
from cardcore.service.session import Session
from cardcore.store.model import Change, Shared
from cardcore.tables import devices, evening, faces, host, reacting, seating
from cardcore.tables.forms import Form, RefusedError, one_of
from cardcore.tables.names import isolated, read_name
from cardcore.tables.notice import Notice
from cardcore.tables.standings import Standings
from cardcore.tables.table import CompanyOp, Kind, Outcome, Request

MOST_TABLES = 20  # at which one visitor takes part; as many more that they have left are listed
_NAME_TAKEN = (
    "{name} is here already, so your name has a number."
    " If that is you, press Change device on your other device."
)
_PROGRAMS_NAME_TAKEN = "{name} is here already, so your name has a number."
OPS: dict[str, CompanyOp] = {
    **seating.OPS,
    **devices.OPS,
    **host.OPS,
    **evening.OPS,
    **faces.OPS,
    **reacting.OPS,
}


def ops_at(session: Session) -> Collection[str]:
    """Those that ``perform`` takes at this table."""
    is_shared = session.table.company.is_shared
    return (*OPS, *session.kind.company_ops, "choose", "forget") if is_shared else ()


def shared_kind(kinds: Mapping[str, Kind[Any]], form: Form) -> Kind[Any]:
    """The one that the form's ``game`` names. Raises InvalidError."""
    return kinds[one_of(form.get("game", ""), for_company(kinds), "a game")]


def perform(kinds: Mapping[str, Kind[Any]], session: Session, form: Form) -> Notice:
    """A name that is given is kept for next time. Raises RefusedError or ConflictError."""
    (op, _, argument), company = form["op"].partition(":"), session.table.company
    if op == "forget":
        return _forget(session)
    if op in ("join", "queue", "claim") and session.visitor not in company.members():
        _make_room(session)
    is_newcomer, standings = not company.person_of(session.visitor), company.standings
    request = Request(session.visitor, argument, form, session.preferences, session.is_program)
    if op == "choose":
        chosen = shared_kind(kinds, form)
        outcome = evening.choose(session.kind, session.table, request, chosen)
        session.kind = chosen
    elif op in ("join", "queue") and (
        back := devices.come_back_by_name(session.kind, session.table, request)
    ):
        outcome = back
    else:
        outcome = (OPS.get(op) or session.kind.company_ops[op])(
            session.kind, session.table, request
        )
    if outcome.changed:
        _store(session, outcome, standings)
    if op in ("join", "queue") and is_newcomer and "name" in form:
        name = read_name(form["name"])
        update_preferences(session.store, session.visitor, lambda old: replace(old, name=name))
        if (namesake := company.person_named(name)) and namesake.visitor != session.visitor:
            words = _PROGRAMS_NAME_TAKEN if session.is_program else _NAME_TAKEN
            return Notice(words.format(name=isolated(namesake.name)))
    return outcome.notice or Notice()


def new_members(session: Session, unlisted: str = "") -> set[str] | None:
    """None if they are as stored. One who has expired keeps the seat, but is not brought back."""
    stored = set(session.stored.members if session.stored else ())
    arrived = {session.visitor} & session.table.company.members()
    members = (stored - {unlisted}) | arrived
    return None if members == stored else members


def _store(session: Session, outcome: Outcome, old_standings: Standings) -> None:
    standings = session.table.company.standings
    change = Change(
        session.document(),
        session.visitor,
        outcome.forgets,
        members=new_members(session, outcome.unlists),
        retires=outcome.retires,
        oldest_match=0 if standings is old_standings else standings.oldest_review,
    )
    session.save(change)


def _forget(session: Session) -> Notice:
    company = session.table.company
    if session.visitor in company.members():
        raise RefusedError("Leave the table first.")
    session.store.end_membership(session.visitor, Shared(company.code))
    return Notice("The table is off your list. Its link still works.")


def _make_room(session: Session) -> None:
    """Raises RefusedError for one table too many. Those left longest ago drop off the list."""
    if len(session.store.memberships(session.visitor)) < MOST_TABLES:
        return
    listed = read_listings(session.store, session.visitor).values()
    tables = [each for each in listed if isinstance(each, Listing)]
    left = [table.code for table in tables if table.is_left]
    if len(tables) - len(left) >= MOST_TABLES:
        raise RefusedError(f"You have a seat at {MOST_TABLES} tables, the most. Leave one first.")
    for code in left[MOST_TABLES:]:
        session.store.end_membership(session.visitor, Shared(code))
