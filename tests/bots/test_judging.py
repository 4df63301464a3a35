"""What a move costs, and what is called a mistake."""

import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from cardcore.bots import evaluate, hint
from cardcore.bots.engine.contrast import Contrast
from cardcore.bots.engine.search import THOROUGH, Gap
from cardcore.bots.engine.trial import Plan
from cardcore.bots.engine.worlds import anywhere
from cardcore.bots.hearts.expert import stakes, weigh
from cardcore.bots.judging import decisions, judge
from cardcore.games import Blind, Hearts, Spades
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
    best, reason, cost, is_equal, is_mistake, *_ = judged(QUEEN_ON_SHOW, "AS")
    assert (best, is_equal, is_mistake) == ((card("5S"),), False, True)
    assert cost > 7
    assert (
        reason == "In trials you take the queen in 0% of deals with the expert’s choice, "
        "against 100% with the ace of spades."
    )


@pytest.mark.parametrize("code", ["4S", "5S"])
def test_equal_cards_are_called_equal(code):
    assert judged(QUEEN_ON_SHOW, code)[2:] == (0, True, False, 0, 0, "", None)


def test_a_pass_is_judged_whole_and_in_any_order():
    poor = judged(PASS, "2D 3C 2H")
    assert poor.is_mistake
    assert set(cards("QS KS")) < set(poor.best)
    assert not judge(PASS, poor.best[::-1], Random(1)).is_mistake


@pytest.mark.parametrize("game", [Hearts(6), Spades(6)], ids=["hearts", "spades"])
def test_what_a_hint_gave_is_the_experts_choice(game):
    for seed, position in enumerate(islice(random_play(game, 2), 0, 52, 3)):
        view = position.view(position.turn)
        moves, _ = hint(view, Random(seed))
        judgement = judge(view, moves, Random(seed))
        assert (judgement.best, judgement.cost, judgement.is_mistake) == (moves, 0, False)


def test_points_are_those_of_the_score_sheet_and_the_match_is_told_apart():
    early = judged(QUEEN_ON_SHOW, "AS")
    late = judged(replace(QUEEN_ON_SHOW, scores=(88, 80, 80, 80)), "AS")
    assert (early.match, early.points) == ("", pytest.approx(early.cost, abs=1.5))
    assert late.cost - 5 > late.points == pytest.approx(early.points, abs=1)
    assert re.fullmatch(r"Your choice raised the risk of losing .* from \d+% to \d+%.", late.match)
    assert "take the queen" in late.reason


def test_a_match_that_only_a_tie_can_save_says_so():
    view = replace(A_HEART_LED, scores=(99, 95, 95, 99))
    [winning, losing] = stakes(view).chances
    assert all("tie for the lowest" in chance.wording for chance in (winning, losing))
    assert not any("tie" in chance.wording for chance in stakes(A_HEART_LED).chances)


def test_a_spades_bid_that_gives_up_the_match_says_so():
    hand = "AC KC 4C AD 5D 3H 7H 8H 9H AS KS 5S 2S"
    judgement = judge(spades(hand, 1, "3 3 3", scores=(420, 440)), (2,), Random(0))
    assert judgement.points < judgement.cost
    assert judgement.match.startswith("Your choice cut the chance of winning the match from about")


# Two seats have points, and seat 0 plays last to a trick that holds the king of hearts.
A_HEART_LED = hearts(
    "3C 4C 2D 7D 9D 4S 5S 6S 8S 9S TS 3H QH",
    3,
    "2C 3C AC 5C  3S KS QS 4S  6C 2H 4C KC  KH 7H 8H",
)


@pytest.mark.parametrize(
    ("view", "move", "reason"),
    [
        (A_HEART_LED, card("3H"), r"If you keep the \w+ of hearts, it later takes points in \d+%"),
        (spades("AC KC 4C AD 5D 3H 7H 8H 9H 9S 8S 5S 2S"), 0, r"your nil fails in \d+%"),
    ],
)
def test_a_reason_gives_a_cause_and_not_the_cost_again(view, move, reason):
    assert re.search(reason, judge(view, (move,), Random(0)).reason)


def test_a_contrast_counts_what_the_view_makes_certain():
    search = weigh(QUEEN_ON_SHOW, Random(0), THOROUGH, ())
    contrast = Contrast(QUEEN_ON_SHOW, search, Plan((card("AS"),)))
    wording = "In trials you win in {ours} of deals with {best}, against {theirs} with {other}."
    gap, sentence = contrast.this_trick(wording, lambda trick: trick.takers[0], -1)
    assert (gap, sentence) == (
        1,
        "In trials you win in 0% of deals with the expert’s choice, "
        "against 100% with the ace of spades.",
    )
    wording = "If you keep the {card}, it is played in {more} of trials."
    _, sentence = contrast.kept_card(wording, lambda trick: anywhere(trick.takers), 1)
    assert sentence.startswith("If you keep the ace of spades, it is played in 100% of trials")


def test_a_gap_is_a_mean_and_its_standard_error_over_the_deals_in_common():
    assert Gap.between([5, 1, 5, 1, 99], [0, 0, 0, 0]) == (3, 1)


@pytest.mark.parametrize(
    ("view", "text"),
    [(QUEEN_ON_SHOW, "2D"), (QUEEN_ON_SHOW, "4S 5S"), (PASS, "QS"), (PASS, "QS QS KS")],
)
def test_only_a_legal_decision_is_judged(view, text):
    with pytest.raises(ValueError, match="could not have been made"):
        judged(view, text)


def test_there_must_be_a_move_to_make():
    with pytest.raises(ValueError, match="not your turn"):
        evaluate(Hearts(1).view(1), Random(0))


def test_a_seats_decisions_are_its_pass_and_its_unforced_cards():
    replay = replay_deal(finish_deal(Hearts(1)), 1)
    first, *rest = decisions(replay, 2)
    assert (first.step, first.moves) == (6, tuple(step.move for step in replay.steps[6:9]))
    assert [(choice.view, choice.moves) for choice in rest] == [
        (game.view(2), (move,))
        for game, move, _ in replay.steps[12:]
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
                named = set(
                    re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", judgement.reason)
                )
                assert named - {judgement.best[0].name} == {chosen.name}
                compared += 1
    assert compared
