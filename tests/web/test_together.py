"""Matches with several people."""

import time

import pytest

from cardcore.games import GAMES
from cardcore.tables.company import COMPUTERS
from tests.web.company import Guest, guest, host, play, playing, shows, watched
from tests.web.visitor import stored

NAMES = ("Ann", "Bob", "Cy", "Di")


@pytest.mark.parametrize(
    ("game", "rules"), [("hearts", {}), ("spades", {}), ("gofish", {"players": "4"})]
)
def test_each_seat_sees_itself_as_you_at_the_bottom(app, database, game, rules):
    people = playing(app, game, NAMES, **rules)
    for seat, person in enumerate(people):
        page, clockwise = person.page, [(seat + step) % 4 for step in range(4)]
        assert page.values(".seat.yours", "id") == [f"seat-{seat}"]
        names = [page.text(f".seat[data-side='{side}'] .plate b") for side in range(4)]
        assert names == ["You", *(NAMES[n] for n in clockwise[1:])]
        assert page.hand.split() == [card.code for card in database.game(person).view(seat).hand]


def test_one_move_is_told_to_each_in_their_own_words(app):
    ann, bob, cy = playing(app, "gofish")
    watcher = Guest(app, ann.action)
    ann.move()
    assert all(person.wait() for person in (bob, cy, watcher))
    openings = [person.page.status.partition(" for ")[0] for person in (ann, bob, cy, watcher)]
    assert openings == ["You asked Bob", "Ann asked you", "Ann asked Bob", "Ann asked Bob"]


def test_all_pass_at_once_in_any_order(app):
    ann, bob, cy = playing(app, "hearts")
    passes = {person: person.page.hand.split()[:3] for person in (ann, bob, cy)}
    cy.move()
    assert cy.page.status.endswith("Waiting for Ann and Bob to pass.")
    assert (len(cy.page.ids()), cy.send("pass", cards=cy.page.hand.split()[:3]).status_code) == (
        10,
        409,
    )
    ann.move()  # from the page that she had before Cy passed
    bob.move()
    assert set(bob.page.values("#hand .new", "data-card")) == set(passes[ann])
    assert set(cy.look().values("#hand .new", "data-card")) == set(passes[bob])
    assert cy.page.text("#reminder").startswith("Bob passed you the ")


def test_each_reads_a_result_at_their_own_pace(app):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    watcher = Guest(app, ann.action)
    play([ann, bob], until=shows(ann, "#next"))
    result = ann.page.text(".result")
    assert watcher.look().soup.select(".result")
    bob.look()
    bob.do("next")
    bob.do("bid:3")
    assert bob.page.status.endswith("Ann’s turn.")
    other_tab = Guest(app, ann.action, ann.cookie)
    assert (watcher.look().text(".facts b"), other_tab.send("bid:3").status_code) == ("Deal 2", 409)
    assert other_tab.page.text(".result") == result.replace("Next deal", "Your turn: next deal")
    assert (len(ann.do("next").ids()), watcher.look().text(".facts b")) == (13, "Deal 2")
    ann.do("bid:3")


def test_a_rematch_keeps_the_company_and_the_terms(app):
    ann, bob = playing(app, "gofish", ("Ann", "Bob"), players="3")
    assert ann.send("start").status.startswith("The match has begun.")
    play([ann, bob], until=shows(ann, "#again"))
    assert (bob.look().soup.select("#again"), bob.send("start").status_code) == ([], 409)
    winner = bob.page.text(".result .winner dt")
    ann.do(*ann.page.values("#again", "value"))
    assert bob.wait()
    assert bob.page.status.startswith("Ann began a rematch.")
    assert bob.page.text("#last-result h2") == f"{winner} won Go Fish."
    assert [plate.text for plate in bob.look().soup.select(".plate b")] == ["Owlbot", "Ann", "You"]
    assert not bob.page.soup.select(".result")
    assert not ann.page.soup.select("#last-result")


def test_everyone_is_told_what_can_be_done_about_someone_who_is_away(app, clock):
    ann, bob, _ = playing(app, "spades")
    ann.do("bid:3")
    clock(40)
    ann.look()
    assert bob.wait()
    assert bob.page.text("#absent-2") == "Cy is away. The host can let the computer play."
    clock(61)
    assert bob.wait()
    assert bob.page.status.startswith("Ann bid 3.")
    assert bob.page.text("#powers").startswith("The host has gone")


def test_a_card_out_of_turn_from_a_stale_tab_or_with_no_seat_changes_nothing(app, database):
    ann, bob, *_ = people = playing(app, "spades", NAMES)
    stale = Guest(app, ann.action, ann.cookie)
    play(people, until=shows(ann, ".playable"))
    [card, *_], before = ann.page.values(".playable", "value"), stored(database)
    number = ann.page.values("[name=number]", "value")[0]
    refusals = [
        bob.send(bob.look().values("#hand .card", "value")[0]),
        stale.send(card),
        Guest(app, ann.action).send(card, number=number),
    ]
    assert [page.status_code for page in refusals] == [409] * 3
    assert [page.status[:16] for page in refusals] == [
        "It is not your t",
        "That click was f",
        "You have no seat",
    ]
    assert stored(database) == before


def test_the_title_says_whose_turn_it_is(app):
    ann, bob, _ = playing(app, "spades")
    assert [p.page.text("title") for p in (ann, bob)] == [
        "Your turn · Spades · Card Table",
        "Spades · Card Table",
    ]
    assert ann.do("bid:3").text("title") == "Spades · Card Table"
    assert bob.wait()
    assert bob.page.text("title").startswith("Your turn")


@pytest.mark.parametrize("op", ["hint", "undo"])
def test_help_is_only_for_practice_which_everyone_sees(app, op):
    ann, bob, _ = playing(app, "spades")
    ann.do("bid:3")
    bob.look()
    assert [person.send(op).status[:27] for person in (ann, bob)] == [
        "Only a practice match has " + op[0]
    ] * 2
    assert ann.page.soup.select("#hint, #undo") == []
    ann, bob, _ = playing(app, "spades", practice="on", deal="Friday")
    assert Guest(app, ann.action).page.text(".standing").startswith("Deal “Friday”Practice")
    ann.do("bid:3")
    (bob if op == "hint" else ann).do(op)


def test_in_practice_one_can_undo_only_until_someone_else_acts(app):
    ann, bob, _ = playing(app, "spades", practice="on")
    ann.do("bid:3")
    assert bob.send("undo").status.startswith("You can undo only your own action")
    ann.do("undo")
    assert bob.wait()
    assert bob.page.status.startswith("Ann took back their bid.")
    ann.do("bid:4")
    bob.look()
    bob.do("bid:2")
    assert ann.send("undo").status_code == 409
    bob.do("undo")
    assert [bob.send("undo").status_code, ann.send("undo").status_code] == [409, 409]


def test_a_waiting_page_moves_the_computer_once_each_at_the_slowest_pace(app, database, clock):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    watcher = Guest(app, ann.action)
    ann.do("pace:instant")
    bob.do("pace:slow")
    ann.do("bid:3")
    bob.look()
    now = time.time()
    bob.do("bid:2", paced="1")
    clock(now - time.time() - 60)  # however slow this test is
    assert not bob.wait()
    for bids in (3, 4):
        clock(62 if bids == 3 else 1.5)
        watcher.look()
        assert watcher.wait()
        assert len(database.game(ann).moves) == bids
        assert watcher.page.status.startswith(f"{COMPUTERS[bids - 1]} bid ")


def test_a_page_that_was_asleep_is_told_all_that_it_missed(app, clock):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    watcher = Guest(app, ann.action)
    play([ann, bob], until=shows(ann, ".playable"))
    clock(600)
    assert watcher.wait()
    assert [line[:7] for line in watcher.page.status.split(". ")] == [
        *("Ann bid", "Bob bid", "Owlbot ", "Yakbot ", "Ann’s t")
    ]


def test_while_a_page_follows_a_move_without_scripts_leaves_the_replies_to_it(app):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    ann.do("bid:3")
    bob.look()
    with watched(app, ann):
        assert bob.do("bid:2").status == "You bid 2."
    assert bob.page.values(".bar a.without-script", "href") == [bob.action]


@pytest.mark.parametrize("game", GAMES)
def test_an_update_fits_in_4_kb(app, game):
    rules = {"players": "3"} if game == "cribbage" else {}
    _, bob, *_ = people = playing(app, game, **rules)
    headers, sizes = {"HX-Request": "true", "Accept-Encoding": "gzip"}, []
    for _ in range(12):
        form = {"op": "wait", "stamp": bob.look().values("#live", "data-stamp")[0]}
        next(person for person in people if person.has_a_move).move()
        response = bob.client.post(bob.action, data=form, headers=headers)
        sizes.append(len(response.data) + len(str(response.headers)))
    assert 1000 < min(sizes) <= max(sizes) < 3900


def test_a_page_from_before_someone_handed_over_the_turn_is_stale(app):
    ann, bob, _ = playing(app, "spades")
    ann.do("bid:3")
    assert bob.send("bid:2").status.startswith("That click was for an earlier moment.")


def test_a_pass_that_waits_for_the_others_has_left_the_hand_for_all_to_see(app):
    ann, bob, _ = playing(app, "hearts")
    ann.move()
    assert len(bob.look().soup.select("#seat-0 .backs i")) == 10


def test_nobody_hurries_the_computer_for_the_others_by_a_stray_click(app):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    ann.do("bid:3")
    bob.look()
    assert "continue" not in bob.do("bid:2", paced="1").values("#hand .card", "value")


def test_a_rematch_of_a_named_deal_is_random(app):
    [ann] = playing(app, "gofish", ("Ann",), players="2", practice="on", deal="Friday")
    play([ann], until=shows(ann, "#again"))
    assert ann.do("start").soup.select(".named") == []


@pytest.mark.slow
def test_undo_stops_at_a_change_of_company_and_at_someone_elses_next_deal(app):
    ann, bob = playing(app, "spades", ("Ann", "Bob"), practice="on")
    ann.do("bid:3")
    ann.do("open:3")
    assert ann.send("undo").status == "There is nothing to undo."
    ann.do("computer:3")
    play([ann, bob], until=shows(ann, "#next"))
    [last] = [p for p in (ann, bob) if p.look().values("#undo", "aria-disabled") == [None]]
    (bob if last is ann else ann).do("next")
    assert last.send("undo").status_code == 409


def test_someone_who_comes_back_in_a_later_deal_finds_their_cards(app):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    bob.do("leave")
    play([ann], until=shows(ann, "#next"))
    ann.do("next")
    assert len(bob.do("join").ids()) == 13


def test_a_page_from_before_the_computer_handed_over_the_turn_is_stale(app):
    ann = host(app, "spades")
    cy = guest(app, ann, "Cy", seat="2")
    ann.do("start")
    cy.look()
    ann.do("bid:3")
    assert cy.send("bid:2").status.startswith("That click was for an earlier moment.")


def test_going_on_in_mid_deal_does_nothing(app, database):
    ann, *_ = playing(app, "gofish")
    before = stored(database)
    assert (ann.do("next").status_code, stored(database)) == (200, before)
