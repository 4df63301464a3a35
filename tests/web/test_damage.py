"""A damaged shared table, a damaged log, and a store that fails after a move, on either store."""

from contextlib import closing
from itertools import count
from random import Random

import pytest

from app import create_app
from cardcore.service import companies
from cardcore.store.errors import BUSY, DamagedLogWarning, StorageError
from tests.web.company import Guest, guest, host, playing
from tests.web.visitor import Page, Player, Visitor


@pytest.fixture
def app(either_store):
    made = create_app({**either_store, "TESTING": True})
    with closing(made.extensions["service"]):
        yield made


def spoil(database, person, change):
    statement = f"UPDATE tables SET {change} WHERE id = {database.table(person).id}"
    database.store._write(lambda sql: sql.execute(statement))


def under_friends(person, selector):
    return Page(person.client.get("/t")).values(f"{selector} a", "href")


DAMAGE = pytest.mark.parametrize("change", ["document = '{'", "undos = -1"])


@DAMAGE
def test_a_damaged_shared_table_is_listed_and_each_can_leave_it(app, database, change):
    ann = host(app, "table")
    bob = guest(app, ann, "Bob")
    spoil(database, ann, change)
    assert not Guest(app, ann.action).page.soup.select("form")
    assert "Reload the page to leave it." in Visitor.send(ann, "leave").status
    for person in (ann, bob):
        assert under_friends(person, "#unopened") == [ann.action]
        assert (person.look().status_code, person.page.text("form")) == (503, "Leave this table")
        for _ in range(2):
            assert person.client.post(*person.page.values("form", "action")).location == "/t"
        assert under_friends(person, ".listings") == []
    kept = "SELECT DISTINCT name FROM damaged_tables JOIN tables ON id = table_id"
    assert database.store._query(kept) == [(ann.action[3:],)]


@DAMAGE
def test_a_damaged_shared_table_does_not_count_towards_the_most(app, database, monkeypatch, change):
    monkeypatch.setattr(companies, "MOST_TABLES", 1)
    ann, form = host(app, "table"), {"game": "hearts", "name": "Ann"}
    assert ann.client.post("/t", data=form).status_code == 409
    spoil(database, ann, change)
    assert [ann.client.post("/t", data=form).status_code for _ in range(2)] == [303, 409]


def test_damaged_preferences_are_set_aside_at_a_shared_table_and_the_seat_is_kept(app, database):
    ann = host(app, "table")
    ann.do("deal")
    database.store.update_document(ann.id, "preferences", lambda _: "{")
    assert ann.client.post(*ann.look().values("form", "action")).location == ann.action
    assert (len(ann.look().ids()), under_friends(ann, ".listings")) == (1, [ann.action])


def test_play_goes_on_after_a_damaged_event_and_is_told(app, database):
    player = Player(app, "spades")
    player.do("start")
    database.replace(player, database.document(player) | {"log": [[1, 0, "played", ["ZZ"]]]})
    with pytest.warns(DamagedLogWarning):
        assert "You bid 3." in player.do("bid:3").status


def at_a_free_table(app):
    ann = host(app, "table")
    bob = guest(app, ann, "Bob")
    first, second, third, *_ = ann.do("deal:5").ids()
    on_the_felt = ann.do("move", card=first, to="felt").ids("felt")[0]
    ann.do(f"flip:{on_the_felt}")
    ann.do("move", card=second, to="felt")
    bob.do("leave")
    ann.do(f"remove:{third}")
    return ann, lambda: ann.do("deal")


def alone_at(game):
    def sit(app):
        player = Player(app, game)
        player.do("start", deal="Friday")
        for _ in range(2):
            player.move()
        return player, player.move

    return sit


def with_a_friend(app):
    people = playing(app, "spades", ("Ann", "Bob"))
    for _ in range(3):
        next(person for person in people if person.has_a_move).move()
    mover = next(person for person in people if person.has_a_move)
    return mover, mover.move


WRONG = ["", "ZZ", "QS", "<b>", "*", -1, 0, 7, 10**18]


def spoilt(log, chance):
    """The log with one event's seat, kind or details wrong. The last is the one most used."""
    place = chance.choice([len(log) - 1, chance.randrange(len(log))])
    revision, seat, kind, details = log[place]
    one = chance.randrange(len(details) or 1)
    event = chance.choice(
        [
            [seat, kind, []],
            [seat, kind, details[:one]],
            [seat, kind, [*details, chance.choice(WRONG)]],
            [seat, kind, [*details[:one], chance.choice(WRONG), *details[one + 1 :]]],
            [seat, kind, chance.choices(WRONG, k=len(details))],
            [chance.choice([-9, 8, 10**18]), kind, details],
            [seat, chance.choice(["unheard-of", *(each[2] for each in log)]), details],
        ]
    )
    return [*log[:place], [revision, *event], *log[place + 1 :]]


@pytest.mark.filterwarnings("ignore::cardcore.store.errors.DamagedLogWarning")
@pytest.mark.parametrize("rounds", [6, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "sit",
    [at_a_free_table, with_a_friend, *map(alone_at, ["hearts", "spades", "gofish"])],
    ids=["table", "friend", "hearts", "spades", "gofish"],
)
def test_no_damaged_event_stops_a_page_or_a_move(app, database, sit, rounds):
    (person, move), chance = sit(app), Random(rounds)
    sound = database.document(person)
    for _ in range(rounds):
        database.replace(person, sound | {"log": spoilt(sound["log"], chance)})
        before = database.table(person).revision
        assert person.look().status_code == 200
        move()
        assert database.table(person).revision > before


@pytest.mark.parametrize("op", ["deal", "bid:3", "join", "pace:slow"])
def test_whenever_the_store_fails_the_reply_says_whether_the_move_was_stored(app, database, op):
    """The store fails from its first call on, then from its second, and so on until none does."""
    store, told = database.store, set()
    for sound_calls in count():
        if op == "deal":
            person = Visitor(app)
            person.do("deal")
        elif op == "bid:3":
            person = Player(app, "spades")
            person.do("start", deal="Friday")
        else:
            table = host(app, "hearts")
            person = Guest(app, table.action) if op == "join" else table
        before, calls = database.document(person), count(1)

        def failing(call, calls=calls, most=sound_calls):
            def instead(*arguments, **more):
                if next(calls) > most:
                    raise StorageError(BUSY)
                return call(*arguments, **more)

            return instead

        with pytest.MonkeyPatch.context() as patch:
            for name in ("_query", "_write"):
                patch.setattr(store, name, failing(getattr(store, name)))
            status = person.send(op, name="Bob").status_code
        told.add((status, database.document(person) != before))
        if next(calls) <= sound_calls + 1:
            break
    assert told == {(503, False), (200, True)}
