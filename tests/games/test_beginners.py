"""What a beginner's bot needs of the library, and the slips that it answers with a remedy."""

import random
from itertools import islice
from random import Random

import pytest

from cardcore import Card, Rank, Suit
from cardcore.bots import choose_move, evaluate, hint
from cardcore.games import GAMES, PATIENCES, Asked, GoFish, Hearts, IllegalMoveError, Spades
from cardcore.games.replay import open_hands
from tests.games.helpers import card, cards, hearts, play, random_play, stored, suit
from tests.games.tables import EVERY_GAME, TABLES


def ranked(view, text):
    return " ".join(each.code for each in sorted(cards(text), key=view.strength))


@pytest.mark.parametrize(
    ("name", "low_to_high"),
    [
        ("hearts", "2S 3H TC KD AC"),
        ("spades", "2H KD AC 2S AS"),
        *((name, "AS 2H TC KD") for name in ("gofish", "gin", "cribbage", "crazyeights", "spider")),
    ],
)
def test_a_view_ranks_cards_as_its_game_does(name, low_to_high):
    view = (GAMES | PATIENCES)[name](1).view(0)
    assert ranked(view, " ".join(reversed(low_to_high.split()))) == low_to_high


def test_the_ranking_follows_trumps_as_they_are_made():
    game = play(GAMES["euchre"]("Friday"), "pass pass pass pass")
    assert ranked(game.view(0), "AS JH JD 9H") == "9H JH JD AS"
    assert ranked(play(game, "call-H").public_view(), "JH JD AH 9H AS JS") == "JS AS 9H AH JD JH"


@pytest.mark.parametrize("name", GAMES)
def test_the_lowest_move_is_a_move_in_any_game(name):
    for game in islice(random_play(GAMES[name](1)), 30):
        view = game.view(game.turn)
        assert min(view.legal_moves, key=view.strength) in view.legal_moves
    assert Spades(1).view(0).strength(3) == 3


@pytest.mark.parametrize(("name", "rules"), TABLES, ids=str)
def test_an_imagined_game_gives_the_same_view_and_ends_with_its_deal(name, rules):
    rng, differed = Random(0), 0
    for count, game in enumerate(islice(random_play(EVERY_GAME[name](5, **rules)), 0, 130, 9)):
        view = game.view(count % game.players)
        twin = view.imagine(rng)
        assert twin.view(view.seat) == view
        assert game.public_view().imagine(rng).public_view() == game.public_view()
        assert stored(twin).view(view.seat).hand == view.hand  # so the cards make up a pack
        for seat, hand in enumerate(open_hands(twin)):
            assert set(hand).isdisjoint(game._cannot_hold(seat))
            assert set(hand).issuperset(game._must_hold(seat))
        differed += open_hands(twin) != open_hands(game)
        while not twin.is_over:
            twin.play(twin._quick_move(rng))
        assert twin.deal_scores[:-1] == game.deal_scores
        best = (max if game.wants_points else min)(twin.deal_scores[-1])
        assert {twin.deal_scores[-1][seat] for seat in twin.winners} == {best}
    assert differed


@pytest.mark.parametrize("name", ["hearts", "cribbage"])
def test_a_seat_that_chooses_out_of_turn_can_imagine_too(name):
    view = GAMES[name](1).view_to_move(1)
    *_, game = random_play(view.imagine(Random(0)))
    assert len(game.deal_scores) == 1


def test_passed_cards_are_imagined_where_they_went():
    game = Hearts(3)
    while game.view(0).is_passing:
        game.play(game.legal_moves()[-1])
    view = game.view(0)
    for seed in range(10):
        twin = view.imagine(Random(seed))
        assert set(view.passed) <= set(twin.view(1).hand)
        assert card("2C") in twin.view(game.turn).hand


def test_when_the_voids_leave_one_way_to_deal_it_is_found():
    game = hearts(*map(suit, "CDSH"))
    for _ in range(4):
        game.play(game.legal_moves()[0])
    hands = {open_hands(game.view(1).imagine(Random(seed)))[0] for seed in range(20)}
    assert hands == {game.view(0).hand}


def test_an_imagined_angler_holds_the_rank_that_was_asked_for():
    game = GoFish(2)
    game.play(game.legal_moves()[0])
    asked = next(event for event in game.view(1).events if isinstance(event, Asked))
    for seed in range(20):
        hands = open_hands(game.view(2).imagine(Random(seed)))
        assert asked.rank in {each.rank for each in hands[asked.seat]}
        assert asked.rank not in {each.rank for each in hands[asked.target]}


@pytest.mark.parametrize("name", ["klondike", "spider"])
def test_a_patience_is_imagined_with_other_face_down_cards(name):
    game = play(PATIENCES[name](1), "turn")
    one, other = (game.view(0).imagine(Random(seed)) for seed in (1, 2))
    assert one.view(0) == other.view(0) == game.view(0)
    assert one.open_piles() != other.open_piles()


QUEEN, VIEW = Card(Rank.QUEEN, Suit.SPADES), Hearts(1).view(0)


@pytest.mark.parametrize(
    ("slip", "kind", "remedy"),
    [
        (lambda: sorted(VIEW.hand), TypeError, "key=view.strength"),
        (lambda: max(VIEW.hand), TypeError, "key=view.strength"),
        (lambda: QUEEN >= 10, TypeError, "card.value"),
        (lambda: QUEEN.rank > Rank.TEN, TypeError, "view.strength(card)"),
        (lambda: Card("QS"), TypeError, 'Card.parse("QS")'),
        (lambda: Card("Q", "S"), TypeError, "Card(Rank.QUEEN, Suit.SPADES)"),
        (lambda: VIEW.strength("QS"), TypeError, 'Card.parse("QS")'),
        (lambda: Hearts(1).play("QS"), IllegalMoveError, "game.play(game.read_move('QS'))"),
        (lambda: Spades(1).play("3"), IllegalMoveError, "game.play(game.read_move('3'))"),
        (lambda: Hearts(1).play(VIEW.hand[:3]), IllegalMoveError, "one move at a time"),
        (lambda: Hearts(1).play(None), IllegalMoveError, "return its move"),
        (lambda: Hearts.read_move("10h"), ValueError, "spelled TH"),
        (lambda: choose_move(Hearts(1), Random(), "casual"), TypeError, "game.view(game.turn)"),
        (lambda: choose_move(VIEW, 1, "casual"), TypeError, "Random(1)"),
        (lambda: hint(VIEW, Random), TypeError, "Random(1)"),
        (lambda: evaluate(VIEW, None), TypeError, "Random(1)"),
        (lambda: VIEW.imagine(1), TypeError, "Random(1)"),
    ],
)
def test_a_slip_names_its_remedy(slip, kind, remedy):
    with pytest.raises(kind) as raised:
        slip()
    assert remedy in str(raised.value)


def test_the_random_module_will_do_as_an_rng():
    assert VIEW.imagine(random).view(0) == VIEW
