"""The host's powers over the company, and a host who is not ousted by accident."""

import pytest

from cardcore.art.faces import PEOPLE
from cardcore.service import companies
from cardcore.tables import seating
from tests.web.company import Guest, guest, host, people_of, play, playing
from tests.web.visitor import Page


def listed_for(person):
    return Page(person.client.get("/t")).values(".listings a", "href")


@pytest.mark.parametrize("form", [{"op": "start"}, {"op": "choose", "game": "spades"}])
def test_a_guest_waits_ten_minutes_for_a_host_who_is_sending_the_link(app, clock, form):
    bob = guest(app, host(app, "hearts"), "Bob")
    clock(590)
    assert not bob.look().soup.select("#start, #change-game")
    assert "away for ten minutes" in bob.send(**form).status
    clock(11)
    assert bob.wait()
    assert bob.page.soup.select("[popover] #start")
    bob.do(**form)


def test_freeing_a_seat_is_offered_only_behind_a_question(app):
    ann, *_ = playing(app, "hearts")
    offers = ann.page.soup.select("[value^='open:']")
    assert [offer.find_parent(popover=True).p.text.split("?")[0].strip() for offer in offers] == [
        "Free Bob’s seat",
        "Free Cy’s seat",
        "Free Yakbot’s seat",
    ]


@pytest.mark.parametrize("then", ["nothing", "computer", "newcomer", "closed"])
def test_the_host_takes_back_a_seat_that_a_guest_has_freed(app, clock, then):
    ann, bob, _ = playing(app, "hearts")
    hand, di = ann.page.hand, Guest(app, ann.action)
    clock(61)
    bob.do("open:0")
    if then == "newcomer":
        di.do("join", name="Di")
    elif then != "nothing":
        bob.do("computer:0" if then == "computer" else "close")
    assert (listed_for(ann), ann.look().text("#join")) == ([ann.action], "Take my seat back")
    assert (ann.do("join").hand, di.look().hand) == (hand, "")
    assert (people_of(ann)[0], bob.send("open:0").status_code) == ("Ann you, host", 409)
    assert (people_of(di)[-1] == "Di you, waiting") == (then == "newcomer")


def test_a_host_who_lost_a_seat_in_the_lobby_is_not_given_another_persons_hand(app, clock):
    ann = host(app, "gofish", players="2")
    bob = guest(app, ann, "Bob")
    clock(601)
    bob.do("open:0")
    guest(app, ann, "Cy")
    bob.do("start")
    assert (ann.send("join").status_code, ann.page.hand) == (409, "")
    assert bob.send("open:0").status_code == 409
    ann.do("choose", game="gofish", confirm="on")
    assert people_of(ann) == ["Cy here", "Bob here", "Ann you, host"]


def test_a_host_who_has_changed_device_and_missed_a_change_of_game_takes_a_seat_back(app, clock):
    laptop, bob = playing(app, "gofish", ("Ann", "Bob"), players="2")
    ann, [link] = Guest(app, laptop.action), laptop.do("link").values("#seat-link", "href")
    ann.do("claim", key=link.rpartition("/")[2])
    clock(61)
    bob.do("open:0")
    guest(app, ann, "Cy")
    bob.do("choose", game="crazyeights", players="2", confirm="on")
    assert ann.look().text("#join") == "Take my seat back"
    ann.do("join")
    assert people_of(ann) == ["Ann you, host", "Bob here", "Cy waiting"]


@pytest.mark.parametrize("op", ["computer:0", "open:0"])
def test_taking_the_hosts_seat_is_no_way_to_start_without_the_host(app, clock, op):
    bob = guest(app, host(app, "hearts"), "Bob")
    clock(61)
    bob.do(op)
    assert bob.send("start").status_code == 409


def test_a_host_who_sat_out_can_take_a_computers_seat(app):
    ann = host(app, "hearts")
    ann.do("queue")
    assert ann.send("start").status == "Nobody has a seat. Take one first."
    guest(app, ann, "Bob")
    assert ann.do("start").hand == ""
    ann.do(*ann.page.values("#waiting button", "value"))
    assert len(ann.do(*ann.page.values("#admit-2", "value"), who="Ann").ids()) == 13


def test_nobody_has_two_seats_in_one_match(app):
    ann, bob, _ = playing(app, "hearts")
    ann.do("open:1")
    guest(app, ann, "Di")
    ann.do("open:2")
    assert bob.send("join", name="Bob").status.startswith("You have seen another seat’s cards")
    bob.do("queue", name="Bob")
    assert (ann.send("admit:3", who="Bob").status_code, bob.look().hand) == (409, "")
    ann.do("choose", game="spades", confirm="on")
    assert "Bob you" in people_of(bob)


def test_a_latecomer_asks_for_a_computers_seat_and_the_host_is_told(app):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    cy = Guest(app, ann.action)
    assert cy.page.text("#queue") == "Ask for a computer’s seat"
    assert cy.do("queue", name="Cy").hand == ""
    assert ann.wait()
    assert ann.page.text("#request") == "Cy asks to play. Give a seat: Owlbot’s Yakbot’s Not now"
    assert not bob.look().soup.select("#request")
    assert [each.send("admit:2", who="Cy").status_code for each in (bob, cy)] == [409, 409]
    assert not ann.do("decline", who="Cy").soup.select("#request")
    assert cy.look().status.startswith("Ann asked you to wait for the next match.")
    cy.do("queue")
    assert ann.send("admit:1", who="Cy").status_code == 409
    ann.do("admit:2", who="Cy")
    assert (len(cy.look().ids()), people_of(cy)[2]) == (13, "Cy you")
    assert cy.page.status.startswith("Ann gave Owlbot’s seat to you.")


def test_the_waiting_list_is_bounded_and_the_host_can_shorten_it(app, monkeypatch):
    monkeypatch.setattr(seating, "MOST_WAITING", 1)
    ann = host(app, "hearts")
    bob, cy = Guest(app, ann.action), Guest(app, ann.action)
    bob.do("queue", name="Bob: the elder")
    assert "waiting already" in cy.send("queue", name="Cy").status
    ann.do(*ann.look().values("#unqueue-0", "value"))
    ann.do("close")
    assert (listed_for(bob), "closed this table" in cy.send("queue", name="Cy").status) == (
        [],
        True,
    )


def test_the_host_allows_hints_for_one_person_and_everyone_sees_it(app):
    ann, bob, cy = people = playing(app, "spades")
    assert bob.send("hints:1:on").status_code == 409
    ann.do("hints:1:on")
    assert [each.look().values("#hint, #undo", "id") for each in people] == [[], ["hint"], []]
    assert (cy.page.text("#seat-1 .plate").endswith("hints"), people_of(cy)[1]) == (
        True,
        "Bob here, hints",
    )
    assert ann.send("hint").status_code == 409
    play(people, until=lambda: bob.has_a_move)
    assert bob.do("hint").status.startswith("Hint: bid")
    ann.do("hints:1:off")
    assert bob.send("hint").status_code == 409


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Sunday\u00a0 night\n", "Sunday night"), ("<i>{x}</i>", "<i>{x}</i>"), (" \u200b", None)],
)
def test_the_host_names_the_table(app, typed, shown):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    assert bob.send("rename", title="Mine").status_code == 409
    assert ann.send("rename", title="x" * 41).values("#title", "value") == ["x" * 41]
    ann.do("rename", title=typed)
    ann.do("choose", game="spades")
    assert [name.text for name in bob.look().soup.select("#table-name")] == [shown] * bool(shown)


def test_a_private_links_qr_code_stays_while_others_come_and_go(app):
    ann = host(app, "hearts")
    [picture] = ann.do("link").values("#private img", "src")
    assert ann.client.get(picture).mimetype == "image/svg+xml"
    guest(app, ann, "Bob").do("leave")
    assert ann.wait()
    assert not ann.page.soup.select("#private_link-part")
    Guest(app, ann.action).do("claim", key=picture.split("/")[-2])
    assert ann.wait()
    assert (ann.page.text("#private_link-part"), ann.client.get(picture).status_code) == ("", 404)


def test_a_table_stays_listed_after_leave_until_it_is_forgotten(app):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    assert bob.send("forget").status == "Leave the table first."
    bob.do("leave")
    assert listed_for(bob) == [ann.action]
    bob.do("forget")
    assert (listed_for(bob), listed_for(ann)) == ([], [ann.action])


def test_the_tables_left_longest_ago_drop_off_the_list(app, monkeypatch):
    monkeypatch.setattr(companies, "MOST_TABLES", 1)
    cookie, tables = None, []
    for _ in range(4):
        bob = Guest(app, host(app, "hearts").action, cookie)
        bob.do("join", name="Bob")
        bob.do("leave")
        cookie, tables = bob.cookie, [bob.action, *tables]
    assert listed_for(bob) == tables[:2]


@pytest.mark.parametrize("op", ["join", "queue"])
def test_a_new_device_that_tried_the_tables_link_first_is_told_and_can_still_take_over(app, op):
    ann = host(app, "hearts")
    old, new = guest(app, ann, "Gran"), Guest(app, ann.action)
    assert "Gran is here already" in new.do(op, name="gran").status
    [link] = old.do("link").values("#seat-link", "href")
    new.do("claim", key=link.rpartition("/")[2])
    assert people_of(new)[1:] == ["Gran you", "Seat 3 free", "Seat 4 free"]


def test_ones_own_chair_goes_through_the_faces_that_are_free(app):
    ann = host(app, "hearts")
    guest(app, ann, "Bob")
    [bobs] = ann.look().values("#chair-1 use", "href")
    seen = {ann.do("face").values("#chair-0 use", "href")[0] for _ in PEOPLE}
    assert (len(seen), bobs in seen) == (len(PEOPLE) - 1, False)


def test_a_host_is_asked_before_leaving_hands_the_table_over(app):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    assert "will be the host" in ann.look().text("[popover]:has(#leave)")
    assert not bob.page.soup.select("[popover] #leave")
    ann.do("leave")
    assert bob.look().status == "You became the host."
    assert not bob.do("start").soup.select("[popover] #leave")  # the seat would now be kept


@pytest.mark.parametrize(("meanwhile", "role"), [("face", "you, host"), ("choose", "you")])
def test_a_host_who_is_back_before_the_next_game_is_the_host_again(app, meanwhile, role):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    ann.do("close" if meanwhile == "face" else "face")  # which does not shut out its own maker
    ann.do("leave")
    bob.do(meanwhile, game="spades")
    ann.do("join", name="Ann")
    assert f"Ann {role}" in people_of(ann)
    assert sum("host" in person for person in people_of(bob)) == 1


def test_the_lobby_gives_a_number_that_is_not_the_usual_one(app):
    assert "cards" not in host(app, "ohhell").page.text(".terms").lower()
    assert host(app, "ohhell", cards="2").page.text(".terms li:nth-last-child(2)").endswith(": 2")


def test_someone_whose_seat_was_freed_is_offered_it_back(app):
    ann, bob, _ = playing(app, "hearts")
    ann.do("open:1")
    assert bob.look().text("#bar span") == "Your seat was freed."
    assert bob.page.text("#join") == "Take my seat back"
    assert Guest(app, ann.action).page.text("#join") == "Take seat 2 and its cards"
