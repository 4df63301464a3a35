"""One table, game after game: the host chooses, and the seats follow the company."""

import pytest

from cardcore.games import GAMES
from tests.web.company import Guest, finish, guest, host, people_of, playing
from tests.web.visitor import Page, stored

FIVE = ("Ann", "Bob", "Cy", "Di", "Ed")
HOUR = 3600


def gathered(app, names=FIVE):
    first = host(app, "table", names[0])
    return [first, *(guest(app, first, name) for name in names[1:])]


def chairs(person):
    return [name.text for name in person.look().soup.select(".chair b")]


def watchers(person):
    return [line.split()[0] for line in people_of(person) if "waiting" in line]


@pytest.mark.parametrize("game", GAMES)
def test_every_page_follows_to_any_game_and_back_to_the_free_table(app, game):
    ann, bob = gathered(app, FIVE[:2])
    watcher = Guest(app, ann.action)
    ann.do("choose", game=game, level="casual")
    for person in (bob, watcher):
        assert person.wait()
        assert person.page.values("#room", "data-kind") == [game]
        assert person.page.status == f"Ann chose {GAMES[game].words.title}."
    assert bob.page.hand == ""
    ann.do("start")
    assert len(bob.look().ids()) >= 4
    ann.do("choose", game="table", confirm="on")
    assert (bob.look().deck, len(bob.do("deal").ids())) == (52, 1)


def test_the_same_game_with_another_target_and_level(app):
    ann, bob = playing(app, "hearts", FIVE[:2])
    ann.do("choose", game="hearts", target="50", level="expert", confirm="on")
    assert bob.look().text(".terms") == "Expert opponents, to 50"
    assert bob.page.status == "Ann ended the match and chose Hearts."


@pytest.mark.parametrize(
    ("who", "form", "status", "words"),
    [
        (0, {"game": "spades"}, 409, "A match is being played"),
        (1, {"game": "spades", "confirm": "on"}, 409, "Only the host"),
        (0, {"game": "hearts-today", "confirm": "on"}, 400, "is not a game"),
        (0, {"game": "spades", "confirm": "on", "target": "0"}, 409, "The target must be"),
        (0, {"game": "ohhell", "confirm": "on", "players": "9"}, 409, "from 3 to 7"),
        (0, {"game": "spades", "confirm": "yes"}, 400, "Use on or off"),
    ],
)
def test_a_refused_choice_leaves_the_match_as_it_was(app, database, who, form, status, words):
    person = playing(app, "hearts", FIVE[:2])[who]
    hand, before = person.page.hand, stored(database)
    page = person.send("choose", **form)
    assert (page.status_code, words in page.status) == (status, True)
    assert (page.hand, stored(database)) == (hand, before)


def test_nothing_of_the_last_game_can_be_undone_or_played(app):
    ann, _ = playing(app, "spades", FIVE[:2], practice="on")
    [old] = ann.do("bid:3").values("[name=number]", "value")
    ann.do("choose", game="spades", practice="on", confirm="on")
    ann.do("start")
    assert [ann.send("undo").status_code, ann.send("bid:3", number=old).status_code] == [409, 409]


@pytest.mark.parametrize(
    ("people", "form", "seated", "waiting"),
    [
        (5, {"game": "ohhell"}, FIVE, []),
        (2, {"game": "ohhell"}, ["Ann", "Bob", "Sit here"], []),
        (2, {"game": "crazyeights", "players": "3"}, ["Ann", "Bob", "Sit here"], []),
        (5, {"game": "hearts"}, FIVE[:4], ["Ed"]),
        (5, {"game": "ohhell", "cards": "12"}, FIVE[:4], ["Ed"]),
    ],
)
def test_seats_follow_the_company(app, people, form, seated, waiting):
    ann, *_ = gathered(app, FIVE[:people])
    ann.do("choose", **form)
    assert (chairs(ann), watchers(ann)) == (list(seated), waiting)
    assert len(ann.do("start").soup.select(".plate")) == len(seated)


def test_a_lobby_for_any_number_grows_and_shrinks(app):
    ann = host(app, "gofish", players="any")
    bob, *_ = [guest(app, ann, name) for name in FIVE[1:]]
    assert Guest(app, ann.action).send("join", name="Flo").status.startswith("All 5 seats")
    assert ann.look().text("#fitting") == (
        "With no computer players, the 5 of you can play Go Fish, Oh Hell or Crazy Eights."
    )
    bob.do("leave")
    ann.do("start")
    assert people_of(ann) == ["Ann you, host", "Cy here", "Di here", "Ed here"]


def test_everyone_sits_out_in_turn_and_a_host_without_a_seat_still_hosts(app):
    ann, *_ = gathered(app)
    sat_out = []
    for _ in FIVE:
        ann.do("choose", game="hearts", confirm="on")
        ann.do("choose", game="spades")  # second thoughts cost nobody a turn
        sat_out += watchers(ann)
        ann.do("start")
    assert (sat_out, ann.page.hand) == (["Ed", "Di", "Cy", "Bob", "Ann"], "")


def test_a_rematch_brings_in_whoever_has_waited(app):
    ann, bob = playing(app, "crazyeights", FIVE[:2], players="2", target="1")
    cy = Guest(app, ann.action)
    assert cy.do("queue", name="Cy").text("#waiting").startswith("You are watching, and in line")
    finish([ann, bob])
    assert bob.look().text("#rotation") == "In a rematch, Bob would take a turn at watching."
    ann.do("start")
    assert (len(cy.look().ids()), bob.look().hand, watchers(ann)) == (7, "", ["Bob"])


def test_a_sleeping_phone_keeps_its_seat_and_one_who_has_gone_home_does_not(app, clock):
    ann, bob, cy, di = gathered(app, FIVE[:4])
    clock(3 * HOUR)
    cy.look()
    clock(600)
    bob.look()
    ann.do("choose", game="crazyeights")
    assert (chairs(ann), watchers(ann)) == (["Ann", "Bob", "Cy"], ["Di"])
    assert di.look().text("#join") == "Take a seat"
    ann.do("start")
    assert len(di.look().ids()) == 5


def test_someone_who_is_here_takes_the_place_of_someone_who_has_gone_home(app, clock):
    ann, bob, cy, _ = playing(app, "hearts", FIVE[:4])
    clock(170 * HOUR)
    for person in (bob, cy):
        person.look()
    ann.do("choose", game="spades", confirm="on")
    guest(app, ann, "Ed")
    assert (chairs(ann), watchers(ann)) == (["Ann", "Bob", "Cy", "Ed"], ["Di"])


def test_the_seat_of_someone_who_sits_out_goes_to_a_person_before_the_computer(app):
    ann, bob, *_ = gathered(app)
    ann.do("choose", game="hearts")
    assert "The computer will take" not in bob.do("queue").html + ann.look().html
    ann.do("start")
    assert (people_of(ann)[1], watchers(ann)) == ("Ed here", ["Bob"])


@pytest.mark.parametrize(
    ("hours", "is_over", "name"),
    [(170, True, "Bob"), (170, False, "bob (2)"), (1, True, "bob (2)")],
)
def test_next_week_a_name_is_enough_unless_it_would_show_a_hand(app, clock, hours, is_over, name):
    ann, old = playing(app, "crazyeights", FIVE[:2], players="2", target="1")
    if is_over:
        finish([ann, old])
    clock(hours * HOUR)
    new = Guest(app, ann.action)
    assert new.do("queue", name=" bob").hand == ""
    assert people_of(new)[-1].startswith(f"{name} you")


@pytest.mark.parametrize(("is_over", "name"), [(True, "Bob"), (False, "bob (2)")])
def test_the_name_of_one_who_left_for_good_is_free_unless_it_would_show_a_hand(app, is_over, name):
    ann, old = playing(app, "crazyeights", FIVE[:2], players="2", target="1")
    if is_over:
        finish([ann, old])
    old.do("leave")
    old.do("forget")
    new = Guest(app, ann.action)
    assert new.do("queue", name="bob").hand == ""
    assert people_of(new)[-1].startswith(f"{name} you")


def test_someone_who_left_is_not_dealt_into_the_next_game(app):
    ann, bob = playing(app, "hearts", FIVE[:2])
    bob.do("leave")
    ann.do("choose", game="spades", confirm="on")
    assert chairs(ann) == ["Ann", "Sit here", "Sit here", "Sit here"]
    assert Page(bob.client.get("/t")).values(".listings a", "href") == [ann.action]
    assert bob.do("join").status == "You sat down."


def test_anyone_swaps_seats_in_a_full_lobby_until_the_start(app):
    ann, bob, cy, di, ed = gathered(app)
    ann.do("choose", game="spades")
    assert bob.do("swap:2").status == "You swapped seats with Cy."
    assert (cy.look().status, chairs(cy)) == (
        "Bob swapped seats with you.",
        ["Ann", "Cy", "Bob", "Di"],
    )
    assert [ed.send("swap:0").status_code, bob.send("swap:4").status_code] == [409, 400]
    assert di.do("queue").status.endswith("Ed sat down.")
    ann.do("start")
    assert bob.look().text("#seat-0 .plate").endswith("partner")
    assert (bob.send("swap:1").status_code, bob.send("queue").status_code) == (409, 409)


def test_the_computers_keep_their_names_through_a_swap_and_the_next_game(app):
    ann, bob = playing(app, "hearts", FIVE[:2])
    ann.do("choose", game="spades", confirm="on")
    bob.do("swap:2")
    ann.do("start")
    assert people_of(ann) == ["Ann you, host", "Owlbot computer", "Bob here", "Yakbot computer"]


def test_the_pages_for_choosing_say_what_fits_and_keep_a_refused_form(app):
    ann, bob, *_ = gathered(app)
    games, address = Page(ann.client.get(f"{ann.action}/next")), f"{ann.action}/next"
    assert games.text("#choose-hearts .fit") == "Ed will watch"
    assert games.values(".fits", "id")[:2] == ["choose-gofish", "choose-ohhell"]
    refused = Page(ann.client.post(address, data={"game": "hearts", "target": "lots"}))
    assert (refused.status_code, refused.values("#target", "value")) == (409, ["lots"])
    assert ann.client.post(address, data={"game": "hearts", "target": "50"}).location == ann.action
    ann.do("start")
    terms = Page(ann.client.get(f"{address}?game=hearts"))
    assert (terms.values("#target", "value"), terms.text("#choose")) == (
        ["50"],
        "End the match and change",
    )
    assert bob.client.get(address).status_code == 409
