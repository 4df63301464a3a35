"""The ops that react and nudge, and what each viewer is shown of them."""

import math
import time
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardcore.tables.company import Company, Person
from cardcore.tables.faces import Face
from cardcore.tables.forms import RefusedError, one_of
from cardcore.tables.names import isolated
from cardcore.tables.powers import taking_part
from cardcore.tables.preferences import Preferences
from cardcore.tables.reactions import NUDGE, WORDS, Reaction
from cardcore.tables.table import CompanyOp, Kind, Outcome, Request, Table
from cardcore.wording import listed

MOST_IN_A_ROW = 3  # by one person
# All in seconds.
ROW = 20
PATIENCE = 10  # before someone can be nudged
BETWEEN_NUDGES = 30  # of one person, by anyone
FRESH = 8  # after this a page with scripts has missed it
KEPT = 60  # for a page without scripts to load again


class Bubble(NamedTuple):
    """A reaction as one viewer sees it."""

    number: int
    face: Face
    name: str  # "" if the words say who
    words: str
    is_fresh: bool
    is_for_you: bool  # a nudge


class ReactionScene(NamedTuple):
    """What a page shows of the reactions, and whom it offers to nudge."""

    bubbles: Sequence[Bubble]  # the oldest first
    awaited: Sequence[str]


def reaction_scene(
    kind: Kind[Any], table: Table[Any], visitor: str, preferences: Preferences, shown: int
) -> ReactionScene:
    """With the reactions since the revision shown. Whoever has muted them sees only their own."""
    viewer, (people, since) = table.company.person_of(visitor), _awaited(kind, table)
    reactions = [
        reaction
        for reaction in _latest(table.company, KEPT)
        if reaction.revision > shown
        and (preferences.reactions or (viewer and viewer.name == reaction.who))
    ]
    may_nudge = table.company.takes_part(visitor) and viewer not in people
    return ReactionScene(
        list(_bubbles(table.company, reactions, viewer, since if viewer in people else math.inf)),
        [isolated(person.name) for person in people if may_nudge],
    )


def _bubbles(
    company: Company, reactions: Sequence[Reaction], viewer: Person | None, awaited_since: float
) -> Iterator[Bubble]:
    """A nudge is news to its person until they make that move, and then no more."""
    faces = {person.name: Face(person.picture) for person in company.everyone()}
    own = viewer.name if viewer else None
    for number, at, who, what, whom in reactions:
        if who not in faces or (own in whom and at < awaited_since):
            continue
        name, is_fresh = "You" if who == own else isolated(who), time.time() - at < FRESH
        if own in whom:
            words = f"{name} nudged you. The table is waiting."
            yield Bubble(number, faces[who], "", words, is_fresh=True, is_for_you=True)
        elif whom:
            words = f"{name} nudged {listed([isolated(each) for each in whom])}."
            yield Bubble(number, faces[who], "", words, is_fresh, is_for_you=False)
        elif what in WORDS:
            yield Bubble(number, faces[who], name, WORDS[what], is_fresh, is_for_you=False)


def _react(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    what = one_of(request.argument, WORDS, "a reaction")
    return _add(table, taking_part(table.company, request.visitor), what)


def _nudge(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    person, (people, since) = taking_part(table.company, request.visitor), _awaited(kind, table)
    if not people:
        raise RefusedError("Nobody is keeping the table waiting.")
    if person in people:
        raise RefusedError("The table is waiting for you.")
    if time.time() - since < PATIENCE:
        raise RefusedError("Give them a few more seconds.")
    nudged = {name for each in _latest(table.company, BETWEEN_NUDGES) for name in each.whom}
    if not (whom := tuple(each.name for each in people if each.name not in nudged)):
        raise RefusedError("They have just been nudged. Give them half a minute.")
    return _add(table, person, NUDGE, whom)


def _add(table: Table[Any], person: Person, what: str, whom: tuple[str, ...] = ()) -> Outcome:
    company = table.company
    if sum(each.who == person.name for each in _latest(company, ROW)) >= MOST_IN_A_ROW:
        raise RefusedError("That is enough reactions for now. Try again in a few seconds.")
    reaction = Reaction(table.revision + 1, time.time(), person.name, what, whom)
    company.reactions = (*_latest(company, KEPT), reaction)
    return Outcome()


def _latest(company: Company, seconds: int) -> list[Reaction]:
    return [reaction for reaction in company.reactions if time.time() - reaction.at < seconds]


def _awaited(kind: Kind[Any], table: Table[Any]) -> tuple[list[Person], float]:
    seats, since = kind.awaited(table)
    return [person for seat, person in table.company.players() if seat in seats], since


OPS: dict[str, CompanyOp] = {"react": _react, NUDGE: _nudge}
