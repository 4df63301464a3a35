"""A seat by JSON, as docs/programs.md promises it."""

import time

import pytest

from cardcore.games import GAMES, PATIENCES, Hearts, write_move
from cardcore.games.registry import REGISTRY
from cardcore.games.viewjson import read_view
from cardcore.store.errors import BUSY, StorageError
from cardcore.web import limits
from tests.toy.whist import Whist
from tests.web.company import Guest, guest, host, people_of
from tests.web.program import JSON, Program, program

FIELDS = {"game", "seat", "moves", "number", "stamp", "view", "is_over"}


def short(game):
    """The rules of a match with a few deals."""
    targets = {"hearts": 30, "spades": 100, "euchre": 3, "cribbage": 31}
    rules = {"target": targets.get(game, 1)} if hasattr(GAMES[game].Rules, "target") else {}
    return {"cards": 2} if game == "ohhell" else rules


def play_on(programs, person=None):
    """Until none has a move, not even the person, who does not go on from a result."""
    for _ in range(2000):
        if mover := next((each for each in programs if each.look()["moves"]), None):
            mover.move()
        elif person and person.has_a_move and not person.page.soup.select("#next"):
            person.move()
        else:
            return
    raise AssertionError("The play went on for too long")


@pytest.mark.parametrize("game", [*GAMES, "whist"])
def test_the_first_move_on_offer_finishes_a_match_alone(make_app, monkeypatch, game):
    monkeypatch.setitem(REGISTRY, "whist", Whist)
    player = Program(make_app(), f"/play/{game}")
    assert (player.table.keys(), player["game"], player["view"]) == (FIELDS, game, None)
    player.do("start", deal="Friday", **short(game))
    assert read_view(GAMES[game], player["view"]).rules == GAMES[game].Rules(**short(game))
    for _ in range(500):
        if player.move()["is_over"]:
            break
    assert (player["is_over"], player["moves"], player.table.keys()) == (True, [], FIELDS)
    assert player["view"]["winners"]


@pytest.mark.parametrize("game", ["hearts", "cribbage"])
def test_programs_open_a_table_and_play_it_out_between_them(app, game):
    first = app.test_client()
    made = first.post("/t", data={"game": game, "name": "A", **short(game)}, headers=JSON)
    assert (made.status_code, made.json) == (303, {"link": f"http://localhost{made.location}"})
    a = Program(app, made.location, first.get_cookie("cardtable").value)
    b = program(app, a)
    assert (a["seat"], b["seat"], b["view"], b["moves"]) == (0, 1, None, [])
    a.do("start")
    assert b.look()["moves"]  # out of turn
    play_on([b, a])
    assert (a["is_over"], b["is_over"], len(a["view"]["deal_scores"]) > 1) == (True, True, True)


def test_each_card_of_a_pass_has_the_view_that_the_library_gives(app):
    player, game = Program(app, "/play/hearts"), Hearts("Friday")
    player.do("start", deal="Friday")
    for _ in range(3):
        assert read_view(Hearts, player["view"]) == game.view(0)
        assert player["moves"] == [*map(write_move, game.legal_moves())]
        game.play(game.legal_moves()[0])
        player.move()
    assert not player["view"]["is_passing"]


def test_whoever_has_passed_has_no_moves_while_the_others_choose(app):
    robbie = program(app, ann := host(app, "hearts"))
    ann.do("swap:1")
    ann.do("start")
    robbie.look()
    assert [len(robbie.move()["moves"]) for _ in range(3)] == [12, 11, 0]
    assert robbie["view"]["legal_moves"] == []


@pytest.mark.parametrize("name", PATIENCES)
def test_a_patience_is_played_and_undone(app, name):
    player, game = Program(app, f"/play/{name}"), PATIENCES[name](7)
    assert (player["view"], player["moves"], player["seat"]) == (None, [], 0)
    first = player.do("start", deal="7")["view"]
    game.play(game.legal_moves()[0])
    assert read_view(type(game), player.move()["view"]) == game.view(0)
    assert player.do("undo")["view"] == first


@pytest.mark.slow
def test_todays_deal_is_its_games_and_is_gone_the_next_day(app, thinking_here, clock):
    player = Program(app, "/play/hearts-today")
    assert (player.do("start")["game"], len(player["moves"])) == ("hearts", 13)
    clock(2 * 86_400)
    assert player.look()["view"] is None


def test_hints_can_be_followed_and_a_move_undone(app, thinking_here):
    player = Program(app, "/play/cribbage")
    player.do("start", deal="Friday")
    for due in (2, 1):
        assert (len(player.do("hint")["hint"]), player["notice"][:6]) == (due, "Hint: ")
        player.do(f"play:{player['hint'][0]}")
    before = player["view"]
    assert player.move()["view"] != before == player.do("undo")["view"]


def test_a_move_that_is_sent_twice_counts_once(app):
    player = Program(app, "/play/spades")
    number = player.do("start")["number"]
    after = player.do("play:3", click="one")
    assert player.do("play:3", click="one", number=number) == after
    assert player.send("play:3", number=number).status_code == 409


def test_a_wait_brings_the_computers_moves_or_else_says_when_to_ask_again(app):
    player = Program(app, "/play/spades")
    player.do("start")
    assert not player.do("play:3", paced="1")["moves"]
    assert player.do("wait", stamp=player["stamp"])["moves"]
    unchanged = player.send("wait", stamp=player["stamp"])
    assert (unchanged.status_code, unchanged.headers["Ask-Again-In"]) == (204, "1.00")


def test_a_watcher_has_the_public_view_and_follows_a_change_of_game(app, database):
    ann = host(app, "spades")
    ann.do("start")
    watcher = Program(app, ann.action)
    assert (watcher["seat"], watcher["moves"]) == (None, [])
    assert read_view(GAMES["spades"], watcher["view"]) == database.game(ann).public_view()
    ann.do("choose", game="table", confirm="on")
    free = watcher.do("wait", stamp=watcher["stamp"])
    assert (free["game"], free["view"], free["moves"]) == ("table", None, [])
    assert free["notice"].startswith("The free table has no rules")


def test_the_next_deal_waits_for_the_first_person_and_for_no_program(app):
    robbie = program(app, ann := host(app, "ohhell", players="3", cards="2"))
    ann.do("start")
    projector = Guest(app, ann.action)
    play_on([robbie], ann)
    assert (len(robbie["view"]["deal_scores"]), robbie["view"]["turn"]) == (1, robbie["seat"])
    assert (robbie["moves"], robbie.send("play:0").status_code) == ([], 409)
    assert projector.look().soup.select(".result")
    ann.do("next")
    robbie.look()
    assert robbie.move()["view"]["bids"].count(None) == 1  # the computer has bid too


def test_a_seat_that_has_yet_to_move_keeps_no_program_waiting(app):
    ann = host(app, "euchre")
    bob, cy, di = (guest(app, ann, name) for name in ("Bob", "Cy", "Di"))
    ann.do("start")
    programs = [Program(app, ann.action, each.cookie) for each in (ann, bob, cy, di)]
    programs[0].do("play:order-alone")
    while not programs[0].look()["view"]["deal_scores"]:
        next(each for each in programs if each.look()["moves"]).move()
    assert programs[1].look()["moves"]


@pytest.mark.slow
def test_a_program_leaves_a_finished_trick_in_sight_for_people(make_app, monkeypatch):
    app, pauses = make_app(HELD_REQUESTS=10), []
    monkeypatch.setattr(time, "time", lambda: 2e9)
    monkeypatch.setattr("cardcore.service.service.sleep", pauses.append)
    ann = host(app, "spades", practice="on", deal="Friday")
    programs = [program(app, ann, name) for name in "BCD"]
    ann.do("start")
    leads = []
    while len(leads) < 20:
        if mover := next((each for each in programs if each.look()["moves"]), None):
            leads.append(bool(mover["view"]["tricks"] and not mover["view"]["trick"]))
            mover.move()
        else:
            assert ann.has_a_move
            ann.move()
    assert any(leads)
    assert pauses == [0.75 * is_lead for is_lead in leads]


def test_a_program_is_marked_wherever_it_is_named(app):
    program(app, ann := host(app, "gin"))
    assert ann.look().status == "Robbie sat down as a program."
    Program(app, ann.action).do("queue", name="Hal")
    assert people_of(ann) == ["Ann you, host", "Robbie program", "Hal program, waiting"]
    assert ann.page.text("#chair-1 small") == "program"
    assert ann.do("start").text("#seat-1 small") == "program"
    assert ann.do("choose", game="table", confirm="on").text("#seat-1 small") == "program"


def test_a_persons_seat_is_marked_once_a_program_plays_it_and_not_for_a_look(app):
    ann = host(app, "spades")
    ann.do("start")
    helper = Program(app, ann.action, ann.cookie)
    assert people_of(ann)[0] == "Ann you, host"
    helper.move()
    assert people_of(ann)[0] == "Ann you, host, program"


def test_the_hosts_place_passes_over_programs(app):
    program(app, ann := host(app, "hearts"))
    ann.do("leave")
    program(app, ann, "Hal")
    bob = guest(app, ann, "Bob")
    assert "Bob you, host" in people_of(bob)
    cy = guest(app, ann, "Cy")
    bob.do("leave")
    assert "Cy you, host" in people_of(cy)


def test_a_private_link_is_never_sent_as_json(app):
    robbie = program(app, host(app, "hearts"))
    assert robbie.do("link").keys() == FIELDS


@pytest.mark.parametrize(
    ("form", "status", "reason"),
    [
        ({"op": "play:QS", "number": "1"}, 409, "You must bid first"),
        ({"op": "play:3"}, 409, "Send the field “number” too"),
        ({"op": "play:ZZ", "number": "1"}, 400, "Spades has no move “ZZ”."),
        ({"op": "dance"}, 400, "“dance” is not an action."),
    ],
)
def test_a_refused_op_comes_with_the_table(app, form, status, reason):
    player = Program(app, "/play/spades")
    before = player.do("start", deal="Friday")
    form = {**form, "op": form["op"].replace("QS", before["view"]["hand"][0])}
    refused = player.client.post(player.action, data=form, headers=JSON)
    assert (refused.status_code, refused.json["error"][: len(reason)]) == (status, reason)
    assert refused.json == {**before, "error": refused.json["error"]}


@pytest.mark.parametrize(
    ("request_", "status", "reason"),
    [
        ({"json": {"op": "start"}}, 400, "The body must be a form, not JSON"),
        ({"data": {'{"op": "start"}': ""}}, 400, "The body must be a form, not JSON"),
        ({"path": "/t", "data": {"game": "snap"}}, 400, "“snap” is not a game."),
        ({"path": "/t", "data": {"game": "gin"}}, 409, "Type a name first"),
        ({"headers": {"Origin": "http://other.example"}}, 403, "That request came from another"),
        ({"headers": {"Host": "other.example"}}, 403, "To serve the name"),
        ({"path": "/play/snap"}, 404, "There is no game called “snap”."),
        ({"path": "/t/0000000000"}, 404, "No table has that code."),
        ({"path": "/nowhere"}, 404, "There is no page at this address."),
        ({"method": "PUT"}, 405, "That address does not take"),
        ({"data": {"op": "x" * 40_000}}, 413, "That is more than the table takes"),
    ],
)
def test_every_other_refusal_is_its_reason_alone(app, request_, status, reason):
    headers = JSON | request_.get("headers", {})
    sent = {"method": "POST", "path": "/play/hearts", **request_, "headers": headers}
    refused = app.test_client().open(**sent)
    assert (refused.status_code, [*refused.json]) == (status, ["error"])
    assert refused.json["error"].startswith(reason)
    assert refused.json["error"].endswith(".")


def test_a_limit_says_when_to_try_again(app, monkeypatch):
    monkeypatch.setattr(limits.NEW_TABLES, "amount", 1)
    host(app, "gin")
    refused = app.test_client().post("/t", data={"game": "gin", "name": "A"}, headers=JSON)
    assert (refused.status_code, int(refused.headers["Retry-After"]) > 0) == (429, True)
    assert refused.json["error"].startswith("Too many tables")


@pytest.mark.parametrize(
    ("fault", "status", "reason"),
    [(StorageError(BUSY), 503, BUSY), (KeyError("QS"), 500, "Something went wrong on the server.")],
)
def test_a_fault_of_the_server_is_json(make_app, monkeypatch, fault, status, reason):
    def fail(*_):
        raise fault

    app = make_app(TESTING=False)
    monkeypatch.setattr(app.extensions["service"].store, "read", fail)
    refused = app.test_client().get("/play/hearts", headers=JSON)
    assert (refused.status_code, refused.json["error"][: len(reason)]) == (status, reason)


def test_only_who_asks_for_json_by_name_gets_it(app):
    kinds = {
        "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8": "text/html",
        "*/*": "text/html",
        "": "text/html",
        "text/html, application/json;q=0.9": "text/html",
        "application/json;q=0": "text/html",
        "application/json, text/plain, */*": "application/json",
        "Application/JSON; charset=utf-8": "application/json",
    }
    for accept, kind in kinds.items():
        reply = app.test_client().get("/play/hearts", headers={"Accept": accept})
        headers = reply.headers["Vary"], reply.headers["Cache-Control"]
        assert (reply.mimetype, *headers) == (kind, "Accept", "no-store")
