import os
import pickle
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from cardcore.bots import LEVELS, choose_move, hint
from cardcore.bots.levels import decide
from cardcore.games import GAMES, Hearts
from cardcore.games.moves import write_move
from tests.games.helpers import random_play

TABLES = [
    (
        "hearts",
        {
            "target": 1,
            "queen_breaks_hearts": True,
            "jack_of_diamonds": True,
            "moon_subtracts": True,
        },
    ),
    ("spades", {"target": 1, "failed_nil_helps": True}),
    ("spades", {"target": 1, "blind_nil": True, "no_bag_penalty": True}),
    ("gofish", {"players": 2}),
    ("gofish", {"players": 5}),
]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "rules"), TABLES, ids=str)
def test_a_table_of_opponents_finishes_a_deal(name, rules, level):
    game, rng = GAMES[name](5, **rules), Random(0)
    while not game.deal_scores:
        game.play(choose_move(game.view(game.turn), rng, level))


def first_moves():
    """The experts' choices early in each game, on one line."""
    positions = (game for new in GAMES.values() for game in islice(random_play(new(1)), 0, 24, 3))
    moves = (choose_move(game.view(game.turn), Random(7), "expert") for game in positions)
    return " ".join(map(write_move, moves))


def test_the_same_view_and_seed_give_the_same_move_in_another_process():
    command = [sys.executable, "-c", "from tests.bots.test_levels import *; print(first_moves())"]
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], env=environment)
    assert output.decode().strip() == first_moves()


def test_an_unknown_level():
    with pytest.raises(ValueError, match=r"There is no level “master”\. Choose casual or expert\."):
        choose_move(Hearts(1).view(0), Random(0), "master")


@pytest.mark.parametrize("ask", [hint, lambda view, rng: choose_move(view, rng, "casual")])
def test_a_seat_with_no_move(ask):
    game = Hearts(1, target=1)
    with pytest.raises(ValueError, match="It is not your turn"):
        ask(game.view(1), Random(0))
    for _ in random_play(game):
        pass
    with pytest.raises(ValueError, match="The match is over"):
        ask(game.view(game.turn), Random(0))


@pytest.mark.parametrize("name", GAMES)
def test_a_view_can_be_sent_to_another_process(name):
    for game in islice(random_play(GAMES[name](1)), 0, 90, 9):
        view = game.view_to_move(game.movers[-1])
        assert pickle.loads(pickle.dumps(view)) == view


@pytest.mark.parametrize("level", LEVELS)
def test_every_seat_can_decide_its_pass_before_any_is_played(level):
    game = Hearts(1)
    game.play(game.legal_moves()[0])
    passes = [decide(game.view_to_move(seat), Random(0), level) for seat in game.movers]
    assert list(map(len, passes)) == [2, 3, 3, 3]
    for card in sum(passes, ()):
        game.play(card)
    assert len(decide(game.view(game.turn), Random(0), level)) == 1
