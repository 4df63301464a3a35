from collections import Counter

import pytest

from cardcore.cards import Suit
from cardcore.games.crazyeights import DRAW, MOST_TURNS, PASS, CrazyEights
from cardcore.games.game import news_of
from cardcore.games.moves import Action
from tests.games.eights import eights
from tests.games.helpers import card, cards, legal, play, refusal, stored


@pytest.mark.parametrize(("players", "each", "pack"), [(2, 7, 52), (5, 5, 52), (6, 5, 104)])
def test_the_deal(players, each, pack):
    view = CrazyEights(1, players=players).view(0)
    assert (view.turn, view.hand_sizes) == (0, (each,) * players)
    assert (view.stock_size, view.suit) == (pack - each * players - 1, view.top.suit)


def test_an_eight_is_never_turned_up():
    assert "8" not in {CrazyEights(seed).view(0).top.code[0] for seed in range(100)}


def test_match_the_suit_or_the_rank_or_play_an_eight():
    game = eights("2H 7S 8C KD", "3C", top="7H")
    assert legal(game) == {"2H", "7S", "8C-C", "8C-D", "8C-H", "8C-S", "draw"}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("KD", "The king of diamonds does not fit. You need a heart, an ace or an eight."),
        ("8C", "You must name a suit with an eight."),
        ("8D-S", "You do not hold the eight of diamonds."),
        ("pass", "You cannot pass while you can still draw."),
    ],
)
def test_each_refusal_has_its_reason(move, reason):
    game = eights("2H 8C KD", "3C", top="AH")
    assert refusal(game, game.read_move(move)) == reason


def test_the_named_suit_is_followed_and_not_the_eights_own():
    game = play(eights("8C KD", "3C 4S 8D", top="7H"), "8C-S")
    assert {move[:2] for move in legal(game)} == {"4S", "8D", "dr"}
    assert refusal(game, card("3C")).endswith("You need a spade or an eight.")


def test_a_named_suit_outlives_a_pass_and_a_new_stock():
    game = play(eights("8C KD", "3C 4D", top="7H", stock="5D", draws=1), "8C-S draw pass")
    assert (game.view(0).suit, game.view(0).discards) == (Suit.SPADES, (card("8C"),))


@pytest.mark.parametrize("suit", "CDHS")
def test_a_named_suit_does_not_outlive_its_deal(suit):
    view = play(eights("8C KD", "8D", top="7H"), f"8C-{suit} 8D").view(0)
    assert (view.suit, view.turn, view.deal_scores) == (view.top.suit, 1, ((0, 10),))


def test_a_last_eight_names_no_suit():
    game = eights("8C", "3C", top="7H")
    assert legal(game) == {"8C", "draw"}
    assert "names no suit" in refusal(game, game.read_move("8C-S"))


def test_one_may_draw_three_and_then_play_or_pass():
    game = play(eights("2H KD", "3C", top="7H", stock="4C 5C 9H 6C"), "draw draw draw")
    assert legal(game) == {"2H", "9H", "pass"}
    assert refusal(game, DRAW) == "You may draw only 3 cards a turn. Play or pass."
    assert play(game, "pass").view(1).draws_left == 3


def test_another_games_pass_is_this_ones():
    game = play(eights("KD", "3C", top="7H", stock="4C 5C", draws=1), "draw")
    game.play(Action("pass", "Stand", "stand"))
    assert game.turn == 1


def test_a_drawn_card_is_seen_and_told_only_by_its_drawer():
    game, twin = (play(eights("KD", "3C", top="7H", stock=s), "draw") for s in ("4C 5D", "5D 4C"))
    assert game.view(0).drawn == (card("4C"),)
    assert (game.view(1), game.public_view()) == (twin.view(1), twin.public_view())
    [told] = news_of(game)
    assert "{card}" not in told.text


def test_nobody_else_can_tell_whether_the_card_played_was_the_one_drawn():
    held = play(eights("2H KD", "3C", top="7H", stock="4C 5D"), "draw 2H")
    drawn = play(eights("4C KD", "3C", top="7H", stock="2H 5D"), "draw 2H")
    assert held.view(1) == drawn.view(1)


def test_the_discards_but_the_top_refill_the_stock():
    game = play(eights("KD", "3C", top="7H", stock="4C"), "draw")
    assert (game.view(0).stock_size, game.view(0).discards) == (48, (card("7H"),))
    assert stored(game).snapshot() == game.snapshot()


def test_with_nothing_to_draw_the_turn_passes_until_a_card_is_played():
    game = eights("KD 3D", "3C 2H", "", top="7H", rest_to=2)
    assert legal(game) == {"pass"}
    assert refusal(game, DRAW).startswith("There are no cards left")
    assert play(game, "pass 2H").view(2).stock_size == 1


def test_a_round_of_passes_blocks_the_deal_and_the_lowest_hand_scores_the_differences():
    game = play(eights("KD 3D", "3C 2H", "", top="7H", rest_to=2), "pass pass")
    assert not game.deal_scores
    account = play(game, "pass").view(0).accounts[0]
    assert account.counts == (13, 5, 483)
    assert game.deal_scores == ((0, 8 + 478, 0),)


def test_equal_lowest_hands_share_a_blocked_deal_and_a_tied_match_plays_on():
    game = play(eights("5D", "5C", "", top="7H", rest_to=2), "pass pass pass")
    assert (game.deal_scores, game.is_over) == (((243, 243, 0),), False)


def test_going_out_scores_the_others_cards():
    game = play(eights("2H", "8C AS", "KD QD JD TD 9D", top="7H"), "2H")
    assert (game.deal_scores, game.winners) == (((100, 0, 0),), (0,))


@pytest.mark.parametrize("players", [2, 7])
@pytest.mark.parametrize("habit", ["draws, or else passes", "draws, or else plays"])
def test_a_deal_between_stubborn_players_ends(players, habit):
    game = CrazyEights(0, players=players)
    for _ in range(2 * MOST_TURNS + 104):
        moves = game.legal_moves()
        game.play(moves[0] if moves[-1] == PASS and habit.endswith("plays") else moves[-1])
        if game.deal_scores:
            break
    assert game.view(0).accounts[0].is_blocked


def test_of_two_like_cards_one_is_offered_and_one_is_played():
    game = eights("2H 2H 8C 8C", "3C", "4C", "5C", "6C", "7C", top="7H")
    assert max(Counter(game.legal_moves()).values()) == 1
    assert play(game, "2H").view(0).hand == tuple(cards("2H 8C 8C"))


@pytest.mark.parametrize(
    ("move", "turn", "sizes"), [("2H", 2, (3, 3, 1)), ("QH", 2, (3, 1, 1)), ("AH", 2, (3, 1, 1))]
)
def test_special_cards_act_only_by_the_house_rule(move, turn, sizes):
    hands = ("2H QH AH 5C", "3C", "4C")
    view = play(eights(*hands, top="7H", special_cards=True), move).view(0)
    assert (view.turn, view.hand_sizes, view.is_reversed) == (turn, sizes, move == "AH")
    view = play(eights(*hands, top="7H"), move).view(0)
    assert (view.turn, view.hand_sizes, view.is_reversed) == (1, (3, 1, 1), False)


def test_a_reversal_turns_a_skip_too_and_does_not_outlive_its_deal():
    game = eights("AH 5C", "3H", "4C 5D", "QH 6C", top="7H", special_cards=True)
    assert play(game, "AH QH").turn == 1
    assert not play(game, "3H").view(0).is_reversed


def test_a_two_that_goes_out_makes_nobody_draw():
    game = play(eights("2H", "3C", top="7H", special_cards=True), "2H")
    assert game.deal_scores == ((3, 0),)


def test_a_two_makes_a_seat_draw_only_what_there_is():
    game = eights("2H 5C", "3C", "", top="7H", rest_to=2, special_cards=True)
    assert play(game, "2H").view(1).hand == tuple(cards("7H 3C"))


@pytest.mark.parametrize(
    "damage", [{"suit": "S"}, {"drawn": "2H 2H 2H 2H"}, {"turns": -1}, {"deal_scores": [[1, 0]]}]
)
def test_an_impossible_position_is_refused(damage):
    with pytest.raises(ValueError, match=r"^[A-Z]"):
        CrazyEights.restore(eights("2H", "3C", top="7H").snapshot() | damage)
