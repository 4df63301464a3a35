import json
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest

from cardcore.games import GAMES, Hearts, Spades
from tests.games.helpers import random_play

DAMAGED = (ValueError, KeyError, TypeError)
# Matches as version 1 stored them. They must open for ever: add to this file, never edit it.
STORED = json.loads(Path(__file__).with_name("snapshots.json").read_text(encoding="utf-8"))


def after(name, moves):
    return next(islice(random_play(GAMES[name]("Friday")), moves, None)).snapshot()


@pytest.mark.parametrize("snapshot", STORED, ids=lambda snapshot: snapshot["game"])
def test_a_stored_match_opens_as_its_moves_would_leave_it(snapshot):
    game = GAMES[snapshot["game"]].restore(snapshot)
    replay = type(game)(game.seed, **vars(game.rules))
    for move in game.moves:
        replay.play(move)
    assert game.view(0) == replay.view(0)
    assert game.snapshot() == replay.snapshot()
    assert snapshot.keys() - {"rules"} <= {
        k for k, v in snapshot.items() if game.snapshot()[k] == v
    }
    assert snapshot["rules"].items() <= vars(game.rules).items()


def test_restoring_does_not_replay():
    snapshot = after("hearts", 30)
    assert Hearts.restore(snapshot | {"moves": ""}).view(0) == Hearts.restore(snapshot).view(0)


def test_another_game_or_version_is_refused():
    with pytest.raises(ValueError, match="not a version 1 snapshot of spades"):
        Spades.restore(Hearts().snapshot())
    with pytest.raises(ValueError, match="not a version 1 snapshot of hearts"):
        Hearts.restore(Hearts().snapshot() | {"version": 2})


@pytest.mark.parametrize("name", GAMES)
def test_every_field_is_needed_but_those_that_have_a_default(name):
    snapshot = after(name, 30)
    for key in (key for key in snapshot if not hasattr(GAMES[name], f"_{key}")):
        with pytest.raises(KeyError):
            GAMES[name].restore({k: v for k, v in snapshot.items() if k != key})


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("extra", ["", "XX", "AS AS"])
def test_no_card_may_be_missing_unknown_or_there_twice(name, extra):
    snapshot = after(name, 5)
    snapshot["hands"][1] = f"{snapshot['hands'][1][3:]} {extra}"
    with pytest.raises(DAMAGED):
        GAMES[name].restore(snapshot)


@pytest.mark.parametrize(
    ("name", "moves", "damage"),
    [
        ("hearts", 4, {"turn": 4}),
        ("hearts", 4, {"turn": 0}),
        ("hearts", 14, {"winners": [0]}),
        ("hearts", 70, {"last_deal": {"points": [26, 0, 0, 0], "shooter": 4}}),
        ("hearts", 70, {"deal_scores": [[1, 2, 3]]}),
        ("hearts", 70, {"ledger": "1,2,3,4,0,0"}),
        ("hearts", 70, {"ledger": "13,0,0,0,4,0"}),
        ("spades", 60, {"ledger": "3,3,3,3,4,3,3,3"}),
        ("spades", 1, {"blind": [False, True, False, False]}),
        ("spades", 1, {"turn": 0}),
        ("spades", 5, {"turn": 3}),
        ("spades", 5, {"bids": [3, None, 3, 3]}),
        ("spades", 5, {"bids": [3, 14, 3, 3]}),
        ("spades", 5, {"bags": [0, 10]}),
        ("spades", 9, {"last_trick": "0:2C"}),
        ("gofish", 5, {"turn": -1}),
        ("gofish", 5, {"winners": [3]}),
        ("gofish", 5, {"winners": [0]}),
        ("gofish", 5, {"history": "3:skipped"}),
        ("gofish", 5, {"history": "0:danced"}),
    ],
)
def test_an_impossible_position_is_refused(name, moves, damage):
    with pytest.raises(DAMAGED):
        GAMES[name].restore(after(name, moves) | damage)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("moves", [2, 12, 45, 90])
def test_junk_in_any_field_is_refused_or_leaves_a_match_that_can_be_finished(name, moves):
    snapshot = after(name, min(moves, 45) if name == "gofish" else moves)
    for key in snapshot:
        for junk in (None, True, -1, 2, 1.5, "", "?", [], [None], [[]], [""] * 4, {}, {"x": 1}):
            game = None
            with suppress(*DAMAGED):
                game = GAMES[name].restore(snapshot | {key: junk})
            for _ in islice(random_play(game), 70) if game else ():
                assert game.view(game.turn).legal_moves
