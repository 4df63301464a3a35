"""Means, errors, forfeits and noise."""

from random import Random

import pytest

from cardcore.cardbot.tournament.playing import OUT, Forfeit, Result
from cardcore.cardbot.tournament.ranking import rank, real_gaps
from cardcore.cardbot.tournament.report import _runs
from cardcore.cardbot.tournament.schedule import Table
from cardcore.cardbot.tournament.worst import _file_names, worst_deals


def results(*deals):
    """Each deal is the points by seat of two tables: with bot 0 in seat 0, and with bot 1."""
    return [
        Result(Table(deal, n + 1), (n, 1 - n), "", points, {})
        for deal, tables in enumerate(deals, 1)
        for n, points in enumerate(tables)
    ]


PLAYED = results([(2, 10), (4, 2)], [(6, 0), (8, 2)], [(9, 1), (1, 9)])


def test_a_deal_is_one_sample_of_the_mean_of_a_bots_seats():
    first, second = rank(PLAYED, wants_points=True)
    assert (first.bot, first.mean, first.error) == (0, 5, pytest.approx(2.0817, abs=1e-4))
    assert (second.mean, second.level_with) == (4, [0])
    assert [each.bot for each in rank(PLAYED, wants_points=False)] == [1, 0]


@pytest.mark.parametrize(("wants_points", "score"), [(True, -1), (False, 11)])
def test_a_forfeit_is_worse_than_any_result_and_leaves_the_others_alone(wants_points, score):
    forfeited = [PLAYED[0]._replace(forfeits={0: Forfeit(OUT, 0)}), *PLAYED[1:]]
    means = {each.bot: each.mean for each in rank(forfeited, wants_points=wants_points)}
    assert means == {0: pytest.approx(5 + (score - 2) / 6), 1: 4}


def test_gaps_are_paired_so_that_the_luck_of_the_cards_drops_out():
    rng = Random(0)
    cards = [rng.gauss(0, 100) for _ in range(40)]
    samples = {bot: [each + bot + rng.gauss(0, 0.5) for each in cards] for bot in range(3)}
    assert len(real_gaps(samples)) == 3


@pytest.mark.parametrize(("bots", "deals"), [(2, 4), (2, 50), (10, 50)])
def test_equals_are_parted_in_no_more_than_about_one_ranking_in_twenty(bots, deals):
    rng = Random(0)
    tries = ({bot: rng.choices([0, 0, 1, 13], k=deals) for bot in range(bots)} for _ in range(400))
    assert sum(bool(real_gaps(samples)) for samples in tries) <= 28


def test_a_few_deals_prove_nothing():
    assert [bool(real_gaps({0: [9] * n, 1: [0] * n})) for n in (1, 5, 6)] == [False, False, True]


def test_the_worst_deal_is_judged_against_the_others_with_those_cards():
    worst = worst_deals(PLAYED, wants_points=True)
    assert (worst[0].result.table, worst[0].seat, worst[0].others) == (Table(1, 1), 0, 4)


def test_a_rivals_moon_is_not_the_worst_deal():
    tables = [(1, (26, 0, 26, 26)), (1, (0, 9, 9, 8)), (2, (22, 2, 1, 1)), (2, (2, 8, 8, 8))]
    played = [
        Result(Table(deal, n % 2 + 1), (n % 2, 2, 2, 2), "", points, {})
        for n, (deal, points) in enumerate(tables)
    ]
    assert worst_deals(played, wants_points=False)[0].result.table.deal == 2


def test_places_are_written_in_runs():
    assert _runs([1, 2, 3, 5, 7, 8]) == "1-3, 5, 7-8"


def test_every_bot_gets_a_page_of_its_own():
    names = ["a/Zoë.py", "ann/bot.py", "bob/Bot.py", "x/ann/bot.py", "casual", "casual (2)", "!.py"]
    stems = ["zoë", "ann-bot", "bob-bot", "ann-bot-2", "casual", "casual-2", "bot"]
    assert _file_names(names) == [f"{stem}.html" for stem in stems]
