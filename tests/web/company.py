"""Several people at one shared table."""

from itertools import cycle, islice
from random import Random

from cardcore.bots.levels import decide
from cardcore.games import write_move
from cardcore.service.waiting import Page as WaitingPage
from cardcore.store.model import Shared
from tests.web.visitor import Player, Visitor


class Guest(Player):
    """Someone who has opened a table's link."""

    def __init__(self, app, link, cookie=None):
        Visitor.__init__(self, app, link, link, cookie)

    def send(self, op, **fields):
        """The free table has no number."""
        numbers = self.page.values("[name=number]", "value")
        return Visitor.send(self, op, **{"number": "".join(numbers), **fields})


def host(app, game, name="Ann", **fields):
    """Open a table."""
    client = app.test_client()
    response = client.post("/t", data={"game": game, "name": name, **fields})
    assert response.status_code == 303
    return Guest(app, response.location, client.get_cookie("cardtable").value)


def guest(app, table, name, **fields):
    someone = Guest(app, table.action)
    someone.do("join", name=name, **fields)
    return someone


def playing(app, game, names=("Ann", "Bob", "Cy"), **fields):
    """A match that has begun, with as many of these people as it can seat, in the first seats."""
    first = host(app, game, names[0], **fields)
    seats = app.extensions["service"].kinds[game].seat_counts[-1]
    people = [first, *(guest(app, first, name) for name in names[1:seats])]
    first.do("start")
    for person in people:
        person.look()
    return people


def play(people, until):
    """Each makes the first move on their page, in turn, until the condition holds."""
    for _ in range(2000):
        if until():
            return
        mover = next(person for person in people if person.has_a_move)
        mover.move()
    raise AssertionError("The play went on for too long")


def finish(people):
    """Play the match to its end as the casual player would, without reading a page."""
    service = people[0].client.application.extensions["service"]
    for person in islice(cycle(people), 5000):
        session = service.open_session(person.id, Shared(person.action[3:]), to_look=True)
        match, seat = session.table.state, session.seat
        if match.is_over:
            return
        ops = []
        if seat is not None and match.shows_result(seat):
            ops = ["next"]
        elif seat in match.undecided:
            ops = [f"play:{write_move(m)}" for m in decide(match.view(seat), Random(0), "casual")]
        for op in ops:
            form = {"op": op, "number": match.numbers[seat]}
            person.client.post(person.action, data=form, headers={"HX-Request": "true"})
    raise AssertionError("The play went on for too long")


def people_of(person):
    return [" ".join(span.text.split()) for span in person.look().soup.select("#company li > span")]


def watched(app, table):
    """While inside, a watcher's page is waiting on the table."""
    service = app.extensions["service"]
    stored = service.store.read("", Shared(table.action[3:])).table
    return service.waiting.including(WaitingPage("someone", "", is_watcher=True, table=stored))


def shows(person, selector):
    return lambda: bool(person.look().soup.select(selector))
