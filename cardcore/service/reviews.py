"""Reviewing a finished deal, and trying it again. Neither changes the match."""

from contextlib import suppress
from dataclasses import replace

from cardcore.match.kind import MatchKind
from cardcore.match.model import Match, Source
from cardcore.match.played import Played, played_at
from cardcore.match.record import Cost
from cardcore.match.review.deal import Deal
from cardcore.match.review.scene import Review, review_of
from cardcore.match.singles import Again
from cardcore.service import records
from cardcore.service.service import Service
from cardcore.service.session import Session, load_table
from cardcore.store.documents import naming_damage
from cardcore.store.errors import ConflictError, DamagedRowError
from cardcore.store.model import Change, Own
from cardcore.tables.clicks import is_among, with_click
from cardcore.tables.forms import RefusedError

_TRIES = 5


def played_at_table(session: Session) -> Played | None:
    """The match at that table, if it has reviews."""
    kind, table = session.kind, session.table
    if not (isinstance(kind, MatchKind) and kind.has_reviews and isinstance(table.state, Match)):
        return None
    return played_at(table, table.state, table.company.seat_kept_for(session.visitor))


def played_in_company(service: Service, session: Session, number: int) -> Played | None:
    """That one of a shared table's matches, if it is at the table or among the latest."""
    if number == session.table.company.match_number:
        return played_at_table(session)
    assert session.stored
    if (document := service.store.past_match(session.stored.id, number)) is None:
        return None
    try:
        kind, then = load_table(service.kinds, session.address, document)
    except DamagedRowError:  # the table itself is whole, and must not be called damaged
        return None
    now, visitor = session.table.company.person_of(session.visitor), session.visitor
    if now and not then.company.person_of(visitor):  # they may have changed device since
        same = (each.visitor for each in then.company.everyone() if each.name == now.name)
        visitor = next(same, visitor)
    return played_at_table(replace(session, kind=kind, table=then, visitor=visitor))


def match_with_deal(session: Session, deal: int) -> int:
    """The number of the latest match at a shared table in which that deal has been finished."""
    company, at_table = session.table.company, session.kind.result(session.table)
    results = [*company.standings.results, *filter(None, [at_table])]
    numbers = (result.number for result in reversed(results) if result.deals >= deal)
    return next(numbers, company.match_number)


def played_before_try(session: Session) -> tuple[Played, str] | None:
    """If the table has a second try: its match, and the path that its review leads back to."""
    with naming_damage():
        return session.kind.reviewed(session.table) if isinstance(session.kind, Again) else None


def played_in_record(service: Service, visitor: str, key: str) -> Played | None:
    """That one of the visitor's last matches, if it has reviews."""
    entry = records.read_record(service.store, visitor).find(key)
    return records.played_in(entry) if entry else None


def review(
    service: Service, visitor: str, deal: Deal, phase: int | None, *, judges: bool
) -> Review:
    """If it ``judges``, it waits a while for the expert, and notes the deal's cost."""
    questions = [deal.question(decision) for decision in deal.decisions]
    judgements = service.judge(visitor, questions) if judges or not questions else None
    scene = review_of(deal, phase, judgements)
    if judgements:
        cost = Cost(scene.game, deal.played.key, deal.number, scene.points)
        records.add_cost(service.store, visitor, cost, deal.played.place)
    return scene


def try_again(service: Service, visitor: str, deal: Deal, step: int, home: str, click: str) -> str:
    """Lay out that step of the deal at a table of the visitor's own, and return its name.

    It takes the place of their last try at that game, and keeps a copy of the review, which leads
    back to the path ``home``. Raises RefusedError.
    """
    if (position := deal.position(step)) is None:
        raise RefusedError("You can try again only from one of your own turns.")
    source = Source(deal.played.copy(), deal.played.viewer.names, deal.phase_of(step), home)
    address = Own(visitor, f"{position.name}-again")
    for _ in range(_TRIES):
        try:
            session = service.open_session(visitor, address)
        except DamagedRowError:
            service.store.set_table_aside(address)
            continue
        if is_among(click, session.table.clicks):
            return address.name
        session.table.clicks = with_click(session.table.clicks, click)
        assert isinstance(session.kind, Again)
        session.kind.begin(session.table, deal.played, position, source)
        with suppress(ConflictError):  # a double click, or the last try moving on in another tab
            session.save(Change(session.document(), visitor, forgets=True))
            return address.name
    raise RefusedError("Your last try is still being played in another tab. Close it first.")
