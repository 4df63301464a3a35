"""What the computer is asked at a table, and when."""

import time
from concurrent.futures import Future
from random import Random

import pytest

from cardcore.bots import choose_move
from cardcore.games import GAMES
from cardcore.service import service
from tests.web.company import play, shows
from tests.web.visitor import Player


@pytest.fixture
def asked(app, monkeypatch):
    """Each slow question."""
    thinker, questions = app.extensions["service"].thinker, []
    ask = thinker.ask

    def note(question):
        if not question.is_quick and question not in questions:
            questions.append(question)
        return ask(question)

    monkeypatch.setattr(thinker, "ask", note)
    return questions


def test_each_level_plays_its_own_match_with_new_luck_for_each_move(app, database):
    logs = {}
    for level in ("casual", "expert"):
        player = Player(app, "gofish")
        player.do("start", deal="Friday", level=level)
        for _ in range(4):
            player.move()
        logs[level], game = database.game(player).moves, GAMES["gofish"]("Friday")
        for made, move in enumerate(logs[level]):
            if game.turn:
                rng = Random(f"tests/{made}/{game.turn}")
                assert move == choose_move(game.view(game.turn), rng, level)
            game.play(move)
        assert database.document(player)["state"]["moves_made"] == len(logs[level])
    assert logs["casual"] != logs["expert"]


def test_the_experts_think_of_their_passes_while_the_person_does(app, asked):
    player = Player(app, "hearts")
    player.do("start", level="expert", paced="1")
    assert [question.arguments[0].seat for question in asked] == [1, 2, 3]
    player.move()
    player.do("undo")
    player.move()
    assert sum(question.arguments[0].is_passing for question in asked) == 3


def test_a_casual_match_starts_no_worker(app, asked):
    player = Player(app, "hearts")
    player.do("start")
    player.move()
    assert asked == []


def test_a_hint_is_never_for_a_position_that_has_changed(app, monkeypatch):
    player = Player(app, "spades")
    player.do("start", deal="Friday")
    other_tab = Player(app, "spades", player.cookie)

    def bid_meanwhile(deadline, answer):
        if other_tab.page.soup.select("#bid-3"):
            other_tab.do("bid:3")
        return answer.result(60)

    monkeypatch.setattr(service, "answer_by", bid_meanwhile)
    assert player.do("hint").status.startswith("Hint: play the ")


def test_a_crowded_server_answers_in_time_and_the_page_goes_on_waiting(app, monkeypatch, clock):
    player, thinker = Player(app, "spades"), app.extensions["service"].thinker
    player.do("start", deal="Friday", level="expert")
    with monkeypatch.context() as crowded:
        crowded.setattr(service, "PATIENCE", 0.5)
        crowded.setattr(thinker, "ask", lambda question: Future())
        assert player.send("hint").status.startswith("The server is too busy")
        assert player.do("bid:3").status == "You bid 3."
        clock(5)
        assert not player.wait()
    assert "East bid" in player.do("continue").status


def test_starting_over_leaves_nothing_to_undo(app):
    player = Player(app, "spades")
    player.do("start")
    player.do("bid:3")
    assert player.do("start").values("#undo", "aria-disabled") == ["true"]
    assert player.send("undo").status == "There is nothing to undo."


def test_the_computer_waits_for_its_pause_and_longer_after_a_trick(app, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)
    monkeypatch.setattr(service, "_POLL", 9)
    player = Player(app, "spades")
    player.do("start", deal="Friday")
    player.do("bid:3")

    def pause():
        form = {"op": "wait", "stamp": player.page.values("#live", "data-stamp")[0]}
        return player.client.post(player.action, data=form).headers["Ask-Again-In"]

    player.do("play:2H", paced="1")
    assert pause() == "0.75"
    for _ in range(3):
        player.do("step")
    assert pause() == "1.50"
    player.do("pace:fast")
    assert pause() == "0.60"


def test_at_instant_speed_a_wait_brings_every_reply(app):
    player = Player(app, "spades")
    for op in ("start", "pace:instant"):
        player.do(op)
    player.do("bid:3", paced="1")
    assert player.wait()
    assert player.page.status.count(" bid ") == 3


def test_the_pause_begins_when_the_person_goes_on_from_a_result(app, database, monkeypatch):
    player = Player(app, "spades")
    player.do("start", deal="Friday")
    play([player], until=shows(player, "#next"))
    assert player.do("continue").soup.select("#live") == []
    assert database.game(player).view(0).bids == (None,) * 4
    later = time.time() + 100
    monkeypatch.setattr(time, "time", lambda: later)
    player.do("next", paced="1")
    assert not player.wait()
