"""What a viewer is sent is the same at any two tables that differ only in what they cannot know."""

import json
import re
from random import Random

import pytest

from cardcore.cards import BY_CODE
from cardcore.games import GAMES, Drew
from cardcore.games.sights import hidden_piles, own_piles
from tests.games.helpers import with_a_move
from tests.web.company import Guest, finish, guest, playing
from tests.web.program import sent_as_json
from tests.web.visitor import Page


def never_seen(document, seat):
    """The codes of the cards in play that the seat, or a watcher, has never seen."""
    snapshot = document["state"]["game"]
    game = GAMES[snapshot["game"]].restore(snapshot)
    view = game.public_view() if seat is None else game.view(seat)
    known = {*view.hand, *getattr(view, "passed", ()), getattr(view, "upcard", None)}
    known |= {event.card for event in getattr(view, "events", ()) if isinstance(event, Drew)}
    known |= {card for other in range(game.players) for card in game._must_hold(other)}
    stocks = [snapshot[name[1:]] for name in hidden_piles(type(game))]
    for name in own_piles(type(game)):
        stocks += [pile for n, pile in enumerate(snapshot[name[1:]]) if n != seat]
    hidden = set(" ".join([*snapshot["hands"], *stocks]).split())
    hidden -= {card.code for card in known if card}
    if not getattr(view, "is_passing", True):
        hidden.discard("2C")  # whoever leads first is seen to hold it
    return sorted(hidden)


def twin(document, hidden, rng):
    """The same table, with those cards exchanged among themselves, by code and by name."""
    exchanged = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    exchanged |= {BY_CODE[a].name: BY_CODE[b].name for a, b in exchanged.items()}
    text = re.sub(
        r"\w+ of \w+|\b\w\w\b", lambda card: exchanged.get(card[0], card[0]), json.dumps(document)
    )
    other = json.loads(text)
    other["state"]["game"]["seed"] = other["state"]["luck"] = f"{rng.getrandbits(256):064x}"
    snapshot = other["state"]["game"]
    return other if with_a_move(GAMES[snapshot["game"]], snapshot) else twin(document, hidden, rng)


def all_that_is_sent(viewer, probe):
    """The page, an update with the whole log, refusals that name a hidden card, and the JSON."""
    update = viewer.client.post(viewer.action, data={"op": "wait", "stamp": "0.0"})
    pages = [viewer.look(), Page(update), viewer.send("hint"), viewer.send(f"play:{probe}")]
    pages.append(viewer.send("pass", cards=[probe, *viewer.page.hand.split()[:2]]))
    assert [page.status_code for page in pages] == [200, 200, 409, 409, 409]
    html = [re.sub(r'data-stamp="[^"]*"', "", page.html) for page in pages]
    return html + sent_as_json(viewer, "hint", f"play:{probe}")


def move_at_random(people, rng):
    person = rng.choice([person for person in people if person.has_a_move])
    page = person.page
    if picks := page.values("#hand input", "value"):
        person.do("pass", cards=rng.sample(picks, page.due))
    else:
        seats = page.values("[name=seat]", "value") or [""]
        offers = "#bid-2, #bid-3, [data-choices] > [id^=play]:not(.barred), .playable"
        op = rng.choice(page.values(offers, "value"))
        person.do(op, seat=rng.choice(seats))
        if op.startswith("pick:"):
            person.move()


def assert_sent_no_secret(database, viewers, rng):
    document = database.document(viewers[0][1])
    for seat, viewer in viewers:
        other = twin(document, never_seen(document, seat), rng)
        assert other["state"]["game"]["hands"] != document["state"]["game"]["hands"]
        hands = document["state"]["game"]["hands"]
        probe = rng.choice(hands[((seat or 0) + 1) % len(hands)].split())
        sent = all_that_is_sent(viewer, probe)
        database.replace(viewer, other)
        assert all_that_is_sent(viewer, probe) == sent
        database.replace(viewer, document)
        assert document["state"]["game"]["seed"] not in "".join(sent)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_every_seat_and_a_watcher(app, database, monkeypatch, game, seed):
    monkeypatch.setattr("cardcore.games.game.random_seed", lambda: f"{seed:064x}")
    monkeypatch.setattr("cardcore.tables.company.AWAY_AFTER", 3600)
    rng = Random(seed)
    rules = {"players": "4"} if hasattr(GAMES[game].Rules, "players") else {}
    people = playing(app, game, ("Ann", "Bob", "Cy", "Di"), **rules)
    viewers = [*enumerate(people), (None, Guest(app, people[0].action))]
    for moves in (rng.randint(1, 3), rng.randint(3, 6), rng.randint(2, 9)):
        for _ in range(moves):
            move_at_random(people, rng)
        assert_sent_no_secret(database, viewers, rng)


def test_after_every_change_of_game_or_seat(app, database):
    rng = Random(0)
    ann, bob, cy = playing(app, "crazyeights", ("Ann", "Bob", "Cy"), players="3", target="1")
    di, ed, watcher = (Guest(app, ann.action) for _ in range(3))
    finish([ann, bob, cy])
    for person, name in ((di, "Di"), (ed, "Ed")):
        person.do("queue", name=name)
    ann.do("choose", game="hearts")
    bob.do("swap:3")
    ann.do("start")
    viewers = [(0, ann), (3, bob), (2, di), (1, ed), (None, cy), (None, watcher)]
    assert_sent_no_secret(database, viewers, rng)

    ann.do("open:1")
    ann.do("computer:1")
    cy.do("queue")
    ann.do("admit:1", who="Cy")
    assert_sent_no_secret(database, [(1, cy), (None, ed)], rng)

    ann.do("choose", game="ohhell", confirm="on")
    flo = guest(app, ann, "Flo")
    flo.do("swap:0")
    ann.do("start")
    assert_sent_no_secret(database, [(0, flo), (4, ann), (1, cy), (None, ed)], rng)
