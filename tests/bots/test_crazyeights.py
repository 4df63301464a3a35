from dataclasses import replace
from random import Random

import pytest

from cardcore import Card
from cardcore.bots import LEVELS, choose_move, evaluate, hint
from cardcore.bots.crazyeights.expert import try_moves
from cardcore.bots.crazyeights.reasons import explain
from cardcore.bots.crazyeights.rollout import Rollout
from cardcore.bots.default import OPPONENT as DEFAULT
from cardcore.bots.judging import judge
from cardcore.bots.sampling import Trials
from cardcore.games.crazyeights import DRAW
from tests.games.eights import eights
from tests.games.helpers import card, play


def choices(view, level):
    return {choose_move(view, Random(seed), level).code for seed in range(3)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("last", ["2H", "8C"])
def test_nobody_draws_while_it_can_go_out_even_for_one_point(level, last):
    assert choices(eights(last, "AC", top="7H").view(0), level) == {last}


def test_nor_does_the_casual_player_of_a_game_that_brings_none():
    view = eights("8C", "AC", top="7H").view(0)
    assert {DEFAULT.casual(view, Random(seed)) for seed in range(9)} == {(card("8C"),)}


def test_drawing_when_one_can_go_out_is_a_mistake():
    view = eights("2H", "3C 4C", "5C 6C", top="7H").view(0)
    assert judge(view, (DRAW,), Random(0)).is_mistake
    assert evaluate(view, Random(0))[card("2H")] == 0


@pytest.mark.parametrize("level", LEVELS)
def test_an_eight_is_kept_to_go_out_with(level):
    assert choices(eights("2H 8C", "3C 4C 5C 6C", top="7H").view(0), level) == {"2H"}


@pytest.mark.parametrize("level", LEVELS)
def test_an_eight_names_the_suit_that_is_held(level):
    assert choices(eights("2S 5S 8C", "3C 4C", top="7H").view(0), level) == {"8C-S"}


def test_a_suit_that_is_mostly_gone_does_not_tempt_the_expert_from_its_last_cards():
    gone = "2D 3D 4D 5D 6D 7D 9D TD JD QD KD"
    game = eights("9C 8S", "2C 3S 4S", top="4H")
    stock = " ".join(code for code in game.snapshot()["stock"].split() if code not in gone)
    view = type(game).restore(game.snapshot() | {"stock": stock, "discards": f"{gone} 4H"}).view(0)
    assert next(iter(try_moves(view, Random(0), 1))).code == "8S-C"


def test_the_expert_keeps_a_rival_with_one_card_on_the_suit_that_it_drew_on():
    game = eights("7C 3C 5H 4H", "9D", top="7H")
    view = type(game).restore(game.snapshot() | {"drew_on": [None, "H"]}).view(0)
    assert choices(view, "expert") <= {"4H", "5H"}


def test_a_seat_no_longer_seems_to_lack_a_suit_that_it_held_back():
    game = play(eights("2H 3H 5C", "4H 6C", top="7H", stock="9H KC"), "draw 9H")
    assert game.view(1).drew_on[0].code == "H"
    assert play(game, "4H 2H").view(1).drew_on[0] is None


def test_imagined_hands_are_whole_with_two_packs():
    view = eights("2H 2H 8C", *["3C 3C", "4C 4C", "5C", "6C", "7C"], top="7H").view(0)
    hands = Rollout(view).deal(Random(0)).hands
    assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
    assert sum(hands).bit_count() == sum(view.hand_sizes)


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("2H", "It is your last card, so you go out and win the deal."),
        ("2H 3S", "It leaves you with only the three of spades to get rid of."),
        ("2H 3S 4S", "The suit is hearts, and this is your only card that fits."),
        ("7S 3D 4D", "You have no hearts, but it has the same rank as the seven of hearts."),
        ("7S 3S 4D", "You will still hold 1 spade to follow it with."),
        ("2S 5S 8C", "Only an eight fits, and you hold 2 spades to follow it with."),
        ("2H 7S 9S KS", "You will still hold 2 spades to follow it with."),
        ("2H 8C", "It keeps your eight, which goes on anything, for when nothing else fits."),
    ],
)
def test_a_hints_reason_is_of_the_hand(hand, reason):
    assert hint(eights(hand, "3C 4C 5C", top="7H").view(0), Random(0)).reason == reason


def test_a_draw_is_not_blamed_for_an_eight_that_it_kept_too():
    view = eights("3C TD 2S 7S 8C", "KH 6C 7C AD QS", top="7H").view(0)
    reasons = {judge(view, (DRAW,), Random(seed)).reason for seed in range(3)}
    assert reasons == {"You will still hold 1 spade to follow it with."}


def test_a_count_of_the_cards_seen_says_that_it_leaves_out_the_eights():
    view = eights("3H 3C TD 4S 8S", "5C 6C 7C", top="4D").view(0)
    assert explain(view, Trials({view.hand[0]: [0]}, Card.parse("TD")), Card.parse("4S")) == (
        "Leaving out eights, you have seen 2 diamonds and 1 spade, so the others may have fewer "
        "diamonds."
    )


def test_a_hint_knows_the_card_that_was_just_drawn():
    game = eights("3S 4S", "3C 4C 5C", top="7H", stock="2H 9D 9C")
    game.play(DRAW)
    reason = hint(game.view(0), Random(0)).reason
    assert reason == "You have just drawn it, and it goes on the seven of hearts."


def test_a_verdict_late_in_a_long_deal_takes_few_playouts():
    view = eights("2H 9H 7S 9S", "3C 4C 5C", top="7H").view(0)
    early, late = (try_moves(replace(view, turns=turns), Random(0), 3) for turns in (0, 120))
    assert 10 * sum(map(len, late.values())) < sum(map(len, early.values()))
