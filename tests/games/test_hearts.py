import pytest

from cardcore import Deck
from cardcore.games import Hearts
from tests.games.helpers import card, cards, finish_deal, hearts, legal, play, refusal, suit

ONE_SUIT_EACH = (suit("C"), suit("D"), suit("H"), suit("S"))
# Seat 1 takes the first trick, and is then on lead with the queen of spades and hearts.
QUEEN_AND_HEARTS = ("2C", "AC QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH", "3C", "4C")


def test_deals_go_round_from_seat_0_with_the_named_shuffle():
    game = Hearts("Friday")
    assert set(game.view(1).hand) == set(Deck("Friday").deal(52)[1::4])
    assert card("9D") in game.view(0).hand
    finish_deal(game)
    assert set(game.view(3).hand) == set(Deck("Friday/2").deal(52)[3::4])


def test_a_hand_is_sorted_with_the_queen_last():
    game = hearts("QS 2H AS 2C AC 3D 2S AH KD 5C 9S 7H 8D")
    assert list(game.view(0).hand) == cards("2C 5C AC 3D 8D KD 2S 9S AS 2H 7H AH QS")


def test_passes_go_left_right_across_and_then_hold():
    game = Hearts(1, target=1000)
    for offset in (1, 3, 2, 0, 1):
        assert (game.view(0).pass_offset, game.view(0).is_passing) == (offset, offset != 0)
        turns = []
        while game.view(0).is_passing:
            turns.append(game.turn)
            game.play(game.legal_moves()[0])
        assert turns == ([0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3] if offset else [])
        for seat in range(4):
            taker = game.view((seat + offset) % 4)
            assert set(game.view(seat).passed) == set(taker.received) <= set(taker.hand)
        finish_deal(game)


def test_no_passed_card_arrives_until_all_are_chosen():
    game = play(hearts(*ONE_SUIT_EACH, passing=True), "2C 3C 4C")
    assert game.view(0).passed == tuple(cards("2C 3C 4C"))
    assert game.view(1).received == ()
    assert refusal(game, card("2C")) == "You do not hold the two of clubs."


def test_whoever_holds_the_two_of_clubs_after_the_pass_leads_it():
    game = play(hearts(*ONE_SUIT_EACH, passing=True), "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S")
    assert (game.turn, legal(game)) == (1, {"2C"})
    assert refusal(game, card("3C")) == "You must lead the two of clubs."


@pytest.mark.parametrize("seed", range(6))
def test_the_two_of_clubs_leads_when_there_is_no_pass(seed):
    game = Hearts(seed, target=1000)
    for _ in range(3):
        finish_deal(game)
    assert card("2C") in game.view(game.turn).hand
    assert legal(game) == {"2C"}


def test_suit_must_be_followed():
    game = play(hearts("2C", "9C 4D"), "2C")
    assert refusal(game, card("4D")) == "You must follow suit: you hold clubs."


def test_a_card_must_be_held():
    assert refusal(hearts("2C", "QS"), card("QS")) == "You do not hold the queen of spades."


@pytest.mark.parametrize("points", ["QS", "2H"])
def test_no_points_on_the_first_trick(points):
    game = play(hearts("2C", "QS 4D 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH"), "2C")
    assert legal(game) == {"4D"}
    assert refusal(game, card(points)) == (
        "You cannot play a heart or the queen of spades on the first trick."
    )


def test_thirteen_hearts_may_play_any_on_the_first_trick():
    game = play(hearts("2C", suit("H")), "2C")
    assert legal(game) == set(suit("H").split())


def test_the_queen_must_be_led_before_unbroken_hearts():
    game = play(hearts(*QUEEN_AND_HEARTS), "2C AC 3C 4C")
    assert legal(game) == {"QS"}
    assert refusal(game, card("2H")) == "You cannot lead hearts until one has been played."


def test_a_hand_of_only_hearts_may_lead_one():
    game = play(hearts("2C", "AC 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "3C", "4C"), "2C AC 3C 4C")
    assert len(legal(game)) == 12


@pytest.mark.parametrize(
    ("discard", "queen_breaks", "broken"),
    [("3H", False, True), ("QS", False, False), ("QS", True, True)],
)
def test_what_breaks_hearts(discard, queen_breaks, broken):
    no_clubs = "QS 3H 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD"
    game = hearts("2C 5C", "AC KC 2H", "3C 6C", no_clubs, queen_breaks_hearts=queen_breaks)
    play(game, f"2C AC 3C 2D  KC 6C {discard} 5C")
    assert game.view(0).hearts_broken == ("2H" in legal(game)) == broken


def test_the_highest_card_of_the_suit_led_takes_the_trick():
    view = play(hearts(*ONE_SUIT_EACH), "2C AD AH AS").view(2)
    assert (view.turn, view.tricks_won, view.points) == (0, (1, 0, 0, 0), (1, 0, 0, 0))
    assert view.last_trick.plays == tuple(enumerate(cards("2C AD AH AS")))


def test_shooting_the_moon_and_the_next_deal():
    view = finish_deal(hearts(*ONE_SUIT_EACH)).view(1)
    assert view.deal_scores[-1] == (0, 26, 26, 26)
    assert view.last_deal == ((26, 0, 0, 0), 0)
    assert (view.deal_number, view.tricks, view.points) == (5, (), (0, 0, 0, 0))
    assert view.last_trick.winner == 0


def test_the_jack_of_diamonds_counts_beside_a_moon():
    view = finish_deal(hearts(*ONE_SUIT_EACH, jack_of_diamonds=True)).view(0)
    assert view.deal_scores[-1] == (-10, 26, 26, 26)
    assert view.last_deal == ((16, 0, 0, 0), 0)


def test_the_match_ends_at_the_target():
    game = finish_deal(hearts(*ONE_SUIT_EACH, scores=(30, 24, 0, 10), target=50))
    assert (game.scores, game.winners, game.view(0).deal_number) == ((30, 50, 26, 36), (2,), 4)


def test_a_tie_for_lowest_plays_on():
    game = finish_deal(hearts(*ONE_SUIT_EACH, scores=(26, 90, 0, 10)))
    assert (game.scores, game.is_over) == ((26, 116, 26, 36), False)
