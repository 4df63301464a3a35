import pytest

from cardcore.games import Blind, Spades
from tests.games.helpers import card, finish_deal, legal, play, refusal, spades, suit

ONE_SUIT_EACH = (suit("C"), suit("D"), suit("H"), suit("S"))
NO_CLUBS = "2S 3S 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD"


def test_the_first_bid_and_lead_move_one_seat_on_each_deal():
    game = Spades(1, target=2000)
    for first in (0, 1, 2, 3, 0):
        assert game.turn == first
        play(game, "2 2 2 2")
        assert (game.turn, game.view(0).is_bidding) == (first, False)
        finish_deal(game)


def test_a_team_bids_at_most_thirteen():
    game = Spades(1)
    assert game.legal_moves() == list(range(14))
    play(game, "9 0")
    assert game.view(3).bids == (9, 0, None, None)
    assert game.legal_moves() == [0, 1, 2, 3, 4]
    assert refusal(game, 5) == "A team may bid 13 in all, so you can bid at most 4."


@pytest.mark.parametrize("bid", [-1, 14, True, False, 3.0, card("2C")])
def test_a_bid_is_a_whole_number(bid):
    assert refusal(Spades(1), bid) == "You must bid a whole number from 0 (nil) to 13."


def test_there_is_no_bidding_during_play():
    assert refusal(play(Spades(1), "3 3 3 3"), 3) == "You must choose a card."


def test_spades_are_not_led_until_broken():
    game = play(spades("AC AS", NO_CLUBS, "2C", "3C"), "3 3 3 3")
    assert refusal(game, card("AS")) == "You cannot lead spades until one has been played."
    play(game, "AC 2S 2C 3C")
    assert (game.turn, game.view(0).spades_broken) == (1, True)
    assert "3S" in legal(game)


def test_a_hand_of_only_spades_may_lead_one():
    assert len(legal(play(spades(suit("S")), "13 1 0 1"))) == 13


def test_a_player_who_can_follow_may_not_trump():
    game = play(spades("AH", "2H 2S"), "3 3 3 3 AH")
    assert refusal(game, card("2S")) == "You must follow suit: you hold hearts."


def test_the_highest_trump_wins():
    also_no_clubs = "4S 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    game = play(spades("AC", NO_CLUBS, also_no_clubs, "KC"), "3 3 3 3 AC 3S 4S KC")
    assert game.view(0).tricks_won == (0, 0, 1, 0)


def test_partners_share_a_score_and_bags_are_kept_apart_from_it():
    game = spades(*ONE_SUIT_EACH, scores=(55, 100), bags=(2, 8))
    view = finish_deal(play(game, "0 1 2 9")).view(0)
    assert view.deal_scores[-1] == (80, 3, 80, 3)
    assert (view.scores, view.bags) == ((135, 103, 135, 103), (2, 1, 2, 1))
    assert view.last_deal == ((0, 1, 2, 9), (0, 0, 0, 13), (False, True, False, True))
    assert view.bids == (None,) * 4


@pytest.mark.parametrize(("helps", "points"), [(False, -237), (True, -42)])
def test_whether_a_failed_nil_helps(helps, points):
    game = finish_deal(play(spades(*ONE_SUIT_EACH, failed_nil_helps=helps), "1 5 1 0"))
    assert game.deal_scores[-1][1] == points


def test_the_match_ends_at_the_target():
    game = finish_deal(play(spades(*ONE_SUIT_EACH, target=130), "1 1 1 12"))
    assert (game.scores, game.winners) == ((-20, 130, -20, 130), (1, 3))


def test_with_blind_nil_a_seat_sees_its_cards_only_once_it_has_chosen():
    game = Spades(1, blind_nil=True)

    def sizes_seen():
        return [len(game.view(seat).hand) for seat in range(4)]

    assert (sizes_seen(), game.legal_moves()) == ([0, 0, 0, 0], [Blind.NIL, Blind.LOOK])
    assert game.view(0) == Spades(2, blind_nil=True).view(0)
    assert refusal(game, 3) == "You must bid blind nil or look at your cards."
    game.play(Blind.LOOK)
    assert (sizes_seen(), game.turn) == ([13, 0, 0, 0], 0)
    assert refusal(game, Blind.NIL) == "You have seen your cards, so you cannot bid blind nil."
    play(game, "3 blind-nil")
    assert (sizes_seen(), game.turn) == ([13, 13, 0, 0], 2)
    assert game.view(2).bids == (3, 0, None, None)
    assert game.view(2).blind == (False, True, False, False)
    assert game.moves == [Blind.LOOK, 3, Blind.NIL]


def test_a_blind_nil_is_scored():
    game = spades(suit("C"), suit("D"), suit("H"), suit("S"), blind_nil=True)
    view = finish_deal(play(game, "blind-nil look 1 look 0 blind-nil")).view(0)
    assert [team.nils for team in view.accounts[-1].teams] == [(200, 100), (0, -200)]
    assert view.accounts[-1].blind == (True, False, False, True)
