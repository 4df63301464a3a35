"""Who plays which cards against whom."""

from collections import Counter
from itertools import permutations

import pytest

from cardcore.cardbot.tournament.schedule import Schedule
from cardcore.games import GAMES


@pytest.mark.parametrize("bots", [2, 3, 4, 5, 30])
@pytest.mark.parametrize(
    ("game", "rules"),
    [*((name, {}) for name in GAMES), ("ohhell", {"players": 7}), ("cribbage", {"players": 4})],
    ids=str,
)
def test_each_bot_has_each_seat_of_each_deal_once(game, rules, bots):
    schedule = Schedule(game, tuple(rules.items()), "0", bots)
    match = schedule.start(1)
    sat = Counter()
    for table in schedule.tables(2):
        seating = schedule.seating(table)
        sat.update((table.deal, seat, bot) for seat, bot in enumerate(seating))
        if match.players in match.partners_at:
            assert seating[0] == seating[2] != seating[1] == seating[3]
        else:
            assert len(set(seating)) == min(bots, match.players)
    assert len(sat) == sat.total() == 2 * match.players * bots


def test_every_pair_meets_about_as_often():
    schedule = Schedule("gin", (), "0", 6)
    met = Counter(map(schedule.seating, schedule.tables(400)))
    assert set(met) == set(permutations(range(6), 2))
    assert all(55 < times < 105 for times in met.values())


def test_the_kinds_of_deal_take_turns():
    hearts, ohhell = (Schedule(name, (), "0", 2) for name in ("hearts", "ohhell"))
    assert [hearts.start(n).view(0).pass_offset for n in range(1, 6)] == [1, 3, 2, 0, 1]
    assert [len(ohhell.start(n).view(0).hand) for n in range(1, 9)] == [7, 6, 5, 4, 3, 2, 1, 7]


def test_a_match_too_short_to_reach_a_kind_of_deal_starts_at_its_first():
    assert Schedule("hearts", (("target", 1),), "0", 2).start(4).deal_scores == ()


def test_each_deal_and_each_seed_has_other_cards():
    starts = [Schedule("spades", (), seed, 2).start(deal) for seed in "ab" for deal in (1, 2)]
    assert len({game.view(0).hand for game in starts}) == 4
