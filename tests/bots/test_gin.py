"""The opponents and the coach at Gin Rummy."""

import re
from random import Random

import pytest

from cardcore.bots import LEVELS, choose_move, evaluate, hint
from cardcore.bots.judging import judge
from cardcore.bots.levels import coach
from cardcore.games import GinRummy, write_move
from cardcore.snapshots import write_cards
from scripts.opponents.matches import deal_round
from tests.games.gin import gin
from tests.games.helpers import card, random_move

TWO_MELDS = "5H 6H 7H 9C 9S 9H AS 4D"
OTHER = "2D 3D 5S 7C 8S 2C TH JC QC 4H"
# The opponent took the jack and the queen of clubs, and passed the queen of diamonds.
SEEN = {"taken": ["", "JC QC"], "known": ["", "JC QC"], "declined": ["", "QD"]}
RISKS = {"Safe": [0], "Fairly safe": range(21), "No clue": range(20, 31), "Risky": range(30, 101)}


def chosen(game, level="expert"):
    return write_move(choose_move(game.view(0), Random(0), level))


def early_knock():
    return gin("AC AD AS 3H 4H 5H TC TS TH 5C 9C", "2D 4C 4S 5D 5S 6C 6S 6H 8C 9D", stock_size=24)


def kings():
    return gin(f"{TWO_MELDS} 6C KC KD", OTHER, up="QD 8D", changes=SEEN)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("upcard", "move"), [("8H", "upcard"), ("9D", "upcard"), ("TS", "stock")])
def test_an_upcard_is_taken_if_it_melds(level, upcard, move):
    assert chosen(gin(f"{TWO_MELDS} QS KD", OTHER, up=upcard), level) == move


@pytest.mark.parametrize("level", LEVELS)
def test_gin_is_never_passed_up(level):
    assert chosen(gin("5H 6H 7H 9C 9S 9H AS 2S 3S 4S KH"), level) == "knock-KH"


def test_the_expert_knocks_in_the_last_turn_and_when_that_wins_the_match():
    hand = "5H 6H 7H 9C 9S 9H AS 2S 3S AD KH"
    assert chosen(gin(hand, stock_size=2)) == chosen(gin(hand, target=1)) == "knock-KH"


def test_the_expert_keeps_a_pair_early_and_not_once_its_other_cards_have_gone():
    hand = f"{TWO_MELDS} TC KC KD"
    other = "2D 3D 5S 7C 8S 2C TH 3C 4S 4H"
    assert chosen(gin(hand, other)) == "TC"
    assert chosen(gin(hand, other, up="KH KS JD")) in ("KC", "KD")


def test_the_expert_does_not_feed_a_run_and_says_why():
    game = gin(f"{TWO_MELDS} 3C 8D KC", OTHER, changes=SEEN)
    verdict = judge(game.view(0), (card("KC"),), Random(0))
    assert verdict.best == (card("8D"),)
    assert verdict.reason.endswith("is riskier, since your opponent took the jack of clubs.")


def test_breaking_a_meld_and_missing_gin_are_mistakes():
    verdict = judge(kings().view(0), (card("6H"),), Random(0))
    assert (verdict.is_mistake, verdict.reason) == (True, "It keeps your run of hearts whole.")
    view = gin("5H 6H 7H 9C 9S 9H AS 2S 3S 4S KH").view(0)
    assert evaluate(view, Random(0))[card("6H")] > 10


def test_the_coach_tells_a_risky_discard_from_a_safer_one():
    coaching = coach(kings().view(0), Random(0))
    rows = {option.moves[0].code: option for option in coaching.options}
    assert rows["KC"].remark == "Risky. They took the jack of clubs and queen of clubs."
    assert rows["KC"].figures == ("21", "100%")
    assert rows["KD"].remark == "Fairly safe. They passed the queen of diamonds."


def test_the_coach_sets_a_knock_apart_and_never_commends_breaking_a_meld():
    coaching = coach(early_knock().view(0), Random(0))
    rows = {write_move(option.moves[0]): option for option in coaching.options}
    assert (rows["knock-9C"].figures[0], rows["knock-9C"].remark) == ("5", "Knock with it.")
    assert rows["9C"].figures[0] == "5"
    assert rows["AS"].remark == "It breaks up your set of aces."
    assert not coach(gin("5H 6H 7H 9C 9S 9H AS 2S 3S 4S KH").view(0), Random(0)).cards


def test_a_verdict_against_an_early_knock_owns_that_it_is_the_surer_win():
    game = early_knock()
    view = game.view(0)
    verdict = judge(view, (game.read_move("knock-9C"),), Random(0))
    assert game.words.advice(view, *verdict.best) == "discard the nine of clubs without knocking"
    shares = re.match(r"A knock is surer, winning (\d+)% of deals to (\d+)%, but", verdict.reason)
    assert int(shares[1]) > int(shares[2])


def test_the_coach_names_the_cards_that_would_improve_a_hand_and_those_that_have_gone():
    coaching = coach(gin(f"{TWO_MELDS} KC KD", OTHER, up="KH 8H").view(0), Random(0))
    assert [(write_cards(o.cards), *o.figures, o.remark) for o in coaching.options] == [
        ("KS", "1", "A set of kings."),
        ("4H", "15", "A run of hearts."),
        ("9D", "15", "A set of nines."),
        ("8H", "15", "The upcard: a run of hearts."),
    ]
    assert coaching.note.endswith("Do not wait for the king of hearts, which you have seen go.")


@pytest.mark.parametrize("seed", range(4))
def test_every_position_of_a_deal_has_a_hint_and_a_coach(seed):
    game, rng = GinRummy(seed, oklahoma=seed % 2 == 1), Random(seed)
    while not game.deal_scores:
        view = game.view(game.turn)
        assert re.fullmatch(r"[A-Z][^.]{10,120}\.", hint(view, rng).reason)
        coaching = coach(view, rng)
        assert all(len(option.figures) == len(coaching.columns) for option in coaching.options)
        for _, figures, remark, _ in coaching.options:
            if grade := re.match(r"Safe|Fairly safe|Risky|No clue", remark):
                assert int(figures[1].rstrip("%")) in RISKS[grade[0]]
        game.play(random_move(game, rng))


@pytest.mark.slow
@pytest.mark.parametrize("lineup", [("expert", "casual"), ("casual", "random")], ids=str)
def test_each_level_is_ahead_of_the_one_below(lineup):
    rounds = (deal_round(GinRummy, lineup, str(seed)) for seed in range(40))
    assert sum(each.figures["lead a deal"] for each in rounds) > 0
