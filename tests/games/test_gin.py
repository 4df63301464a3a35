"""The rules of Gin Rummy."""

from itertools import chain, combinations
from random import Random

import pytest

from cardcore.cards import ALL_CARDS
from cardcore.games import GinRummy, write_move
from cardcore.games.gin import MOST_TURNS, UPCARD
from cardcore.games.melds import CARDS, POINTS, laid_on, showdown
from cardcore.snapshots import write_cards
from tests.games.gin import gin
from tests.games.helpers import card, cards, legal, play, refusal

KNOCKER = "5H 6H 7H 9C 9S 9H AS 2S 3S 4D KH"  # 4 of deadwood, without the king


def knock(own, other, move="knock-KH"):
    return play(gin(own, other), move).view(0).accounts[0]


@pytest.mark.parametrize(
    ("hand", "least"),
    [
        ("", 0),
        ("KC KD AD", 21),
        ("QH KH AH", 21),
        ("AH 2H 3H", 0),
        ("7H 7C 7D 8H 9H", 14),  # the seven goes in the run
        ("7H 7C 7D 5H 6H", 11),  # and here in the set
        ("7H 7C 7D 7S 8H 9H", 0),
        ("3C 4C 5C 6C 7C 5D 5H", 10),
        ("AC AD AH 2C 2D 2H 3C 3D 3H 4C KS", 10),
    ],
)
def test_deadwood(hand, least):
    assert GinRummy.deadwood(cards(hand)) == least


def test_the_deadwood_of_most_of_a_pack():
    assert GinRummy.deadwood(ALL_CARDS) == 0
    assert GinRummy.deadwood(set(ALL_CARDS) - {*cards("QS KC KD")}) == 10


def is_meld(some):
    values = sorted(each.value for each in some)
    is_run = len({each.suit for each in some}) == 1 and values[-1] - values[0] == len(some) - 1
    return len(some) > 2 and (is_run or values[0] == values[-1])


def least_by_brute_force(hand, melds):
    """Each card in turn is deadwood, goes on one of the melds, or begins a meld of its own."""
    if not hand:
        return 0
    first, *rest = hand
    options = [POINTS[first] + least_by_brute_force(rest, melds)]
    kin = [each for each in rest if each.suit is first.suit or each.rank is first.rank]
    for more in chain(*(combinations(kin, size) for size in range(len(kin) + 1))):
        for meld in ((), *melds):
            if is_meld((*meld, first, *more)):
                grown = [(*m, first, *more) if m is meld else m for m in melds]
                options.append(least_by_brute_force([c for c in rest if c not in more], grown))
    return min(options)


def test_no_way_of_melding_and_laying_off_does_better_than_the_table():
    rng, lay_offs = Random(0), 0
    for _ in range(40):
        both = rng.sample(CARDS[:28], 20)
        knocker, defender = showdown(both[:10], both[10:])
        assert knocker.deadwood == least_by_brute_force(both[:10], [])
        open_melds = knocker.melds if knocker.loose else ()
        assert defender.deadwood == least_by_brute_force(both[10:], open_melds)
        added = laid_on(knocker.melds, defender.laid_off)
        grown = [(*meld, *more) for meld, more in zip(knocker.melds, added, strict=True)]
        assert all(map(is_meld, [*grown, *defender.melds]))
        laid = [*chain(*grown, *defender.melds), *knocker.loose, *defender.loose]
        assert sorted(laid, key=str) == sorted(both, key=str)
        lay_offs += len(defender.laid_off)
    assert lay_offs > 20


def test_the_four_and_then_the_three_lay_off_on_a_run():
    account = knock(KNOCKER, "3H 4H 2D 5S 7C 8S TH JC QS KD")
    assert write_cards(account.layouts[1].laid_off) == "3H 4H"
    assert account.points == (62 - 4, 0)


def test_the_defender_gives_up_a_card_of_a_set_so_that_another_can_follow_it():
    own = "7H 8H 9H AS 2S 3S 4S 5S 6S 2D KH"
    defender = knock(own, "TH TC TD TS JH 2H AC 3D 5C 7D").layouts[1]
    assert (write_cards(defender.laid_off), defender.deadwood) == ("TH JH", 18)


def test_of_equal_melds_the_knocker_lays_those_that_take_fewest_lay_offs():
    account = knock("4C 5C 6C 7C 7D 7H 7S AS 2S 3D KH", "8C 2D 3H 5S 8S 9D TH JC QS KD")
    assert account.layouts[1].laid_off == ()


@pytest.mark.parametrize(("last", "points"), [("AD", (0, 28)), ("4C", (0, 25)), ("5C", (1, 0))])
def test_an_undercuts_bonus_goes_to_the_defender_and_a_tie_is_one(last, points):
    assert knock(KNOCKER, f"TC JC QC TD JD QD TS JS QS {last}").points == points


def test_gin_allows_no_lay_off_and_cannot_be_undercut():
    own = KNOCKER.replace("4D", "4S")
    assert knock(own, "TC JC QC TD JD QD TS JS QS 8H").points == (33, 0)
    assert knock(own, "TC JC QC TD JD QD TS JS QS KS").points == (25, 0)


def test_the_first_upcard_is_offered_to_each_and_then_the_opener_must_draw():
    game = GinRummy(1)
    assert (game.players, game.view(0).stock_size, game.view(1).hand_sizes) == (2, 31, (10, 10))
    for seat in (0, 1):
        assert (game.turn, legal(game)) == (seat, {"upcard", "pass"})
        play(game, "pass")
    assert (game.turn, legal(game)) == (0, {"stock"})
    assert refusal(game, UPCARD).endswith("since you have both passed the upcard.")
    taken = play(GinRummy(1), "pass upcard")
    assert (taken.turn, taken.view(0).upcard) == (1, None)


def test_an_upcard_cannot_go_straight_back_even_to_knock():
    game = play(gin(KNOCKER[:-3], up="KH"), "upcard")
    assert not legal(game) & {"KH", "knock-KH"}
    assert refusal(game, card("KH")).endswith("so it cannot go straight back.")
    assert "knock-4D" in legal(game)  # with exactly 10
    assert "KH" in legal(play(game, "4D stock 2D stock"))


def test_a_knock_needs_ten_or_less():
    game = gin("5H 6H 7H 9C 9S 9H AS 4D 5D 6C 2C")
    assert not any(move.startswith("knock") for move in legal(game))
    why = "That leaves 12 of deadwood, and you need 10 or less to knock."
    assert refusal(game, game.read_move("knock-6C")) == why


def test_in_oklahoma_the_first_upcard_sets_the_limit_and_an_ace_calls_for_gin():
    views = [GinRummy(seed, oklahoma=True).view(0) for seed in range(60)]
    limits = {view.upcard.rank.code: view.knock_limit for view in views}
    assert [limits[rank] for rank in "A27K"] == [0, 2, 7, 10]
    for limit, may_knock in ((3, False), (4, True)):
        game = gin(KNOCKER, oklahoma=True, changes={"knock_limit": limit})
        assert ("knock-KH" in legal(game)) == may_knock


@pytest.mark.parametrize(("move", "scored"), [("KH", False), ("knock-KH", True)])
def test_with_two_cards_left_a_deal_is_void_unless_that_turn_knocks(move, scored):
    game = gin(KNOCKER[:-3], stock="KH", stock_size=3)
    [points] = play(game, f"stock {move}").deal_scores
    assert (any(points), game.turn, game.view(0).stock_size) == (scored, 1, 31)


def test_players_who_take_the_upcard_for_ever_come_to_a_void_deal():
    game = GinRummy(1)
    while not game.deal_scores:
        game.play(UPCARD if UPCARD in game.legal_moves() else game.legal_moves()[0])
    assert (game.deal_scores, len(game.moves)) == (((0, 0),), 2 * MOST_TURNS)


def test_everyone_knows_an_upcard_that_is_held_and_nobody_a_card_from_the_stock():
    game = play(gin(KNOCKER[:-3], up="KH", stock="8C"), "upcard")
    assert game.public_view().drawn is card("KH")
    view = play(game, "4D stock").view(0)
    assert (view.known, view.declined) == (((card("KH"),), ()), ((), (card("4D"),)))
    assert (view.drawn, game.view(1).drawn) == (None, card("8C"))
    view = play(game, "2D stock KH").view(1)
    assert (view.known, view.taken) == (((), ()), ((card("KH"),), ()))
    assert [*map(write_move, view.legal_moves)] == ["stock", "upcard"]


@pytest.mark.parametrize(
    "damage", [{"known": ["2D", ""]}, {"knock_limit": 11}, {"turn": 1}, {"deal_scores": [[0, 0]]}]
)
def test_an_impossible_position_is_refused(damage):
    with pytest.raises(ValueError, match=r"known|limit|ten cards|account"):
        gin(KNOCKER, changes=damage)
