"""Opening a shared table, and who sits where."""

import re

import pytest

from cardcore.service import companies, waiting
from cardcore.tables import seating
from tests.web.company import Guest, guest, host, people_of, play, playing, shows, watched
from tests.web.visitor import Page, Visitor, stored

DAY = 86_400


def test_a_games_page_leads_to_a_table_with_a_link_a_code_and_a_qr_code(app):
    visitor = Visitor(app, "/play/spades")
    form = Page(visitor.client.get(*visitor.page.values("#friends", "href")))
    assert form.values("main form [name=game]", "value") == ["spades"]
    ann = host(app, "spades", level="expert", target="200")
    [link], code = ann.page.values("#table-link", "href"), ann.page.text("#table-code")
    assert link == f"http://localhost/t/{code.replace('-', '')}"
    assert ann.page.text(".terms") == "Expert opponents, to 200"
    assert ann.client.get(*ann.page.values(".invitation img", "src")).mimetype == "image/svg+xml"


@pytest.mark.parametrize(
    ("address", "network", "site", "warns"),
    [
        ("localhost:8000", [], "localhost:8000", True),
        ("127.0.0.1:8000", [], "127.0.0.1:8000", True),
        ("[::1]:8000", [], "[::1]:8000", True),
        ("localhost:8000", ["http://192.0.2.7:8000/"], "192.0.2.7:8000", False),
        ("192.0.2.9:8000", ["http://192.0.2.7:8000/"], "192.0.2.9:8000", False),
    ],
)
def test_the_link_is_one_that_friends_can_open_or_else_says_what_to_do(
    make_app, address, network, site, warns
):
    app = make_app(NETWORK_URLS=network)
    path = host(app, "hearts").action
    page = Page(app.test_client().get(path, headers={"Host": address}))
    assert page.text("#table-link") == f"http://{site}{path}"
    assert ("--host 0.0.0.0" in page.text(".invitation")) == warns


def test_a_code_is_taken_however_it_is_written(app, monkeypatch):
    monkeypatch.setattr("cardcore.service.sharing.new_code", lambda _: "10ABCDEFGH")
    ann = host(app, "hearts")
    for typed in (
        "10abc-defgh",
        " IOABC DEFGH ",
        "l0abc–defgh",
        "１０ABCDEFGH",
        "http://x/t/10ABCDEFGH",
    ):
        assert ann.client.get("/t", query_string={"code": typed}).location == "/t/10ABCDEFGH"
    assert Guest(app, "/t/10abc defgh").do("join", name="Bob").status == "You sat down."


@pytest.mark.parametrize(
    "path", ["/t/10ABCDEFGH", "/t/nonsense", "/t?code=", "/t/10ABCDEFGH/seat/1"]
)
def test_an_unknown_code_is_a_404_with_a_box_for_another(app, path):
    page = Page(app.test_client().get(path))
    assert (page.status_code, page.values("main form", "action")) == (404, ["/t"])
    assert len(page.soup.select("input[name=code]")) == 1


@pytest.mark.parametrize(
    ("form", "status", "words"),
    [
        ({"game": "poker", "name": "Ann"}, 400, "“poker” is not a game"),
        ({"game": "hearts", "name": " \u200b\u3164"}, 409, "Type a name"),
        ({"game": "hearts", "name": "x" * 25}, 409, "24 characters; this has 25"),
        ({"game": "hearts", "name": "Ann", "target": "0"}, 409, "from 1 to 1000"),
        ({"game": "hearts", "name": "Ann", "deal": "Friday"}, 409, "only for a practice match"),
    ],
)
def test_a_bad_form_opens_no_table_and_comes_back(app, database, form, status, words):
    page = Page(app.test_client().post("/t", data=form))
    assert (page.status_code, words in page.status, stored(database)) == (status, True, [])
    if status == 409:
        assert page.values("#name", "value") == [form["name"]]


def test_fetching_the_link_seats_nobody(app, database):
    ann = host(app, "hearts")
    before = stored(database)
    chat_app = app.test_client()
    assert chat_app.get(ann.action).status_code == chat_app.head(ann.action).status_code == 200
    assert (stored(database), people_of(ann)[1]) == (before, "Seat 2 free")


def test_people_choose_and_change_seats_until_the_start(app):
    ann = host(app, "spades")
    bob = guest(app, ann, "Bob", seat="1")
    assert (
        bob.send("join", seat="0").status == "That seat has been taken. Choose another, or watch."
    )
    bob.do("join", seat="2")
    assert bob.send("start").status.startswith("Only the host")
    ann.do("start")
    assert people_of(ann) == ["Ann you, host", "Owlbot computer", "Bob here", "Yakbot computer"]
    assert ann.page.text("#seat-2 .plate") == "Bob to bid partner"
    ann.do("open:1")
    assert bob.send("join", seat="1").status.startswith("Play has begun")


def test_names_are_remembered_and_told_apart(app):
    ann = host(app, "gofish", players="5")
    for name in ("ANN", "ann", "You", "Foxbot"):
        last = guest(app, ann, name)
    names = [name.rsplit(" ", 1)[0] for name in people_of(last)[1:]]
    assert names == ["ANN (2)", "ann (3)", "You (2)", "Foxbot (2)"]
    assert Page(ann.client.get("/t?game=table")).values("#name", "value") == ["Ann"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>{{7*7}}</b>&amp;{x}", "<b>{{7*7}}</b>&amp;{x}"),
        ("👩‍👩‍👧 Zoë", "👩‍👩‍👧 Zoë"),
        ("مريم", "\u2068مريم\u2069"),
        ("\u202eBob\n\0by", "Bob by"),
    ],
)
def test_a_name_is_plain_text(app, typed, shown):
    ann = host(app, "hearts")
    guest(app, ann, typed)
    assert ann.wait()
    assert ann.page.status == f"{shown} sat down."
    assert ann.do("start").soup.select_one("#seat-1 .name").contents == [shown]


def test_of_two_who_take_the_last_seat_at_once_one_sits(app, monkeypatch):
    ann = host(app, "gofish", players="2")
    bob, cy = Guest(app, ann.action), Guest(app, ann.action)

    def join_as_bob_does(kind, table, request):
        if request.form["name"] == "Cy" and not bob.page.soup.select("#leave"):
            bob.do("join", name="Bob")
        return seating.join(kind, table, request)

    monkeypatch.setitem(companies.OPS, "join", join_as_bob_does)
    page = cy.send("join", name="Cy")
    assert (page.status_code, page.status[:40]) == (409, "All 2 seats are taken. You can watch, or")
    assert people_of(ann) == ["Ann you, host", "Bob here"]


def test_the_host_frees_a_seat_and_its_person_takes_it_in_another_browser(app):
    ann, in_chat_app, _ = playing(app, "spades")
    hand, real = in_chat_app.page.hand, Guest(app, ann.action)
    assert real.send("join", name="Bob").status_code == 409
    ann.do("open:1")
    ann.do("bid:3")
    assert (real.do("join", name="Bob").hand, in_chat_app.look().hand) == (hand, "")
    assert real.do("bid:2").status_code == 200


def test_a_private_link_offers_to_move_the_seat_once(app):
    ann, bob, _ = playing(app, "hearts")
    hand, [link] = ann.page.hand, ann.do("link").values("#seat-link", "href")
    key, phone = link.rpartition("/")[2], Guest(app, ann.action)
    assert key not in bob.look().html
    assert Page(phone.client.get(link)).text(".deal-name") == "Ann · Hearts"
    assert (phone.look().hand, bob.send("claim", key=key).status_code) == ("", 409)
    assert (phone.do("claim", key=key).hand, ann.look().hand) == (hand, "")
    assert people_of(phone)[0] == "Ann you, host"
    assert (ann.send("claim", key=key).status_code, ann.client.get(link).status_code) == (409, 404)
    assert ann.send("claim", key="").status_code == 409


def test_the_host_closes_the_table_to_newcomers(app):
    ann = host(app, "hearts")
    bob = Guest(app, ann.action)
    ann.do("close")
    assert "closed this table" in bob.send("join", name="Bob").status
    ann.do("reopen")
    bob.do("join", name="Bob")


@pytest.mark.parametrize("op", ["open:0", "computer:0", "close", "reopen"])
def test_only_the_host_has_its_powers_until_away_for_a_minute(app, database, clock, op):
    ann = host(app, "hearts")
    bob, watcher = guest(app, ann, "Bob"), Guest(app, ann.action)
    clock(50)
    before = stored(database)
    assert [bob.send(op).status_code, watcher.send(op).status_code] == [409, 409]
    assert (stored(database), people_of(bob)[0]) == (before, "Ann host, away")
    clock(11)
    assert [watcher.send(op).status_code, bob.send(op).status_code] == [409, 200]


@pytest.mark.parametrize(
    ("page", "standing", "status"),
    [({"hold": "on"}, "here", 409), ({"hold": "off"}, "away", 200), ({"idle": "on"}, "away", 200)],
)
def test_a_page_keeps_its_person_here_unless_hidden_or_idle(app, clock, page, standing, status):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    for _ in range(4):
        clock(30)
        ann.wait(**page)
    assert (people_of(bob)[0], bob.send("close").status_code) == (f"Ann host, {standing}", status)


@pytest.mark.parametrize("says_goodbye", [True, False])
def test_the_others_can_finish_when_the_host_goes_in_mid_trick(app, clock, says_goodbye):
    ann, bob = playing(app, "spades", ("Ann", "Bob"), target="1")
    play([ann, bob], until=lambda: ann.has_a_move and len(ann.page.ids("trick")) in (1, 2, 3))
    if says_goodbye:
        ann.do("leave")
    else:
        clock(61)
        assert bob.look().text("#absent-0") == "Ann is away. Let the computer play"
        bob.do(*bob.page.values("#absent-0 button", "value"))
    play([bob], until=shows(bob, ".result"))
    assert ann.look().text("#join") == "Take my seat back"
    assert ann.do("join").status.startswith("You came back.")


def test_when_everyone_leaves_the_match_waits_through_a_restart(app, make_app, clock):
    ann, bob = playing(app, "hearts", ("Ann", "Bob"))
    hand, watcher = bob.page.hand, Guest(app, ann.action)
    for person in (ann, bob):
        person.do("leave")
    clock(7 * DAY)
    watcher.look()
    assert not watcher.wait()
    bob = Guest(make_app(), bob.action, bob.cookie)
    assert bob.do("join").hand == hand


def test_the_site_lists_ones_tables_up_to_a_limit(app, monkeypatch):
    monkeypatch.setattr(companies, "MOST_TABLES", 2)
    ann, other = host(app, "hearts"), host(app, "spades", "Bob")
    second = Guest(app, other.action, ann.cookie)
    second.do("join")
    listed = Page(ann.client.get("/t")).soup.select(".listings a")
    assert {re.sub(r" \S+$", "", a.text) for a in listed} == {
        "Hearts with nobody else yet",
        "Spades with Bob",
    }
    assert ann.action in Page(ann.client.get("/play/hearts")).values(".listings a", "href")
    third = Guest(app, host(app, "gofish").action, ann.cookie)
    for page in (Page(ann.client.post("/t", data={"game": "table"})), third.send("join")):
        assert (page.status_code, "Leave one first" in page.status) == (409, True)
    second.do("leave")
    third.do("join")


def test_watchers_are_limited_and_players_are_not_among_them(app, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_WATCHERS", 1)
    ann = host(app, "hearts")
    watcher = Guest(app, ann.action)
    with watched(app, ann):
        ann.wait()
        watcher.wait()
    assert (ann.page.status_code, watcher.page.status_code) == (200, 429)
    assert "watching this table already" in watcher.page.status


def test_expiry_keeps_a_table_while_anyone_at_it_is_active(make_app, clock):
    app = make_app()
    ann, bob = playing(app, "hearts", ("Ann", "Bob"))
    for status, looks in ((200, True), (200, False), (404, False)):
        clock(20 * DAY)
        Visitor(make_app(EXPIRE_DAYS=30)).do("deal")
        assert app.test_client().get(ann.action).status_code == status
        if looks:
            assert people_of(bob)[0] == "Ann host, away"


def test_someone_who_has_expired_is_not_brought_back_by_anothers_move(make_app, clock):
    ann, bob = playing(make_app(), "hearts", ("Ann", "Bob"))
    for _ in range(2):
        clock(20 * DAY)
        bob.look()
    Visitor(make_app(EXPIRE_DAYS=30)).do("deal")
    bob.move()
    assert people_of(bob)[0] == "Ann host, away"
    ann.move()
    assert people_of(bob)[0] == "Ann host, here"


def test_a_host_alone_frees_their_own_seat_and_is_host_again_in_another_browser(app):
    in_chat_app = host(app, "hearts")
    in_chat_app.do("close")
    in_chat_app.do("open:0")
    assert people_of(guest(app, in_chat_app, "Ann"))[0] == "Ann you, host"


@pytest.mark.parametrize("game", ["table", "hearts"])
def test_a_closed_table_that_all_have_left_is_open_again(app, game):
    ann = host(app, game)
    for op in ("close", "leave", "join"):
        ann.do(op)


def test_a_table_is_listed_while_the_computer_minds_the_seat_and_after_leave(app):
    ann, bob, cy = playing(app, "hearts")
    ann.do("computer:1")
    cy.do("leave")
    listed = [Page(person.client.get("/t")).values(".listings a", "href") for person in (bob, cy)]
    assert listed == [[ann.action], [ann.action]]


def test_a_newcomer_chooses_among_free_seats_and_is_not_credited_with_their_past(app):
    ann, bob, cy = playing(app, "spades")
    hand = cy.page.hand
    play([ann, bob, cy], until=shows(ann, ".playable"))
    ann.do("open:1")
    assert ann.do("open:2").status.startswith("You freed Cy’s seat for a newcomer.")
    assert Guest(app, ann.action).page.values("#bar button", "value") == ["join:1", "join:2"]
    assert cy.do("join:2", name="Di").hand == hand
    assert "Cy bid 3." in ann.look().text(".history")


def test_a_newcomers_hand_has_new_ids_and_none_of_the_last_persons_settings(app):
    ann = host(app, "table")
    bob = guest(app, ann, "Bob")
    ann.do("deal_all:3")
    ids, hand = bob.look().ids(), bob.page.hand
    bob.do("hide")
    ann.do("open:1")
    cy = guest(app, ann, "Cy", seat="1")
    assert (cy.page.hand, set(cy.page.ids()) & set(ids)) == (hand, set())


def test_nobody_redoes_what_another_has_undone(app):
    ann = host(app, "table")
    bob = guest(app, ann, "Bob")
    for op in ("deal", "undo"):
        ann.do(op)
    assert [bob.send("redo").status_code, ann.send("redo").status_code] == [409, 200]


def test_a_refused_click_is_a_sign_of_life(app, clock):
    ann = host(app, "hearts")
    bob = guest(app, ann, "Bob")
    clock(40)
    ann.send("juggle")
    clock(40)
    assert bob.send("close").status_code == 409


def test_a_long_name_that_is_told_apart_keeps_to_the_limit(app):
    ann = host(app, "hearts", "x" * 24)
    assert people_of(guest(app, ann, "x" * 24))[1] == "x" * 20 + " (2) you"
