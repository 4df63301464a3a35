"""Positions, each with the moves that a good player would accept. Seat 0 is to move."""

from itertools import islice
from random import Random

import pytest

from cardcore import Suit
from cardcore.bots import evaluate, hint
from cardcore.bots.engine.search import QUICK
from cardcore.bots.hearts.expert import weigh
from cardcore.games import Hearts
from tests.bots.helpers import MOON_HAND, SIX_WINNERS, any_of, choices, hearts
from tests.games.helpers import card, random_play

POSITIONS = {
    "drops the queen under the ace": (
        hearts("3C 4C 9C 2D 7D 9D 4S 9S QS 3H 6H 8H JH", 1, "2C 5C AC 9C  AS"),
        "QS",
    ),
    "discards the queen": (
        hearts("3C 2D 7D 9D KD 4S 9S QS 2H 3H 6H 8H JH", 1, "2C 5C AC 3C  6C"),
        "QS",
    ),
    "does not put the ace on a spade lead with the queen to come": (
        hearts("3C 4C 9C 2D 7D 9D 4S 9S AS 3H 6H 8H JH", 1, "2C 5C AC 9C  TS"),
        "4S 9S",
    ),
    "ducks a trick that holds the queen": (
        hearts("3C 4C 9C 2D 7D 9D 4S 9S AS 3H 6H 8H JH", 1, "2C AC 5C 9C  KS QS"),
        "4S 9S",
    ),
    "sheds the ace of spades when last to a clean trick": (
        hearts("3C 4C 9C 2D 7D 9D 4S AS 2H 3H 6H 8H JH", 3, "2C 9C AC 5C  5S 8S JS"),
        "AS",
    ),
    "takes hearts to stop the moon": (
        hearts(
            MOON_HAND,
            2,
            f"{SIX_WINNERS}  AH 3H 5H 6H  QH",
        ),
        "KH",
    ),
    "keeps its stopper from a shooter": (
        hearts(
            MOON_HAND,
            2,
            f"{SIX_WINNERS}  QC",
        ),
        "5S 6S 8D 9D 3H 4H",
    ),
    "takes the points with a hand of winners": (
        hearts(
            "AC KC QC AD KD AS KS 2S AH KH QH JH TH",
            1,
            "2C 3C 4C AC  KC 5C 6C 7C  AD 2D 3D 4D  2S 5S 3S 4S  6S QS 7S",
        ),
        "AS KS",
    ),
    "wins the jack of diamonds when it counts": (
        hearts(
            "3C 4C 9C 2D 7D AD 4S 9S 2S 3H 6H 8H 2H", 1, "2C AC 5C 9C  4D JD", jack_of_diamonds=True
        ),
        "AD",
    ),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_position(name):
    view, accepted = POSITIONS[name]
    assert choices(view) <= any_of(accepted)


def passed(hand, **rules):
    return {card.code for card in hint(hearts(hand, passing=True, **rules), Random(0)).moves}


def test_passes_an_unguarded_queen_and_king():
    assert passed("3C 4C 8C 9C 2D 5D 7D 9D QS KS 2H 5H 8H") >= any_of("QS KS")


def test_passes_its_losers_to_shoot_the_moon():
    assert passed("AC KC 3C 4D AS KS QS AH KH QH JH TH 9H") >= any_of("3C 4D")


def test_keeps_a_guarded_jack_of_diamonds_when_it_counts():
    assert "JD" not in passed("3C 4C KC 2D JD QD KD AD 2S 3S 2H 5H KH", jack_of_diamonds=True)


def test_of_two_cards_that_cost_the_same_it_throws_the_queen():
    positions = 0
    for seed in range(150):
        for game in islice(random_play(Hearts(seed), seed), 56, 60):
            view = game.view(game.turn)
            is_discard = view.trick and view.trick[0].card.suit is not Suit.SPADES
            if is_discard and card("QS") in view.legal_moves and len(view.legal_moves) == 2:
                costs = evaluate(view, Random(0))
                if not any(costs.values()):
                    positions += 1
                    assert choices(view) == {"QS"}
    assert positions


# Seat 0 is out of clubs and plays last to a trick that seat 1 will take.
HOLDS_THE_QUEEN = "3C 2D 3D 4D 2S 3S 4S 5S 6S QS 2H 3H 4H"
SEAT_1_WINS = "2C 3C AC 5C  KC 6C 7C"


@pytest.mark.parametrize(
    ("scores", "throws_the_queen"),
    [
        pytest.param((50, 10, 60, 60), True, id="at the leader"),
        pytest.param((50, 60, 10, 60), False, id="not at another, while the leader may come"),
        pytest.param((30, 90, 20, 40), False, id="not to end a match that it is losing"),
        pytest.param((10, 90, 50, 40), True, id="to end a match that it is winning"),
    ],
)
def test_the_scores_decide_who_gets_the_queen(scores, throws_the_queen):
    view = hearts(HOLDS_THE_QUEEN, 3, SEAT_1_WINS, scores=scores)
    assert {move == "QS" for move in choices(view)} == {throws_the_queen}


@pytest.mark.parametrize(("own_score", "drops_her"), [(10, True), (60, False)])
def test_it_drops_the_queen_under_the_ace_only_to_end_a_match_that_it_wins(own_score, drops_her):
    view = hearts(HOLDS_THE_QUEEN, 3, "2C 3C AC 5C  AS 7S 8S", scores=(own_score, 90, 30, 40))
    assert {move == "QS" for move in choices(view)} == {drops_her}


def test_it_does_not_end_the_match_with_a_moon_that_leaves_it_behind():
    hand, plays = "AC KC QC AD KD QD AS KS AH KH QH JH 9H", "2C 3C 4C AC"
    views = [
        hearts(hand, 1, plays, scores=(70, 80, 20, 30), moon_subtracts=on) for on in (False, True)
    ]
    ends_it, plays_on = (weigh(view, Random(0), QUICK, ()).best.shoots for view in views)
    assert (ends_it, plays_on) == (False, True)


def test_it_sheds_the_highest_of_equal_cards():
    view = hearts("3C 2D 3D 4D 5D 6D 7D 2S 3S 4S QH KH AH", 3, SEAT_1_WINS)
    assert choices(view) == {"AH"}
