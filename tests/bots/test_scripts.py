"""The measuring of the opponents, and the tuner, at a small size."""

from random import Random

from cardcore.games import Spades
from scripts.opponents.__main__ import report
from scripts.opponents.matches import Round, hearts_round, match_round
from scripts.tune import Tuner
from scripts.tune_drills import DRILLS


def test_the_report_gives_means_with_standard_errors():
    rounds = [
        Round(16, {"lead": lead}, {"expert, a move": [0.010, 0.030]}) for lead in (2.0, 4.0, 9.0)
    ]
    assert report("gin-simple", rounds).splitlines() == [
        "gin-simple: expert, simple; 3 rounds, 48 deals",
        "  lead: 5.00 ± 2.08",
        "  expert, a move, CPU ms: mean 20.00, 95% within 30.00, longest 30.00",
    ]


def test_a_round_depends_only_on_its_seed():
    lineup = ["casual", "random", "random", "random"]
    assert hearts_round(lineup, "a").figures == hearts_round(lineup, "a").figures
    assert hearts_round(lineup, "a").figures != hearts_round(lineup, "b").figures


def test_wins_are_counted_for_the_first_player_from_both_sides():
    won, lost = (
        match_round(Spades, pair * 2, "a") for pair in (["casual", "random"], ["random", "casual"])
    )
    assert (won.figures["% of matches won"], lost.figures["% of matches won"]) == (100, 0)
    assert won.figures["lead a deal"] > 0 > lost.figures["lead a deal"]


def test_the_tuner_drops_a_harmful_rule_and_keeps_a_useful_one():
    rules = ["highest: queen_of_spades, winner", "highest: not winner"]
    playbook = {"careless": ["highest: whim", "highest:"], "following": rules, "not following": []}
    tuner = Tuner(DRILLS["hearts"], playbook, Random(0))
    tuner.simplify()
    assert tuner.text["following"] == ["highest: not winner"]
