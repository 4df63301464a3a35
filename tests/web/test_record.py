"""A visitor's record, and today's deal."""

import json
from concurrent.futures import Future
from datetime import date
from random import Random

import pytest

from cardcore.bots.levels import decide
from cardcore.match.record import MOST_COSTS, MOST_MATCHES, Cost
from cardcore.service import records
from cardcore.store.errors import ConflictError
from tests.web.company import playing
from tests.web.positions import get, last_turn, lay_out, played, rows, seated_at
from tests.web.visitor import Player, stored

DAY = 86_400


@pytest.fixture(autouse=True)
def patience_for_a_loaded_machine(monkeypatch):
    monkeypatch.setattr("cardcore.service.service.PATIENCE", 120)


@pytest.fixture
def store(app):
    return app.extensions["service"].store


@pytest.fixture
def player(app, database):
    """Someone with one card left to play in a match of Hearts."""
    game = last_turn("hearts", target=30)
    return seated_at(app, database, game, seen=len(game.deal_scores))


def counts(visitor, game="hearts"):
    return rows(get(visitor, "/record"), f"#{game}")


def test_a_match_is_counted_once_and_its_reviews_outlast_play_again(player, database):
    assert get(player, "/record").status.startswith("Nothing here yet")
    player.move()
    game, review = database.game(player), get(player, "/play/hearts/deals/2?trick=3")
    player.do("undo")
    player.move()
    player.do("start")
    a_deal = game.scores[0] / len(game.deal_scores)
    assert counts(player) == [["Casual", "1", str(int(0 in game.winners)), f"{a_deal:.1f}"]]
    [link] = get(player, "/record").values("#matches a", "href")
    kept = get(player, f"{link[:-1]}2?trick=3")
    assert kept.text("#replay") == review.text("#replay")
    assert kept.text("#summary") == review.text("#summary")
    assert get(Player(player.client.application, "hearts"), link).status_code == 404


def test_everyone_playing_is_counted_whoever_ends_the_match(app, database):
    people = playing(app, "spades")
    lay_out(database, people[0], last_turn("spades", seat=2, target=100), seen=0)
    while not database.game(people[0]).is_over:
        next(person for person in people if person.has_a_move).move()
    winners = database.game(people[0]).winners
    for seat, person in enumerate(people):
        assert [row[:3] for row in counts(person, "spades")] == [
            ["Friends", "1", str(int(seat in winners))]
        ]
    assert "You and Yakbot" in get(people[1], "/record").text("#matches")


@pytest.mark.parametrize("op", ["leave", "computer:1"])
def test_a_match_is_kept_for_one_whose_last_card_the_computer_played(app, database, op):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    lay_out(database, ann, last_turn("spades", target=1))
    (bob if op == "leave" else ann).do(op)
    ann.move()
    for person in (ann, bob):
        assert [row[:2] for row in counts(person, "spades")] == [["Friends", "1"]]
    [link] = get(bob, "/record").values("#matches a", "href")
    assert "You made" in get(bob, link).text("#summary")


def test_a_match_is_not_kept_for_one_who_played_no_part_in_it(app, database):
    ann, bob = playing(app, "spades", ("Ann", "Bob"))
    bob.do("leave")
    lay_out(database, ann, last_turn("spades", target=1), stints=[[0, 0, "Ann"], [1, 0, None]])
    ann.move()
    assert ([row[0] for row in counts(ann, "spades")], counts(bob, "spades")) == (["Casual"], [])


def test_a_save_that_must_be_repeated_counts_the_match_once(player, store, monkeypatch):
    save, failures = store.save, [ConflictError()]

    def fail_once(table_id, revision, change):
        if json.loads(change.document)["state"]["recorded"] and failures:
            raise failures.pop()
        return save(table_id, revision, change)

    monkeypatch.setattr(store, "save", fail_once)
    player.move()
    assert (player.do("continue").text("#again"), failures) == ("Play again", [])
    assert counts(player)[0][1] == "1"


@pytest.mark.parametrize("name", ["hearts", "gofish"])
def test_a_match_that_ended_in_format_1_is_not_lost_to_play_again(app, database, name):
    player, game = (
        Player(app, name),
        played(name, lambda game: game.is_over, choose=Random(1).choice),
    )
    player.do("start")
    snapshot = {field: value for field, value in game.snapshot().items() if field != "ledger"}
    counters = {"number": 1, "deals_seen": 0, "moves_made": len(game.moves)}
    old = {"version": 1, "kind": "match", "level": "expert", "luck": "old", **counters}
    database.replace(player, old | {"game": snapshot})
    if name == "hearts":
        assert len(player.look().soup.select("#sheet .points")) == len(game.deal_scores)
        assert "Queen" in player.page.text("#sheet")
        assert get(player, "/play/hearts/deals/3").text("#judge") == "Ask the expert"
    player.look()
    player.do("start")
    assert counts(player, name)[0][:2] == ["Expert", "1"]


def test_the_record_is_bounded_but_its_totals_go_on(player, store):
    player.move()
    [entry] = records.read_record(store, player.id).matches
    for n in range(40):
        records.note_ending(store, player.id, entry._replace(key=str(n)))
        records.add_cost(store, player.id, Cost("hearts", str(n), 1, float(n)))
    page = get(player, "/record")
    assert (counts(player)[0][1], len(page.soup.select("#matches li"))) == ("41", MOST_MATCHES)
    assert len(page.soup.select(".chart .column")) == MOST_COSTS
    assert page.text(".trend p") == "The last 5 deals cost on average 37 points, against 22 before."
    assert len(store.read_document(player.id, "record")) < 50_000


def test_a_very_long_match_is_listed_without_reviews(player, monkeypatch):
    monkeypatch.setattr("cardcore.match.record.MOST_DEALS", 1)
    player.move()
    page = get(player, "/record")
    assert (len(page.soup.select("#matches li")), page.soup.select("#matches a")) == (1, [])


def test_a_cleared_record_stays_clear(player, store):
    player.move()
    assert player.client.post("/record", data={"op": "burn"}).status_code == 400
    assert counts(player) != []
    player.client.post("/record", data={"op": "clear"})
    player.do("undo")
    player.move()
    player.do("start")
    assert store.read_document(player.id, "record") is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:50],
        lambda text: text.replace('"You",', ""),
        lambda text: text.replace('"hands":[', '"hands":[7,'),
    ],
)
def test_a_damaged_record_can_be_set_aside_and_a_sound_one_cannot(player, store, damage):
    player.move()
    player.client.post("/recover/record")
    [link] = get(player, "/record").values("#matches a", "href")
    store.update_document(player.id, "record", damage)
    page = get(player, link)
    assert (page.status_code, player.look().status_code) == (503, 200)
    player.client.post(*page.values("form", "action"))
    assert get(player, "/record").status.startswith("Nothing here yet")


@pytest.mark.parametrize(("text", "status"), [("[", 200), ('{"version":99}', 503)])
def test_no_record_stops_a_match_from_ending(player, store, text, status):
    store.update_document(player.id, "record", lambda _: text)
    assert player.move().soup.select("#again") != []
    assert get(player, "/record").status_code == status


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hearts", "spades"])
def test_whoever_plays_todays_deal_as_the_expert_does_draws_with_it(app, database, name):
    [link] = Player(app, name).page.values(".elsewhere a[href$=today]", "href")
    player, other = (Player(app, link.split("/")[-1]) for _ in range(2))
    assert player.do("start").hand == other.do("start").hand
    assert [player.send(op).status_code for op in ("hint", "undo", "start")] == [409] * 3
    while not player.page.soup.select(".result"):
        state, view = database.document(player)["state"], database.game(player).view(0)
        moves = decide(view, Random(f"{state['luck']}/{state['moves_made']}/0"), "expert")
        if isinstance(moves[0], int):
            player.do(f"bid:{moves[0]}")
        elif len(moves) == 3:
            player.do("pass", cards=[card.code for card in moves])
        else:
            player.do(f"play:{moves[0].code}")
    points = database.game(player).deal_scores[0][0]
    assert (
        player.page.text("#mark")
        == f"In your seat, the expert scored {points}. You did just as well."
    )
    assert get(player, *player.page.values(".result a", "href")).status_code == 200
    assert counts(player, name) == []


@pytest.mark.parametrize("seed", ["Friday", "Monday", "Sunday"])  # for who plays last
def test_todays_deal_is_in_the_record_with_its_review_on_the_next_day(
    app, database, clock, monkeypatch, seed
):
    monkeypatch.setattr("cardcore.match.singles._play_as_the_expert", lambda *_: (77, 0, 77, 0))
    thinker = app.extensions["service"].thinker
    ask = thinker.ask
    monkeypatch.setattr(
        thinker,
        "ask",
        lambda question, *more, **options: ask(question._replace(is_quick=True), *more, **options),
    )
    player = Player(app, "spades-today")
    player.do("start")
    lay_out(database, player, played("spades", lambda g: len(g.moves) > 51 and g.turn == 0, seed))
    player.move()
    points, review = database.game(player).scores[0], get(player, "/play/spades-today/deals/1")
    clock(DAY + 3600)
    player.look()
    player.do("start")
    page = get(player, "/record")
    assert f"North {points}, the expert in your seat 77" in page.text("#daily-deals li")
    [link] = page.values("#daily-deals a", "href")
    assert get(player, link).text("#replay") == review.text("#replay")
    assert (counts(player, "spades"), page.soup.select("#matches")) == ([], [])


def test_daily_deals_push_no_match_out_of_the_record(player, store):
    player.move()
    [entry] = records.read_record(store, player.id).matches
    for day in range(1, 31):
        records.note_ending(store, player.id, entry._replace(key=str(day), day=date(2026, 1, day)))
    page = get(player, "/record")
    assert page.values("#daily-deals time", "datetime") == [
        f"2026-01-{n}" for n in range(30, 10, -1)
    ]
    assert (len(page.soup.select("#matches li")), counts(player)[0][1]) == (1, "1")


def test_tomorrow_has_another_deal_and_looking_stores_nothing(app, database, clock):
    player = Player(app, "spades-today")
    hand = player.do("start").hand
    clock(DAY + 3600)
    before = stored(database)
    assert (player.look().text("#start"), stored(database)) == ("Deal me in", before)
    assert player.do("start").hand != hand
    assert player.client.post("/t", data={"game": "spades-today", "name": "Ann"}).status_code == 400


def test_todays_deal_waits_for_the_experts_score_only_at_its_end(app, database, monkeypatch):
    score = Future()
    monkeypatch.setattr(app.extensions["service"].thinker, "ask", lambda _: score)
    player = Player(app, "spades-today")
    assert len(player.do("start").ids()) == 13
    game = played("spades", lambda game: game.deal_scores)
    assert "still playing" in lay_out(database, player, game).text("#mark")
    assert not player.wait(hold="off")
    score.set_result((game.scores[0] - 1, 0, 0, 0))
    assert player.wait()
    assert player.page.text("#mark").endswith("You did 1 point better.")
