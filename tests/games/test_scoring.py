import pytest

from cardcore.games import HeartsAccount, SpadesRules
from cardcore.games.hearts import hearts_winners, score_hearts
from cardcore.games.spades import score_spades, spades_winners

USUAL = SpadesRules()


def result(*deal, **rules):
    team = score_spades(SpadesRules(**rules), *deal)
    return team.points, team.bags_carried, team.penalty


@pytest.mark.parametrize(
    ("hearts", "queen", "jack", "scores"),
    [
        ((0, 6, 7, 0), 0, None, (13, 6, 7, 0)),
        ((12, 1, 0, 0), 0, None, (25, 1, 0, 0)),
        ((13, 0, 0, 0), 1, None, (13, 13, 0, 0)),
        ((13, 0, 0, 0), 0, None, (0, 26, 26, 26)),
        ((0, 6, 7, 0), 0, 3, (13, 6, 7, -10)),
        ((13, 0, 0, 0), 0, 0, (-10, 26, 26, 26)),
        ((13, 0, 0, 0), 0, 2, (0, 26, 16, 26)),
    ],
)
def test_hearts_scores(hearts, queen, jack, scores):
    assert score_hearts(HeartsAccount(hearts, queen, jack)) == scores


def test_a_moon_may_subtract_by_house_rule():
    moon, no_moon = HeartsAccount((0, 13, 0, 0), 1, 2), HeartsAccount((1, 12, 0, 0), 1, None)
    assert score_hearts(moon, moon_subtracts=True) == (0, -26, -10, 0)
    assert score_hearts(no_moon, moon_subtracts=True) == (1, 25, 0, 0)


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((99, 20, 30, 40), ()),
        ((100, 30, 20, 40), (2,)),
        ((100, 20, 20, 40), ()),
        ((120, 101, 100, 130), (2,)),
    ],
)
def test_who_wins_hearts(scores, winners):
    assert hearts_winners(scores, 100) == winners


@pytest.mark.parametrize(("tricks", "total", "bags"), [(7, 389, 9), (8, 290, 0), (9, 291, 1)])
def test_337_with_seven_bags_and_a_bid_of_five(tricks, total, bags):
    score = score_spades(USUAL, (3, 2), (4, tricks - 4), bags=7)
    assert (337 + score.points, score.bags_carried, score.penalty < 0) == (total, bags, tricks > 7)


@pytest.mark.parametrize(
    ("bids", "tricks", "points", "bags"),
    [
        pytest.param((3, 2), (0, 5), 50, 0, id="partners pool their tricks"),
        pytest.param((3, 2), (2, 2), -50, 0, id="set"),
        pytest.param((0, 4), (0, 4), 140, 0, id="nil made"),
        pytest.param((0, 4), (0, 3), 60, 0, id="nil made, partner set"),
        pytest.param((0, 4), (1, 3), -139, 1, id="a failed nil does not help"),
        pytest.param((0, 4), (2, 5), -57, 3, id="nil failed, partner over"),
        pytest.param((0, 0), (0, 0), 200, 0, id="two nils made"),
        pytest.param((0, 0), (0, 2), 2, 2, id="one of two nils made"),
    ],
)
def test_spades_scores(bids, tricks, points, bags):
    assert result(bids, tricks) == (points, bags, 0)


def test_a_failed_nil_may_help_by_house_rule():
    assert result((0, 4), (1, 3), failed_nil_helps=True) == (-60, 0, 0)


def test_twenty_bags_cost_two_hundred():
    assert result((1, 1), (7, 6), 9) == (-169, 0, -200)


def test_bags_may_go_unpunished_by_house_rule():
    assert result((1, 1), (7, 6), no_bag_penalty=True) == (31, 0, 0)


@pytest.mark.parametrize(("won", "nils"), [((0, 0), (200, 100)), ((1, 0), (-200, 100))])
def test_a_blind_nil_counts_double(won, nils):
    assert score_spades(USUAL, (0, 0), won, blind=(True, False)).nils == nils


def test_an_account_names_each_part_of_the_score():
    team = score_spades(USUAL, (0, 1), (2, 3), bags=7)
    assert (team.bid, team.tricks, team.bags_carried) == (1, 3, 1)
    assert (team.contract, team.nils, team.bags, team.penalty) == (10, (-100, 0), 4, -100)
    assert team.points == -186


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((499, 100), ()),
        ((500, 100), (0, 2)),
        ((510, 520), (1, 3)),
        ((510, 510), ()),
        ((-199, 0), ()),
        ((-200, 0), (1, 3)),
        ((-210, -250), (0, 2)),
        ((-200, -200), ()),
    ],
)
def test_who_wins_spades(scores, winners):
    assert spades_winners(scores * 2, 500) == winners
