"""Matches through their pages."""

from itertools import count
from random import Random

import pytest

from cardcore.games import GAMES
from cardcore.match import computer
from tests.web.test_match_secrecy import never_seen, twin
from tests.web.visitor import Page, Player, stored

every_game = pytest.mark.parametrize("game", GAMES)


def started(app, game, **fields):
    player = Player(app, game)
    player.do("start", deal="Friday", **fields)
    return player


def table_of(page):
    """All that is on the cloth but the last action's words."""
    return [str(page.soup.select_one(part)) for part in (".arena", "#hand")]


@every_game
def test_the_first_page_has_the_rules_and_stores_nothing(app, database, game):
    before = stored(database)
    page = Player(app, game).page
    assert (page.text("#start"), len(page.soup.select("#rules li")) > 4) == ("Deal me in", True)
    assert stored(database) == before


@pytest.mark.parametrize(
    ("game", "rules"),
    [("hearts", {"target": "30"}), ("spades", {"target": "100"}), ("gofish", {"players": "5"})],
)
def test_a_whole_match(app, database, game, rules):
    player = started(app, game, **rules)
    while not player.page.soup.select("#again"):
        player.move()
    played = database.game(player)
    page, shown = player.look(), 2 if game == "spades" else None
    totals = page.soup.select(".result :is(dd b, .sum td)")
    assert [int(total.text) for total in totals] == list(played.scores[:shown])
    assert "win" in page.text(".result h2")
    assert bool(page.soup.select(".result.won")) == (0 in played.winners)
    if game != "gofish":
        rows = [tr.select("td") for tr in page.soup.select("#sheet .points")]
        assert [tuple(int(td.text) for td in row) for row in rows] == [
            row[:shown] for row in played.deal_scores
        ]
    assert player.send("play:2C").status.startswith("The match is over.")
    assert player.do("new").text("#start") == "Deal me in"


def test_a_pass_is_three_cards_and_a_confirmation(app):
    player = started(app, "hearts")
    hand = player.page.hand.split()
    page = player.send("pass", cards=hand[:2])
    assert (page.status_code, page.status) == (409, "Pick three cards to pass: you have picked 2.")
    assert page.values("#hand [checked]", "value") == hand[:2]
    page = player.do("pass", cards=hand[:3])
    assert "East passed you" in page.status
    assert set(page.hand.split()) - set(page.values("#hand .new", "data-card")) == set(hand[3:])


def test_legal_cards_stand_out_and_an_illegal_one_is_refused_with_the_reason(app, database):
    player = started(app, "spades")
    page = player.do("bid:0")
    assert page.text("#seat-0 .plate") == "You to move, nil, won 0"
    spades = [code for code in page.hand.split() if code.endswith("S")]
    assert page.values(".barred", "data-card") == spades != []
    before = stored(database)
    page = player.send(f"play:{spades[0]}")
    assert (page.status_code, stored(database)) == (409, before)
    assert page.status == "You cannot lead spades until one has been played."


def test_a_paced_page_gets_the_opponents_cards_one_at_a_time(app):
    player = started(app, "spades")
    player.do("bid:3")
    pages = [player.move(paced="1"), *(player.do("step") for _ in range(3))]
    assert [len(page.ids("trick")) for page in pages] == [1, 2, 3, 4]
    assert [page.text(".moving b") for page in pages[:3]] == ["West", "North", "East"]
    assert all(page.soup.select("#live") for page in pages[:3])
    assert "took the trick" in pages[3].status


def test_a_match_stopped_on_the_opponents_turn_carries_on_and_that_is_safe_to_repeat(app, make_app):
    player = started(app, "spades")
    player.do("bid:3", paced="1")
    player = Player(make_app(), "spades", player.cookie)
    assert player.send("bid:3").status == "It is not your turn."
    first = table_of(player.do(*player.page.values("#continue", "value")))
    assert table_of(player.do("continue")) == table_of(player.do("step")) == first
    assert player.page.soup.select("#live, #continue") == []


def test_a_deals_result_waits_for_the_player(app):
    player = started(app, "spades")
    while not player.page.soup.select("#next"):
        player.move()
    page = player.do("continue")
    assert (len(page.ids("trick")), page.hand) == (4, "")
    assert page.text(".result h2").startswith("Deal over")
    assert (len(player.do("next").ids()), player.page.text(".facts b")) == (13, "Deal 2")


@every_game
def test_a_double_click_or_a_stale_tab_never_moves_twice(app, database, game):
    player = started(app, game)
    player.move()
    other_tab = Player(app, game, player.cookie)
    for change in (
        player.move,
        lambda: player.do("undo"),
        lambda: player.do("start", deal="Friday"),
    ):
        stale = other_tab.look()
        change()
        before = stored(database)
        op = stale.values(".playable", "value")[0]
        assert (other_tab.send(op, seat="1").status_code, stored(database)) == (409, before)


@every_game
def test_undo_takes_back_ones_own_move_and_the_replies(app, game):
    player = started(app, game)
    assert player.send("undo").status == "There is nothing to undo."

    def after(action, *arguments):
        action(*arguments)
        return table_of(player.look())

    seen = [after(player.look), *(after(player.move) for _ in range(3))]
    assert [after(player.do, "undo") for _ in range(3)] == seen[-2::-1]
    assert after(player.move) == seen[1]


def test_starting_over_asks_first(app, database):
    player = started(app, "hearts", level="expert", target="50", jack_of_diamonds="on")
    before = stored(database)
    page = player.do("new")
    assert (page.text("#match h2"), stored(database)) == ("Start over?", before)
    assert page.values("[checked]", "name") == ["level", "jack_of_diamonds"]
    [stamp] = page.values("[data-stamp]", "data-stamp")
    assert "expert opponents, to 50" in player.do("resume", stamp=stamp).text("#scores")
    assert player.send("start", number="0").text("#match h2") == "Start over?"
    assert stored(database) == before


def test_every_match_and_the_free_table_survive_a_restart(app, make_app, visitor):
    visitor.do("deal")
    players = {game: Player(app, game, visitor.cookie) for game in GAMES}
    for player in players.values():
        player.do("start")
        player.move()
    restarted = make_app()
    for game, player in players.items():
        assert Player(restarted, game, visitor.cookie).page.html == player.look().html
    assert visitor.look().hand == "9D"


@every_game
def test_the_html_is_the_same_whatever_the_player_cannot_see(app, database, game):
    player = Player(app, game)
    player.do("start", deal="a" * 64)  # in the form of a random one, so it has no name to show
    for _ in range(4):
        player.move()
    before = player.look().html
    table = database.document(player)
    document = table["state"]
    hands = document["game"]["hands"]
    if hands[2:]:
        first, second = hands[1].split(), hands[2].split()
        hands[1:3] = " ".join(second[:2] + first[2:]), " ".join(first[:2] + second[2:])
    else:
        table = twin(table, never_seen(table, 0), Random(0))
        document = table["state"]
    document["game"]["seed"] = document["luck"] = "b" * 64
    if game == "gofish":
        document["game"]["pond"] = " ".join(reversed(document["game"]["pond"].split()))
    database.replace(player, table)
    assert player.look().html == before


@pytest.mark.parametrize("game", ["hearts", "spades"])
def test_no_reply_names_a_card_in_another_hand(app, database, game):
    player = started(app, game)
    given_away = set(player.page.hand.split()[:3]) if game == "hearts" else set()
    for _ in range(8):
        page = player.move()
        unseen = set(" ".join(database.game(player).snapshot()["hands"][1:]).split()) - given_away
        assert page.named_cards >= set(page.hand.split())
        assert not page.named_cards & unseen


@every_game
def test_a_hint_marks_a_legal_move_gives_a_reason_and_changes_nothing(app, database, game):
    player = started(app, game)
    player.move()
    before = stored(database)
    page = player.do("hint")
    assert page.status.startswith("Hint: ")
    assert page.status.partition(" The coach’s table")[0].count(". ") == 1
    assert page.soup.select(".hinted") == page.soup.select(".hinted.playable") != []
    assert (player.do("hint").html, stored(database)) == (page.html, before)


def test_opponents_think_outside_the_lock_and_a_late_move_is_dropped(app, monkeypatch):
    player = started(app, "spades")
    opening, calls, choose = table_of(player.page), count(), computer.decide
    player.do("bid:3", paced="1")

    def undo_meanwhile(view, rng, level):
        if next(calls) == 0:
            Player(app, "spades", player.cookie).do("undo")
        return choose(view, rng, level)

    monkeypatch.setattr(computer, "decide", undo_meanwhile)
    assert table_of(player.do("continue")) == table_of(player.look()) == opening


def test_the_opponents_luck_does_not_come_from_the_deal(app, database):
    assert database.document(started(app, "gofish"))["state"]["luck"] == "tests"


def test_a_stored_match_never_thinks_again(app, monkeypatch):
    player = started(app, "spades", level="expert")
    player.do("bid:3")
    monkeypatch.delattr(app.extensions["service"].thinker.__class__, "ask")
    assert table_of(player.look())[1] != table_of(player.do("undo"))[1]


@pytest.mark.parametrize(
    ("game", "form", "status", "words"),
    [
        ("hearts", {"op": "cheat"}, 400, "“cheat” is not an action"),
        ("hearts", {"op": "pass", "cards": "ZZ 2C 3C"}, 400, "Hearts has no move “ZZ”"),
        ("hearts", {"op": "pass", "cards": "9D 9D 9D"}, 409, "you have picked 1"),
        ("hearts", {"op": "pass", "cards": "9D 9H 8S"}, 409, "do not hold the eight of spades"),
        ("hearts", {"op": "play:AS"}, 409, "You do not hold the ace of spades"),
        ("hearts", {"op": "start", "target": "0"}, 409, "from 1 to 1000"),
        ("hearts", {"op": "start", "target": "lots"}, 409, "from 1 to 1000"),
        ("hearts", {"op": "start", "wild": "on"}, 400, "“wild” is not a house rule"),
        ("hearts", {"op": "start", "level": "genius"}, 400, "“genius” is not a level"),
        ("spades", {"op": "bid:14"}, 400, "from 0 to 13"),
        ("spades", {"op": "play:9D"}, 409, "You must bid"),
        ("spades", {"op": "pass"}, 409, "You must bid"),
        ("gofish", {"op": "ask:9", "seat": "3"}, 400, "A seat must be a number from 0 to 2"),
        ("gofish", {"op": "ask:9"}, 409, "Choose a player to ask"),
        ("gofish", {"op": "ask:9", "seat": "0"}, 409, "cannot ask yourself"),
        ("gofish", {"op": "ask:Z", "seat": "1"}, 400, "“Z” is not a rank"),
        ("gofish", {"op": "play:ZZ"}, 400, "Go Fish has no move “ZZ”"),
        ("gofish", {"op": "play:QS"}, 409, "You must ask a player"),
        ("gofish", {"op": "bid:14"}, 409, "You must ask a player"),
        ("spades", {"op": "ask:K", "seat": "1"}, 409, "You must bid"),
        ("gofish", {"op": "start", "players": "6"}, 409, "from 2 to 5"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(app, database, game, form, status, words):
    player = started(app, game)
    before = stored(database)
    page = player.send(**form)
    assert (page.status_code, stored(database)) == (status, before)
    assert words in page.status


def test_a_move_before_any_match_or_in_no_game(app):
    assert Player(app, "hearts").send("play:2C").status == "No match has begun. Start one first."
    assert Page(app.test_client().post("/play/table", data={"op": "deal"})).status_code == 404


def test_a_number_is_not_good_again_after_undo(app):
    player = started(app, "spades")
    before_the_bid = Player(app, "spades", player.cookie)
    player.do("bid:3")
    player.do("undo")
    assert before_the_bid.send("bid:3").status_code == 409
