"""What a move costs, and what is called a mistake."""

from itertools import islice
from random import Random

import pytest

from cardcore.bots import evaluate
from cardcore.bots.engine.search import Gap
from cardcore.bots.judging import decisions, judge
from cardcore.games import Blind, GoFish, Hearts, Spades
from cardcore.games.replay import replay_deal
from tests.bots.helpers import hearts, spades
from tests.games.helpers import card, cards, finish_deal, random_play

# Seat 0 plays last to a trick that holds the queen.
QUEEN_ON_SHOW = hearts("3C 4C 9C 2D 7D 9D 4S 5S AS 3H 6H 8H JH", 3, "2C 9C AC 5C  KS QS 2S")
PASS = hearts("3C 4C 8C 9C 2D 5D 7D 9D QS KS 2H 5H 8H", passing=True)


def judged(view, text):
    return judge(view, tuple(cards(text)), Random(0))


@pytest.mark.parametrize("game", [Hearts(3), Spades(3, blind_nil=True)], ids=["hearts", "spades"])
def test_every_legal_move_has_a_cost_and_the_best_costs_nothing(game):
    for position in islice(random_play(game, 1), 1, 60, 7):
        view = position.view(position.turn)
        costs = evaluate(view, Random(0))
        assert tuple(costs) == view.legal_moves
        assert min(costs.values()) == 0


def test_taking_the_queen_costs_about_thirteen_points():
    costs = evaluate(QUEEN_ON_SHOW, Random(0))
    assert costs[card("4S")] == costs[card("5S")] == 0
    assert 7 < costs[card("AS")] < 15


def test_breaking_a_safe_nil_costs_about_twice_its_bonus():
    view = spades("3C 4C KC 2D 3D 4D 6D 2H 3H 4H 5H 2S 3S", 1, "4 4 3 0", "TC 2C 5C")
    assert 130 < evaluate(view, Random(0))[card("KC")] < 230


def test_a_bid_costs_more_the_further_it_is_from_the_hand():
    costs = evaluate(spades("AC KC 4C AD 5D 3H 7H 8H 9H AS 8S 5S 2S"), Random(0))
    assert min(costs[3], costs[4], costs[5]) == 0 < costs[7] < costs[10] < costs[13]


def test_a_blind_nil_is_costly_when_the_match_is_level():
    costs = evaluate(Spades(1, blind_nil=True).view(0), Random(0))
    assert costs[Blind.LOOK] == 0 < 50 < costs[Blind.NIL]


def test_the_cards_of_the_best_pass_cost_nothing():
    costs = evaluate(PASS, Random(0))
    assert (
        sorted(costs.values())[:3] == [0, 0, 0] == [costs[c] for c in judged(PASS, "2D 3C 2H").best]
    )


def test_a_mistake_is_explained_against_the_card_that_was_played():
    best, reason, cost, is_equal, is_mistake = judged(QUEEN_ON_SHOW, "AS")
    assert (best, is_equal, is_mistake) == ((card("5S"),), False, True)
    assert cost > 7
    assert (
        reason
        == "In trials you take the queen in 0% of deals, against 100% with the ace of spades."
    )


@pytest.mark.parametrize("code", ["4S", "5S"])
def test_equal_cards_are_called_equal(code):
    assert judged(QUEEN_ON_SHOW, code)[2:] == (0, True, False)


def test_a_pass_is_judged_whole_and_in_any_order():
    poor = judged(PASS, "2D 3C 2H")
    assert poor.is_mistake
    assert set(cards("QS KS")) < set(poor.best)
    assert not judge(PASS, poor.best[::-1], Random(1)).is_mistake


def test_a_gap_is_a_mean_and_its_standard_error_over_the_deals_in_common():
    assert Gap.between([5, 1, 5, 1, 99], [0, 0, 0, 0]) == (3, 1)


@pytest.mark.parametrize(
    ("view", "text"),
    [(QUEEN_ON_SHOW, "2D"), (QUEEN_ON_SHOW, "4S 5S"), (PASS, "QS"), (PASS, "QS QS KS")],
)
def test_only_a_legal_decision_is_judged(view, text):
    with pytest.raises(ValueError, match="could not have been made"):
        judged(view, text)


def test_there_must_be_a_move_to_make_in_hearts_or_spades():
    with pytest.raises(ValueError, match="not your turn"):
        evaluate(Hearts(1).view(1), Random(0))
    with pytest.raises(TypeError, match="GoFishView"):
        evaluate(GoFish(1).view(0), Random(0))


def test_a_seats_decisions_are_its_pass_and_its_unforced_cards():
    replay = replay_deal(finish_deal(Hearts(1)), 1)
    first, *rest = decisions(replay, 2)
    assert (first.step, first.moves) == (6, tuple(step.move for step in replay.steps[6:9]))
    assert [(choice.view, choice.moves) for choice in rest] == [
        (game.view(2), (move,))
        for game, move in replay.steps[12:]
        if game.turn == 2 and len(game.legal_moves()) > 1
    ]


@pytest.mark.parametrize("game", [Hearts(5), Spades(5)], ids=["hearts", "spades"])
def test_a_worse_card_is_compared_with_the_experts_and_with_no_third(game):
    compared = 0
    for position in islice(random_play(game, 1), 14, 44, 6):
        view = position.view(position.turn)
        for chosen in view.legal_moves[:3]:
            judgement = judge(view, (chosen,), Random(0))
            if judgement.cost and ", against " in judgement.reason:
                assert judgement.reason.endswith(f" with the {chosen.name}.")
                compared += 1
    assert compared
