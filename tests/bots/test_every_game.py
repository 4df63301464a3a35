"""What every game's opponents do, whether they are its own or the default ones."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from cardcore.bots import LEVELS, choose_move, evaluate, hint
from cardcore.bots.default import worth
from cardcore.bots.judging import judge
from cardcore.bots.levels import decide
from tests.games.helpers import random_play
from tests.games.tables import EVERY_GAME, TABLES
from tests.toy.whist import Whist

DEFINED = [*EVERY_GAME][3:]  # the first three have suites of their own


@pytest.mark.parametrize("level", [LEVELS[0], pytest.param(LEVELS[1], marks=pytest.mark.slow)])
@pytest.mark.parametrize(("name", "rules"), [t for t in TABLES if t[0] in DEFINED], ids=str)
def test_a_table_of_them_finishes_a_deal(name, rules, level):
    game, rng = EVERY_GAME[name](5, **rules), Random(0)
    for _ in range(1000):
        game.play(choose_move(game.view(game.turn), rng, level))
        if game.deal_scores:
            break
    assert game.deal_scores


@pytest.mark.parametrize("name", DEFINED)
def test_a_hint_is_the_experts_move_with_a_reason_and_is_never_a_mistake(name):
    games = (game for game in random_play(EVERY_GAME[name](2)) if game.legal_moves()[1:])
    for game in islice(games, 0, 18, 3):
        view = game.view(game.turn)
        moves, reason = hint(view, Random(1))
        assert moves == decide(view, Random(1), "expert")
        assert (reason[0].isupper(), reason[-1]) == (True, ".")
        assert judge(view, moves, Random(1)).cost == 0
        costs = evaluate(view, Random(1))
        assert (set(costs), min(costs.values())) == (set(view.legal_moves), 0)


def test_the_default_expert_wins_a_trick_that_decides_the_deal():
    hands = ["AS 3S 2H 3H 4H", "KS 5H 6H 7H 8H", "2S 9H TH JH QH", "4S 5S 2C 3C 4C"]
    game = Whist.restore(Whist(0).snapshot() | {"hands": hands, "turn": 1})
    for code in ("KS", "2S", "4S"):
        game.play(game.read_move(code))
    view = game.view(0)
    assert choose_move(view, Random(0), "expert").code == "AS"
    assert judge(view, (game.read_move("3S"),), Random(0)).is_mistake


def test_even_the_default_casual_player_beats_a_random_one():
    def lead(seed):
        game, rng = Whist(seed // 2), Random(seed)
        while not game.deal_scores:
            view = game.view(game.turn)
            is_ours = (game.turn + seed) % 2 == 0
            game.play(choose_move(view, rng, "casual") if is_ours else rng.choice(view.legal_moves))
        return worth(game.view(seed % 2), game.deal_scores[0])

    assert fmean(map(lead, range(80))) > 0
