"""From one game to the next: the last result is kept, and the seats follow the company."""

from typing import Any

from cardcore.tables.company import Company, Person, Seat
from cardcore.tables.forms import RefusedError, is_on
from cardcore.tables.powers import acting_host, announce, beginner
from cardcore.tables.seating import seats_for, sit
from cardcore.tables.standings import Standings
from cardcore.tables.table import CompanyOp, Kind, Outcome, Request, Table

ANY_NUMBER = "any"  # of players: as many as are there


def choose(kind: Kind[Any], table: Table[Any], request: Request, chosen: Kind[Any]) -> Outcome:
    """Set up the chosen kind of play in place of the table's own."""
    company, actor = table.company, beginner(kind, table, request.visitor)
    form = {"players": ANY_NUMBER, **request.form}
    is_confirmed = is_on(form.pop("confirm", "off"), "a setting of confirm")
    state, sizes = chosen.new_shared(form)
    if (is_given_up := kind.is_being_played(table)) and not is_confirmed:
        raise RefusedError("A match is being played. Confirm that it is to end unfinished.")
    outcome = put_away(kind, table, actor)
    line_up(company, sizes)
    table.state = state
    announce(table, actor, "game-changed" if is_given_up else "game-chosen", chosen.title)
    return outcome


def put_away(kind: Kind[Any], table: Table[Any], actor: Person) -> Outcome:
    """Make way for the next game. The outcome is that of whatever op begins it."""
    company, result = table.company, kind.result(table)
    if kind.has_begun(table):
        _send_to_the_back(company)
    for person in company.everyone():
        person.is_asking = False
        if person is actor:
            person.reading = 0
        elif result:
            person.reading = result.number if result.winners else 0
    company.held, company.last_actor, company.last_undoer, table.log = {}, None, None, []
    company.last_host = ""
    if result:
        company.standings = company.standings.with_result(result)
        company.match_number += 1
    return Outcome(forgets=True, retires=result.number if result else 0)


def line_up(company: Company, sizes: range) -> None:
    """Seat those whose turn it is, each in their old seat if it is still there. The rest wait.

    Someone who is not here tonight keeps a seat only if nobody else wants it.
    """
    here, old = company.in_line(), company.seats
    absent = [each for each in company.people() if each not in (*here, *company.waiting)]
    size = min(max(len(here), sizes[0]), sizes[-1])
    chosen = [*here, *absent][:size]
    company.waiting = [each for each in company.people() if each not in chosen]
    kept = [seat.person if seat.person in chosen else None for seat in old[:size]]
    comers = (each for each in chosen if each not in kept)
    kept += [None] * (size - len(kept))
    company.seats = [Seat(person or next(comers, None)) for person in kept]
    if company.seat_of(company.host) is not None:
        company.hosts_seat = None
    company.sizes = (sizes[0], sizes[-1]) if len(sizes) > 1 else None


def seat_for_rematch(company: Company) -> None:
    """Whoever has been waiting comes in."""
    if company.waiting_in_line():
        fewest, most = company.sizes or (len(company.seats),) * 2
        line_up(company, range(fewest, most + 1))


def fill_seats(kind: Kind[Any], table: Table[Any]) -> None:
    """Free seats go to those who are waiting, and then to the computer if the game needs them.

    Raises RefusedError if nobody would play.
    """
    company, names = table.company, list(table.company.computers)
    for person in company.waiting_in_line():
        if free := seats_for(kind, table, person.visitor):
            sit(kind, table, person, free[0])
    if not company.players():
        raise RefusedError("Nobody has a seat. Take one first.")
    for n in reversed(range(len(company.seats))):
        if company.seats[n].is_open and company.sizes and len(company.seats) > company.sizes[0]:
            del company.seats[n]
            names.append(names.pop(n))
    company.computers = tuple(names)
    for seat in company.seats:
        seat.computer = seat.computer or seat.is_open


def next_line(kind: Kind[Any], table: Table[Any]) -> list[Person]:
    """The order in which people would be given the next game's seats."""
    company = table.company
    if not kind.has_begun(table):
        return company.in_line()
    people = sorted(company.here_tonight(), key=company.place_in_line)
    return sorted(people, key=lambda person: person not in company.waiting)


def standings_now(kind: Kind[Any], table: Table[Any]) -> Standings:
    """With the match at the table, if it is over. Until it is put away, undo may reopen it."""
    result = None if kind.is_being_played(table) else kind.result(table)
    return table.company.standings.with_result(result) if result else table.company.standings


def _send_to_the_back(company: Company) -> None:
    last = max((person.turn for person in company.everyone()), default=0)
    seated = [seat.person for seat in company.seats if seat.person]
    for turn, person in enumerate(sorted(seated, key=company.place_in_line), last + 1):
        person.turn = turn
    for person in company.waiting:
        person.sits_out = False


def _go_on(_: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    person = table.company.person_of(request.visitor)
    if not (person and person.reading):
        return Outcome(changed=False)
    person.reading = 0
    return Outcome()


def _clear(kind: Kind[Any], table: Table[Any], request: Request) -> Outcome:
    company, actor = table.company, acting_host(table.company, request.visitor)
    if results := standings_now(kind, table).results:
        being_read = {person.reading for person in company.everyone()}
        kept = tuple(result for result in results if result.number in being_read)
        company.standings = Standings(results=kept, first=results[-1].number + 1)
    announce(table, actor, "standings-cleared")
    return Outcome()


OPS: dict[str, CompanyOp] = {"onward": _go_on, "clear": _clear}
