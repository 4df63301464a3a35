import pytest

from cardcore import Rank
from cardcore.games import Ask, GoFish
from cardcore.games.fishing import Asked, Booked, Draw, Drew, PondEmpty, Skipped
from tests.games.helpers import card, cards, gofish, refusal

TWO, KING = Rank.TWO, Rank.KING


@pytest.mark.parametrize(
    ("players", "each", "pond"), [(2, 7, 38), (3, 7, 31), (4, 5, 32), (5, 5, 27)]
)
def test_the_deal(players, each, pond):
    view = GoFish("Friday", players=players).view(0)
    assert (view.hand_sizes, view.pond_size, view.turn) == ((each,) * players, pond, 0)
    assert card("9D") in view.hand


def test_three_play_by_default():
    assert GoFish().scores == (0, 0, 0)


def test_a_dealt_book_goes_down_at_once():
    view = GoFish(41).view(0)
    assert view.events == (Booked(2, Rank.SIX),)
    assert (view.hand_sizes, view.scores) == ((7, 7, 3), (0, 0, 1))


def test_all_of_a_rank_are_given_and_the_asker_goes_again():
    game = gofish("KC 2C", "KD KH 2D", pond="KS 2H 2S")
    game.play(Ask(1, KING))
    view = game.view(0)
    assert (view.turn, list(view.hand)) == (0, cards("2C KC KH KD"))
    assert view.events == (Asked(0, 1, KING, given=2),)


def test_a_miss_passes_the_turn_left_and_only_the_drawer_sees_the_card():
    game = gofish("KC", "2C", "2D", pond="2H 2S KD KH KS")
    game.play(Ask(2, KING))
    assert game.turn == 1
    assert game.view(0).events[-1] == Drew(0, Draw.MISSED, card("2H"))
    assert game.view(1).events == (Asked(0, 2, KING, 0), Drew(0, Draw.MISSED, None))


def test_fishing_the_wanted_rank_shows_it_and_goes_again():
    game = gofish("KC", "2C", pond="KD 2D 2H 2S KH KS")
    game.play(Ask(1, KING))
    assert game.turn == 0
    assert game.view(1).events[-1] == Drew(0, Draw.CAUGHT, card("KD"))


def test_a_book_made_by_a_miss_still_passes_the_turn():
    game = gofish("KC 2C 2D 2H", "3C", pond="2S 3D 3H 3S KD KH KS")
    game.play(Ask(1, KING))
    assert (game.turn, game.view(1).books[0]) == (1, (TWO,))


def test_an_empty_pond_passes_the_turn():
    game = gofish("KC KD", "2C 2D", "KH KS 2H 2S")
    game.play(Ask(1, KING))
    assert (game.turn, game.view(0).events[-1]) == (1, PondEmpty(0))


def test_an_empty_hand_draws_one_and_then_asks():
    game = gofish("KC KD KH", "KS 2C", pond="2D 2H 2S")
    game.play(Ask(1, KING))
    assert game.view(0).events[1:] == (Booked(0, KING), Drew(0, Draw.EMPTY_HAND, card("2D")))
    assert game.legal_moves() == [Ask(1, TWO)]


def test_an_empty_hand_is_skipped_when_the_pond_is_empty():
    game = gofish("KC KD KH", "KS 2C 2D", "2H 2S")
    game.play(Ask(1, KING))
    assert game.view(0).events[-1] == Skipped(0)
    assert (game.turn, game.legal_moves()) == (1, [Ask(2, TWO)])


def test_with_nobody_to_ask_a_player_draws_and_the_turn_passes():
    game = gofish("KC", "KD", pond="2C 2D 2H 2S KH KS")
    game.play(Ask(1, KING))
    assert game.view(0).events[1:] == (
        Drew(0, Draw.NOBODY_TO_ASK, card("2C")),
        Drew(1, Draw.EMPTY_HAND, None),
    )
    assert game.turn == 1


def test_the_most_books_win():
    game = gofish("KC KD", "KH KS")
    game.play(Ask(1, KING))
    assert (game.scores, game.deal_scores, game.winners) == ((1, 12), ((1, 12),), (1,))


def test_a_tie_is_shared():
    books = ["A 2 3 4", "5 6 7 8 9", "T J Q"]
    game = GoFish.restore(gofish("KC KD", "", "KH KS").snapshot() | {"books": books})
    game.play(Ask(2, KING))
    assert (game.scores, game.winners) == ((5, 5, 3), (0, 1))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Ask(1, Rank.SIX), "You can only ask for a rank that you hold: you have no sixes."),
        (Ask(0, KING), "You cannot ask yourself."),
        (Ask(2, KING), "That player has no cards."),
        (Ask(3, KING), "There is no such player."),
        (Ask(-2, KING), "There is no such player."),
        (Ask(True, KING), "You must ask a player for a rank."),
        (Ask(1, 13), "You must ask a player for a rank."),
        ((1, KING), "You must ask a player for a rank."),
        (card("KC"), "You must ask a player for a rank."),
    ],
)
def test_refusals(move, reason):
    assert refusal(gofish("KC", "KD", "", pond="KH KS"), move) == reason
