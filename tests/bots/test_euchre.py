from itertools import islice
from random import Random

import pytest

from cardcore import Suit
from cardcore.bots import LEVELS, choose_move, hint
from cardcore.bots.euchre import casual
from cardcore.bots.euchre.masks import CARD, EVERY_CARD, SHIFT, mask_of
from cardcore.bots.euchre.play import play_out
from cardcore.bots.euchre.worlds import Worlds
from cardcore.bots.judging import judge
from cardcore.games.euchre import Euchre
from cardcore.games.replay import open_hands
from tests.games.euchre import ROUND, euchre
from tests.games.helpers import card, random_play

each_level = pytest.mark.parametrize("level", LEVELS)


def choices(game, level):
    return {choose_move(game.view(game.turn), Random(seed), level).code for seed in range(3)}


def imagined(view, count):
    """Each deal as the seats' unplayed cards."""
    trumps = view.trumps or Suit.CLUBS
    played = {each for plays in (view.trick, *(t.plays for t in view.tricks)) for _, each in plays}
    for offers in islice(Worlds(view).deals(Random(0)), count):
        masks = [offer >> SHIFT[trumps] & EVERY_CARD for offer in offers]
        yield [{c for bit, c in CARD[trumps].items() if bit & mask} - played for mask in masks]


@each_level
@pytest.mark.parametrize(
    ("hands", "moves"),
    [
        (("AC", "9C", "9H QH 9D TD 9S"), "AC 9C"),
        (("9C", "AC", "TC", "9H QH 9D TD 9S"), "9C AC TC"),
    ],
)
def test_a_partners_winning_ace_is_not_trumped(level, hands, moves):
    game = euchre(*hands, up="KS", moves=f"{ROUND} pass call-H {moves}")
    assert choices(game, level) <= {"9D", "TD", "9S"}


@each_level
@pytest.mark.parametrize("scores", [(0, 0), (9, 6), (0, 9)])
@pytest.mark.parametrize("moves", ["", "pass pass"])
def test_the_rival_dealers_bower_is_not_ordered_up_on_nothing(level, scores, moves):
    hands = ("9H TC QC 9S KD", "", "TH 9C KC TS QD")
    game = euchre(*hands, up="JH", moves=moves, scores=scores)
    assert choices(game, level) == {"pass"}


@each_level
def test_a_hand_that_cannot_lose_goes_alone(level):
    game = euchre("JH JD AH KH AS", up="9C", moves=ROUND)
    assert choices(game, level) == {"call-H-alone"}


@each_level
def test_nobody_goes_alone_when_one_point_will_win(level):
    game = euchre("JH JD 9H AS 9C", up="TC", moves=ROUND, scores=(9, 9))
    assert choices(game, level) == {"call-H"}


@each_level
def test_a_stuck_dealer_calls_its_best_suit(level):
    game = euchre("", "", "", "JD 9H KH 9C TS", up="AC", moves=f"{ROUND} pass pass pass")
    assert choices(game, level) == {"call-H"}


@each_level
def test_the_dealer_discards_to_leave_a_void_and_keeps_the_left_bower(level):
    game = euchre("", "", "", "JD AH AS 9S TC", up="9H", moves="pass pass pass order")
    assert choices(game, level) == {"TC"}


def test_to_trump_a_partners_ace_in_the_last_seat_is_a_mistake():
    game = euchre(
        "9C", "AC", "TC", "JH QH 9D TD 9S", up="KS", moves=f"{ROUND} pass call-H 9C AC TC"
    )
    verdict = judge(game.view(3), (card("JH"),), Random(0))
    assert verdict.is_mistake
    assert verdict.reason == "Your partner’s ace of clubs is winning, so save your jack of hearts."


@pytest.mark.parametrize(
    ("hands", "up", "moves", "reason"),
    [
        (["JH JD AH KH QH"], "9C", ROUND, "both top trumps (the jacks) and 3 lower ones, and"),
        (
            ["", "", "", "JH 9D TD AS 9C"],
            "KD",
            "pass pass pass",
            "With the upcard you have the second-best trump (the jack of hearts), 3 lower ones",
        ),
        (["9H TC QC 9S KD"], "JH", "", "It would give the dealer the best trump"),
        (["AC", "9C KC"], "KS", f"{ROUND} call-H AC", "You cannot beat the ace of clubs"),
        (["AC", "9H 9D TD 9S TS"], "KS", f"{ROUND} call-H AC", "You have no clubs, so you can"),
        (["", "", "", "JD AH AS 9S TC"], "9H", "order", "It leaves you with no clubs"),
        ([], "9H", "pass order-alone", "You will sit out, so any card will do."),
    ],
)
def test_a_hint_speaks_of_the_hand(hands, up, moves, reason):
    game = euchre(*hands, up=up, moves=moves)
    assert reason in hint(game.view(game.turn), Random(0)).reason


def test_the_bidding_tells_the_expert_who_has_the_bowers():
    def bowers_of_seat_1(moves):
        view = euchre("9C TC QC 9S TS", up="AS", moves=f"{ROUND} {moves}").view(0)
        return sum(len(hands[1] & {card("JH"), card("JD")}) for hands in imagined(view, 200)) / 200

    passed, called, alone = map(bowers_of_seat_1, ["pass pass", "pass call-H", "pass call-H-alone"])
    assert passed + 0.3 < called < alone - 0.2


def test_an_imagined_deal_fits_all_that_the_seat_knows():
    for game in islice(random_play(Euchre(3, target=100)), 300):
        view = game.view(game.turn)
        for hands in imagined(view, 3):
            assert (tuple(map(len, hands)), hands[view.seat]) == (view.hand_sizes, set(view.hand))
            assert len(set().union(*hands) - {view.discard}) == sum(view.hand_sizes)
            for seat, (hand, real) in enumerate(zip(hands, open_hands(game), strict=True)):
                assert hand.isdisjoint(game._cannot_hold(seat))
                assert (view.upcard in hand) == (view.upcard in real)


def test_a_quick_play_out_scores_as_the_game_does_between_casual_players():
    for seed in range(100):
        game = Euchre(seed)
        while not (view := game.view(game.turn)).trumps or view.is_discarding:
            game.play(casual.choose(view))
        hands = [mask_of(hand, view.trumps) for hand in open_hands(game)]
        game._discard = None  # in a play-out, not even the dealer knows that it has gone
        quick = play_out(hands, casual.position_of(view))
        while not game.deal_scores:
            game.play(casual.choose(game.view(game.turn)))
        assert quick == game.scores[view.maker] - game.scores[view.maker - 1]


def test_a_move_that_needs_cause_is_no_mistake_when_it_costs_nothing():
    hands = ("JH JD AH AC 9S", "9C TC QC KC TS", "KH QH TH 9H AS")
    moves = f"{ROUND} call-H JH TC 9H JC JD QC TH 9D AH KC QH TD AC 9C"
    view = euchre(*hands, up="KS", moves=moves).view(2)
    assert judge(view, (card("KH"),), Random(0)).cost < 0.1
