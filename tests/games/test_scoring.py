import pytest

from cardcore.games.hearts import hearts_winners, score_hearts
from cardcore.games.spades import score_spades, spades_winners


@pytest.mark.parametrize(
    ("taken", "jack_taker", "scores"),
    [
        ((13, 6, 7, 0), None, (13, 6, 7, 0)),
        ((25, 1, 0, 0), None, (25, 1, 0, 0)),
        ((26, 0, 0, 0), None, (0, 26, 26, 26)),
        ((13, 6, 7, 0), 3, (13, 6, 7, -10)),
        ((26, 0, 0, 0), 0, (-10, 26, 26, 26)),
        ((26, 0, 0, 0), 2, (0, 26, 16, 26)),
    ],
)
def test_hearts_scores(taken, jack_taker, scores):
    assert score_hearts(taken, jack_taker) == scores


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
    score = score_spades((3, 2), (4, tricks - 4), bags=7)
    assert (337 + score.points, score.bags, score.paid_for_bags) == (total, bags, tricks > 7)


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
    assert score_spades(bids, tricks) == (points, bags, False)


def test_a_failed_nil_may_help_by_house_rule():
    assert score_spades((0, 4), (1, 3), failed_nil_helps=True) == (-60, 0, False)


def test_twenty_bags_cost_two_hundred():
    assert score_spades((1, 1), (7, 6), bags=9) == (-169, 0, True)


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
